// What the board marks for the player on turn while there is no preview.

/** @param {Py.maze.BoardView} view @param {import("./move-input.js").Choice} choice @returns {import("../scene/marks.js").Marking} */
export function markingFor({ seat, players, options }, { tool, first, hovered, outline, objection }) {
  if (!options) return { seat };
  const base = { seat, refused: Boolean(objection) };
  const pointed = typeof hovered === "number" && !objection ? [hovered] : [];
  if (tool === "power") return { ...base, targets: options.targets, ...(outline ?? { cells: pointed }) };
  if (tool === "swap" || tool === "rotate") {
    const cells = first === undefined ? pointed : [first, ...pointed];
    return { ...base, ...(outline ?? (tool === "rotate" && cells.length > 1 ? { box: cells } : { cells })) };
  }
  const route = options.routes.find(({ cell }) => cell === hovered);
  return { ...base, routes: options.routes, path: route && [players[seat].cell, ...route.path], ...outline };
}
