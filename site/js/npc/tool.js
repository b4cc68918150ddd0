/** @type {import("../shell/routes.js").Tool} */
export const tool = {
  room: "table",
  order: 1,
  picture: "gi:character",
  page: () => import("./page.js"),
  vignette: () => import("./vignette.js"),
};
