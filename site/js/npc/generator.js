// The page's state: the view that Python last gave, what the user has typed since, and work that takes a while.
import { computed, signal } from "@preact/signals";
import { FIRST_FORM } from "generated/npc";
import { call, canUndo, undoLast } from "../shell/python/rpc.js";
import { report } from "../shell/ui/toast.js";

/**
 * @typedef {keyof typeof FIRST_FORM} FieldName
 * @typedef {Partial<Record<FieldName, string | boolean>>} FormChanges
 * @typedef {import("../shell/python/rpc.js").Args<"npc.members.remove">} Who one character
 * @typedef {import("../shell/python/rpc.js").Args<"npc.links.make">} Selection one character, or a whole group
 */

// Work that ends sooner shows no progress bar.
const PATIENCE_MS = 150;

export const view = signal(/** @type {Py.npc.PageView | undefined} */ (undefined));
/** Of long work, from 0 to 1. */
export const progress = signal(/** @type {number | null} */ (null));
const unanswered = signal(/** @type {FormChanges[]} */ ([]));
/** The stored form, under the changes that Python has yet to answer. */
export const form = computed(
  () =>
    /** @type {Required<FormChanges>} */ (
      Object.assign({}, FIRST_FORM, view.value?.form, ...unanswered.value)
    ),
);

/** @type {(view: Py.npc.PageView) => void} */
let keep = () => {};
let cancelling = new AbortController();
/** @type {Promise<unknown>} */
let working = Promise.resolve();
let undoing = false;
/** Python knows which page is on show, except after a reload. @type {number | undefined} */
let keptPage;

/** @param {import("../shell/routes.js").Page<Py.npc.PageView>} page */
export function attach(page) {
  view.value = page.kept;
  keptPage = page.kept?.shown.page;
  keep = page.keep;
  page.signal.addEventListener("abort", cancelWork);
}

/** The old object if nothing in it has changed, so that what is drawn from it is left alone. @template T @param {T | undefined} old @param {T} next */
function reused(old, next) {
  return old !== undefined && JSON.stringify(old) === JSON.stringify(next) ? old : next;
}

/** @param {Py.npc.PageView} next */
export function show(next) {
  const old = view.peek();
  const drawn = new Map(old?.shown.members.map((member) => [member.id, member]));
  next.shown.members = next.shown.members.map((member) => reused(drawn.get(member.id), member));
  next.options = reused(old?.options, next.options);
  view.value = next;
  keep(next);
  return next;
}

/** Shows an operation's answer, or reports its refusal. @param {Promise<Py.npc.PageView>} answer */
export function apply(answer) {
  return answer.then(show, report);
}

export function refresh() {
  const follow_undo = undoing;
  undoing = false;
  const page = keptPage;
  keptPage = undefined;
  return call("npc.generate.show", { page, follow_undo }).then(show);
}

/** The page turns to the group in which it happens. */
export function undo() {
  if (!canUndo("npc")) return;
  undoing = true;
  undoLast("npc");
}

/** @param {FormChanges} changes */
export async function change(changes) {
  unanswered.value = [...unanswered.peek(), changes];
  await apply(call("npc.generate.show", { changes }));
  unanswered.value = unanswered.peek().filter((other) => other !== changes);
}

export function cancelWork() {
  cancelling.abort();
  cancelling = new AbortController();
}

/**
 * A long operation, after any before it, with progress and a way to cancel.
 * @template Answer @param {(options: import("../shell/python/rpc.js").CallOptions) => Promise<Answer>} run
 */
export function work(run) {
  const { signal } = cancelling;
  const done = working.then(() => {
    signal.throwIfAborted();
    const start = performance.now();
    const onProgress = (/** @type {number} */ share) => {
      // In steps, to leave most frames to scrolling.
      if (performance.now() - start >= PATIENCE_MS) progress.value = Math.floor(share * 50) / 50;
    };
    return run({ signal, onProgress }).finally(() => {
      progress.value = null;
    });
  });
  working = done.catch(() => undefined);
  return done;
}

/** @param {Who} who */
export function findMember(who, page = view.value) {
  return page?.shown.members.find(({ id }) => id === who.member);
}
