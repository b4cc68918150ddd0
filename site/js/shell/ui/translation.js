// A browser that translates the page swaps text nodes for `<font>` elements of its own, and Preact goes on updating
// the old nodes. So those are put back, empty, and when Preact changes or removes one, the translation gives way.

/** @type {WeakMap<Node, Map<Text, string>>} by their parent, the emptied nodes and what they said */
const emptied = new WeakMap();

/** @param {Node} node */
const isTranslation = (node) => node.nodeName === "FONT";

/** The browser translates it anew. @param {Node} parent */
function dropTranslation(parent) {
  for (const [node, words] of emptied.get(parent) ?? []) node.data = words;
  emptied.delete(parent);
  for (const node of [...parent.childNodes]) if (isTranslation(node)) node.remove();
}

/** @param {MutationRecord[]} records @param {MutationObserver} observer */
function reconcile(records, observer) {
  const translated = new Set(
    records.filter((one) => [...one.addedNodes].some(isTranslation)).map((one) => one.target),
  );
  /** @type {Set<Node>} */
  const stale = new Set();
  for (const { type, target, addedNodes, removedNodes, nextSibling } of records.reverse()) {
    if (type === "characterData") {
      const texts = target.parentNode && emptied.get(target.parentNode);
      if (target.parentNode && texts?.delete(/** @type {Text} */ (target))) stale.add(target.parentNode);
    } else if (translated.has(target)) {
      const texts = emptied.get(target) ?? new Map();
      emptied.set(target, texts);
      const next = nextSibling?.parentNode === target ? nextSibling : null;
      for (const node of removedNodes) {
        if (!(node instanceof Text) || node.parentNode) continue;
        texts.set(node, texts.get(node) ?? node.data);
        node.data = "";
        target.insertBefore(node, next);
        observer.observe(node, { characterData: true });
      }
    } else if (emptied.has(target)) {
      stale.add(target);
      // "Show original" may bring copies of what is here already.
      if ([...removedNodes].some(isTranslation))
        for (const node of addedNodes)
          if (node instanceof Text && !emptied.get(target)?.has(node)) node.remove();
    }
  }
  stale.forEach(dropTranslation);
  observer.takeRecords();
}

export function surviveTranslation() {
  new MutationObserver(reconcile).observe(document.body, { childList: true, subtree: true });
}
