// What a key and a button both do with the turn that is due.

/** @typedef {import("../table.js").Table} Table */

/** @param {Table} table */
export function canPlayNpcs({ fight }) {
  return Boolean(fight.turn?.automatic && !fight.stalemate);
}

/** @param {Table} table */
export function playNpcs(table) {
  return table.send("fight.play.play_npcs", table.forThisTurn());
}

/** @param {Table} table */
export function passTurn(table) {
  return table.send("fight.play.pass_turn", table.forThisTurn());
}
