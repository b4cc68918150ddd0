/** @type {import("../shell/routes.js").Tool} */
export const tool = {
  room: "games",
  order: 6,
  picture: "gi:poker-hand",
  page: () => import("./page.js"),
  vignette: () => import("./vignette.js"),
};
