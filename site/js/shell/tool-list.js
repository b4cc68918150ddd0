// The tools, in the order of the top bar and the hall.
import * as declared from "../tools.js";

export const TOOLS = Object.entries(declared)
  .map(([route, tool]) => ({ route, ...tool }))
  .sort((one, other) => one.order - other.order);

/** The game master's table, and the games. */
export const ROOMS = ["table", "games"].map((room) => ({
  room,
  tools: TOOLS.filter((tool) => tool.room === room),
}));
