/** @type {import("../shell/routes.js").Tool} */
export const tool = {
  order: 0,
  picture: "gi:scroll-unfurled",
  page: () => import("./page.js"),
};
