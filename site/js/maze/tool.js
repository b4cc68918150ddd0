/** @type {import("../shell/routes.js").Tool} */
export const tool = {
  room: "games",
  order: 7,
  picture: "gi:maze",
  page: () => import("./page.js"),
  vignette: () => import("./vignette.js"),
};
