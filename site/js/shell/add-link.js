// It imports nothing, so that the script inside the HTML can use it too.

/** @param {Partial<HTMLLinkElement>} attributes */
export function addLink(attributes) {
  return document.head.appendChild(Object.assign(document.createElement("link"), attributes));
}
