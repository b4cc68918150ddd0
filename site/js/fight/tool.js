/** @type {import("../shell/routes.js").Tool} */
export const tool = {
  room: "table",
  order: 3,
  picture: "gi:crossed-swords",
  page: () => import("./page.js"),
  vignette: () => import("./vignette.js"),
};
