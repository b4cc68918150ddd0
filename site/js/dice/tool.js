/** @type {import("../shell/routes.js").Tool} */
export const tool = {
  room: "table",
  order: 5,
  picture: "gi:rolling-dices",
  page: () => import("./page.js"),
  vignette: () => import("./vignette.js"),
};
