// Mirrors Python's records in localStorage, as text. A change is stored whole, or waits here for room.
import { signal } from "@preact/signals";
import { ASIDE_PREFIX } from "generated/shell";
import { browserStorage, keysUnder, RECORD, readItem, writeTogether } from "./browser.js";
import { storeHeldDrafts } from "./drafts.js";

/** @typedef {Record<string, string | null>} Texts */

const RETRY_MS = 2000;

/**
 * Fires `stored` and `waiting` as a change is kept or cannot be, `aside` when the set-aside records change,
 * `elsewhere` when another tab wrote, and `displaced` when it wrote a record that was waiting here.
 */
export const storageEvents = new EventTarget();

/** @type {Map<string, string>} what storage held when this tab last looked */
const seen = new Map();
/** @type {Map<string, string | null>} changes that found no room. They go in together, as later ones build on earlier. */
const waiting = new Map();
/** @type {Map<string, string>} waiting texts whose records another tab has since written, until Python has merged them */
const displaced = new Map();
/** @type {Record<string, string>} the stored texts that those were to replace */
const bases = {};
/** @type {Set<string>} keys whose text the worker does not have */
const unsent = new Set();
const health = signal(/** @type {"fine" | "full" | "blocked"} */ (browserStorage ? "fine" : "blocked"));
let lastWaits = false;
let retry = 0;

export function storageHealth() {
  return health.value;
}

export function hasWaitingChanges() {
  return waiting.size + displaced.size > 0;
}

/** Whether what the user has just done could not be stored. */
export function lastChangeWaits() {
  return lastWaits;
}

/** @param {string} name @param {string[]} [keys] */
function emit(name, keys) {
  storageEvents.dispatchEvent(new CustomEvent(name, { detail: keys }));
}

/** @param {string} key @param {string | null} text */
function note(key, text) {
  if (text === null) seen.delete(key);
  else seen.set(key, text);
}

/** Takes in what other tabs wrote under these keys. @param {Iterable<string>} keys */
function look(keys) {
  const changed = [...keys].filter((key) => readItem(RECORD + key) !== (seen.get(key) ?? null));
  const clashing = changed.filter((key) => typeof waiting.get(key) === "string");
  for (const key of clashing) {
    displaced.set(key, /** @type {string} */ (waiting.get(key)));
    bases[key] = seen.get(key) ?? "";
  }
  for (const key of changed) {
    note(key, readItem(RECORD + key));
    waiting.delete(key);
    unsent.add(key);
  }
  if (clashing.length) emit("displaced");
  if (changed.some((key) => key.startsWith(ASIDE_PREFIX))) emit("aside");
  if (changed.length) emit("elsewhere", changed.map(original));
}

/** Python reads a set-aside record where it lies, if it can. @param {string} key */
function original(key) {
  return key.startsWith(ASIDE_PREFIX) ? key.split("/").slice(3).join("/") : key;
}

function lookEverywhere() {
  look(new Set([...keysUnder(RECORD), ...seen.keys()]));
}

/** @param {string} key */
export function readRecord(key) {
  return (waiting.has(key) ? waiting.get(key) : seen.get(key)) ?? null;
}

/** Every record as this tab has it, stored or waiting. */
export function recordKeys() {
  if (!waiting.size) return [...seen.keys()];
  return [...new Set([...seen.keys(), ...waiting.keys()])].filter((key) => readRecord(key) !== null);
}

/** The records that the worker has not had yet. */
export function takeUnsent() {
  const texts = new Map([...unsent].map((key) => [key, readRecord(key)]));
  unsent.clear();
  return texts;
}

/** For a new worker. */
export function resendEverything() {
  for (const key of recordKeys()) unsent.add(key);
}

/** @param {Map<string, string | null>} change */
function store(change) {
  if (!writeTogether([...change].map(([key, text]) => [RECORD + key, text]))) return false;
  for (const [key, text] of change) note(key, text);
  return true;
}

function storeWaiting() {
  clearTimeout(retry);
  if (!browserStorage) return;
  look(waiting.keys());
  if (!displaced.size && store(waiting)) waiting.clear();
  if (hasWaitingChanges()) retry = setTimeout(storeWaiting, RETRY_MS);
  else {
    lastWaits = false;
    storeHeldDrafts();
  }
  health.value = hasWaitingChanges() ? "full" : "fine";
}

/**
 * Takes a reply's writes, or none of them if another tab has changed one of those records meanwhile.
 * @param {Texts} writes
 */
export function saveRecords(writes) {
  const keys = Object.keys(writes);
  if (!keys.length) return true;
  look(keys);
  if (keys.some((key) => unsent.has(key))) {
    for (const key of keys) unsent.add(key);
    return false;
  }
  // A removal may rest on a copy that still waits, so it goes in only with that.
  const standsAlone =
    !displaced.size && !keys.some((key) => waiting.has(key) || (waiting.size && writes[key] === null));
  if (!(standsAlone && store(new Map(Object.entries(writes))))) {
    for (const key of keys) waiting.set(key, writes[key]);
  }
  if (hasWaitingChanges()) storeWaiting();
  lastWaits = keys.some((key) => waiting.has(key));
  emit(lastWaits ? "waiting" : "stored", keys);
  if (keys.some((key) => key.startsWith(ASIDE_PREFIX))) emit("aside");
  return true;
}

/** @param {(texts: Record<string, string>, bases: Record<string, string>) => Promise<unknown>} merge has Python keep both versions */
export async function mergeDisplaced(merge) {
  const texts = Object.fromEntries(displaced);
  await merge(texts, bases);
  for (const [key, text] of Object.entries(texts)) if (displaced.get(key) === text) displaced.delete(key);
  storeWaiting();
}

/** Before everything is erased. */
export function forgetWaiting() {
  waiting.clear();
  displaced.clear();
}

function catchUp() {
  lookEverywhere();
  if (hasWaitingChanges()) storeWaiting();
}

for (const key of keysUnder(RECORD)) {
  note(key, readItem(RECORD + key));
  unsent.add(key);
}
addEventListener("storage", ({ key }) => {
  if (key === null) lookEverywhere();
  else if (key.startsWith(RECORD)) look([key.slice(RECORD.length)]);
  if (hasWaitingChanges()) storeWaiting();
});
// A frozen tab gets no storage events.
document.addEventListener("visibilitychange", () => document.hidden || catchUp());
for (const name of ["pointerdown", "keydown"]) {
  addEventListener(
    name,
    () => {
      lastWaits = false;
    },
    true,
  );
}
