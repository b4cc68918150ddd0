// What the party's page shows, and who is picked on it.
import { computed, signal } from "@preact/signals";

export const shown = signal(/** @type {Py.party.PartyPage | undefined} */ (undefined));
export const ticked = signal(/** @type {string[]} */ ([]));

const members = computed(() => shown.value?.party?.members ?? []);
export const picked = computed(() => members.value.filter(({ id }) => ticked.value.includes(id)));

/** Those picked or, if nobody is, all the living. */
export const concerned = computed(() =>
  picked.value.length ? picked.value : members.value.filter(({ health }) => health !== "dead"),
);

export const concernedIds = () => concerned.value.map(({ id }) => id);

/** @param {string[]} list @param {string} id */
export function toggled(list, id) {
  return list.includes(id) ? list.filter((other) => other !== id) : [...list, id];
}
