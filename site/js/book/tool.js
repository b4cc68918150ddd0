/** @type {import("../shell/routes.js").Tool} */
export const tool = {
  room: "table",
  order: 4,
  picture: "gi:bookshelf",
  page: () => import("./page.js"),
};
