/** A worker that the system kills says nothing, but a page that waits for this lock then gets it. */
export function holdLifeLock() {
  const lock = `karczma worker ${Math.random()}`;
  navigator.locks?.request(lock, () => new Promise(() => postMessage({ lock }))).catch(() => undefined);
}
