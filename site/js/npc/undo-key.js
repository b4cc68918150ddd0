// Ctrl+Z, for a page with an Undo of its own.

/** Not in a dialog, nor in a field that has typing of its own to take back. @param {() => unknown} undo @param {AbortSignal} signal */
export function undoOnKey(undo, signal) {
  const onKeyDown = (/** @type {KeyboardEvent} */ event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z" && !event.shiftKey;
    const { target } = event;
    const isTyping = target instanceof HTMLInputElement && target.type === "text" && target.value !== "";
    if (!isUndo || isTyping || document.querySelector("dialog[open], :is(textarea, [type=search]):focus"))
      return;
    event.preventDefault();
    if (!event.repeat) undo();
  };
  addEventListener("keydown", onKeyDown, { signal });
}
