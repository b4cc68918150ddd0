// Where this build's files are.

/**
 * @type {{version: string, runtime: string, wheels: Record<string, string>, sizes: Record<string, number>,
 *   pages: Record<string, string[]>}}
 */
export const build = JSON.parse(document.documentElement.dataset.build ?? "{}");

export const appUrl = new URL("../../", import.meta.url).href;
export const rootUrl = new URL("../", appUrl).href;
export const buildId = appUrl.slice(rootUrl.length, -1);

/** @param {string} name a JSON file in the app's folder */
export async function fetchJson(name) {
  const response = await fetch(appUrl + name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.json();
}
