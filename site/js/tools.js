// Each tool, under its route.
export { tool as book } from "./book/tool.js";
export { tool as dice } from "./dice/tool.js";
export { tool as fight } from "./fight/tool.js";
export { tool as maze } from "./maze/tool.js";
export { tool as npc } from "./npc/tool.js";
export { tool as party } from "./party/tool.js";
export { tool as scoundrel } from "./scoundrel/tool.js";
export { tool as sheet } from "./sheet/tool.js";
