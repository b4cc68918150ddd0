// Calls to Python. They run in the order made, and those made before it has started wait for it.
import { signal as signalOf } from "@preact/signals";
import { UNDO_DEPTH } from "generated/shell";
import { language, t } from "../i18n.js";
import { saveRecords, takeUnsent } from "../storage/records.js";
import { askQuestion } from "../ui/dialog.js";
import { askDilemmas } from "../ui/dilemmas.js";
import { report, toast } from "../ui/toast.js";
import { Refusal } from "./refusal.js";
import { exchange, install, whenRunning } from "./runtime.js";

/**
 * @typedef {keyof Py.Operations} Op
 *
 * @typedef {object} CallOptions
 * @property {(progress: number) => void} [onProgress] for a long operation, from 0 to 1
 * @property {AbortSignal} [signal] cancels a long operation; `report` ignores the rejection
 * @property {string} [undoText] if the operation offers an undo, shown in a toast with that button
 *
 * @typedef {object} Reply
 * @property {unknown} result
 * @property {import("../storage/records.js").Texts} [writes]
 * @property {{code: string, values: import("../i18n.js").Values}} [error]
 * @property {{key: string, values: import("../i18n.js").Values, dilemmas: import("../ui/dilemmas.js").Dilemma[]}} [question]
 * @property {number} [job]
 * @property {number} progress
 * @property {string} [needs]
 * @property {string} [undo]
 */
/** @template {Op} Name @typedef {Py.Operations[Name]["args"]} Args */
/** @template {Op} Name @typedef {Py.Operations[Name]["result"]} Result */

/** Fires `records` when they changed behind the open page's back. */
export const recordEvents = new EventTarget();

/** Has the open page, and every `useCall` on it, ask again. */
export function recordsChanged() {
  recordEvents.dispatchEvent(new Event("records"));
}

const ATTEMPTS = 10;

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** What can be undone, oldest first, with the tool whose operation it was. */
const undoable = signalOf(/** @type {{token: string, tool: string}[]} */ ([]));

function localTime() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}

function entropy() {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => "abcdefghijkmnpqrstuvwxyz23456789"[byte % 32]).join("");
}

/** @param {string} op @param {unknown} args @param {Record<string, boolean>} [answers] */
function send(op, args, answers) {
  const answered = queue.then(async () => {
    // If another tab wrote the same record meanwhile, the operation runs again on what that tab left.
    for (let attempt = 0; attempt < (op === "job.step" || op === "store.undo" ? 1 : ATTEMPTS); attempt += 1) {
      // A random wait, or two busy tabs would keep tripping each other.
      if (attempt) await new Promise((resolve) => setTimeout(resolve, Math.random() * attempt * 40));
      await whenRunning();
      const records = Object.fromEntries(takeUnsent());
      const request = { op, args, answers, language: language(), now: localTime(), entropy: entropy() };
      /** @type {Reply} */
      const reply = JSON.parse(await exchange(JSON.stringify({ ...request, records })));
      if (reply.error) throw new Refusal(reply.error.code, reply.error.values);
      if (saveRecords(reply.writes ?? {})) return reply;
    }
    throw new Refusal("record.changed_elsewhere");
  });
  queue = answered.catch(() => undefined);
  return answered;
}

/** @param {NonNullable<Reply["question"]>} question */
async function answersTo({ key, values, dilemmas }) {
  const [title, text, yes, no] = ["title", "text", "yes", "no"].map((part) => t(`${key}.${part}`, values));
  const words = { title, text, yes, no };
  const answer = await (dilemmas.length ? askDilemmas(words, dilemmas) : askQuestion(words));
  if (answer === undefined) throw new DOMException(key, "AbortError");
  return typeof answer === "boolean" ? { [key]: answer } : answer;
}

/**
 * Sees an operation through its slices, its questions and its need of a library.
 * @param {string} op @param {unknown} args @param {CallOptions} options
 */
async function finish(op, args, { onProgress, signal }) {
  /** @type {Record<string, boolean>} */
  const answers = {};
  for (;;) {
    let reply = await send(op, args, answers);
    while (reply.job) {
      if (signal?.aborted) await send("job.cancel", { job: reply.job });
      signal?.throwIfAborted();
      onProgress?.(reply.progress);
      reply = await send("job.step", { job: reply.job });
    }
    if (reply.question) Object.assign(answers, await answersTo(reply.question));
    else if (reply.needs) await install(reply.needs);
    else return reply;
    signal?.throwIfAborted();
  }
}

/**
 * Runs an operation of `karczma.app`. Rejects with a `Refusal`, or if cancelled with an `AbortError`.
 * @template {Op} Name
 * @param {Name} op such as `maze.play.act`
 * @param {Record<string, never> extends Args<Name> ? [args?: Args<Name>, options?: CallOptions] : [args: Args<Name>, options?: CallOptions]} rest
 * @returns {Promise<Result<Name>>}
 */
export async function call(op, ...rest) {
  const [args = {}, options = {}] = rest;
  const [result, action] = await callWithUndo(op, /** @type {Args<Name>} */ (args), options);
  if (action && options.undoText) toast(options.undoText, { action });
  return result;
}

/**
 * `call`, for a caller that offers the undo itself. It suits a toast's `action`.
 * @template {Op} Name
 * @param {Name} op @param {Args<Name>} args @param {CallOptions} [options]
 * @returns {Promise<[result: Result<Name>, undo?: {label: string, run: () => Promise<void>}]>}
 */
export async function callWithUndo(op, args, options = {}) {
  const { result, undo: token } = await finish(op, args, options);
  if (token) undoable.value = [...undoable.value, { token, tool: op.split(".")[0] }].slice(-UNDO_DEPTH);
  const action = token ? { label: t("common.undo"), run: () => undo(token) } : undefined;
  return [/** @type {Result<Name>} */ (result), action];
}

/** @param {string} token */
async function undo(token) {
  undoable.value = undoable.value.filter((entry) => entry.token !== token);
  await send("store.undo", { token }).catch(report);
  recordsChanged();
}

/** The last thing done in a tool, or by opening files. @param {string} tool */
function lastUndoable(tool) {
  return undoable.value.findLast((entry) => entry.tool === tool || entry.tool === "shell");
}

/** A component that asks is drawn again when the answer changes. @param {string} tool */
export function canUndo(tool) {
  return lastUndoable(tool) !== undefined;
}

/** Takes back the tool's latest operation that offered an undo, and refreshes the page. @param {string} tool */
export async function undoLast(tool) {
  const entry = lastUndoable(tool);
  if (entry) await undo(entry.token);
}
