/** @type {import("../shell/routes.js").Tool} */
export const tool = {
  room: "table",
  order: 2,
  picture: "gi:campfire",
  page: () => import("./page.js"),
  vignette: () => import("./vignette.js"),
};
