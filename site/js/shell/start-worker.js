// Starts one of the build's worker scripts. It must set `onmessage` as it loads.
import { appUrl } from "./build.js";

/** Messages may be posted at once. @param {string} script its file's name */
export function workerFrom(script) {
  // The page's policy binds a worker started from a blob, but not one started from a URL.
  // Its import is dynamic, since Firefox sends a static one past the service worker.
  const source = `const early = [];
    onmessage = (message) => early.push(message);
    import(${JSON.stringify(appUrl + script)}).then(() => early.forEach((each) => onmessage(each)), reportError);`;
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return new Worker(address, { type: "module" });
}
