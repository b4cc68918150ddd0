// The tools, in the order of the top bar and the hall.
import * as declared from "../tools.js";

export const TOOLS = Object.entries(declared)
  .map(([route, tool]) => ({ route, ...tool }))
  .sort((one, other) => one.order - other.order);
