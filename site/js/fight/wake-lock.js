// Keeps the screen on while a fight runs, where the browser allows it.

/** @param {AbortSignal} signal @returns {(wanted: boolean) => void} */
export function keepAwake(signal) {
  let wanted = false;
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  let asked = Promise.resolve();
  const follow = async () => {
    if (!wanted || signal.aborted || document.hidden) await lock?.release();
    else if (!lock || lock.released) lock = await navigator.wakeLock?.request("screen");
  };
  const update = () => {
    asked = asked.then(follow).catch(() => undefined);
  };
  // The browser drops the lock when the tab is hidden, and WebKit refuses one until the user has pressed something.
  for (const event of ["visibilitychange", "click"]) document.addEventListener(event, update, { signal });
  signal.addEventListener("abort", update);
  return (now) => {
    wanted = now;
    update();
  };
}
