// The one container of a game's drawable objects. It draws frames only while something moves.

/** A longer gap, as in a hidden tab, counts as this many seconds. */
const LONGEST_FRAME = 0.1;

/** Anything on a table or a board. */
export class SceneObject {
  /** Lower layers are drawn first. */
  layer = 0;
  /** Set it, and the scene drops the object after this frame. */
  finished = false;

  /** @param {number} _seconds @returns {boolean} whether it wants another frame */
  advance(_seconds) {
    return false;
  }

  /** @param {any} _surface what the scene's `beginFrame` returned */
  draw(_surface) {}

  /** Called when it leaves the scene. */
  dispose() {}
}

export class Scene {
  /** @type {Map<string, SceneObject>} */
  #objects = new Map();
  #isFrameDue = false;
  #lastTime = 0;
  #signal;
  #beginFrame;

  /**
   * @param {AbortSignal} signal ends it
   * @param {() => unknown} [beginFrame] a canvas game clears its canvas here, and returns the context
   */
  constructor(signal, beginFrame) {
    this.#signal = signal;
    this.#beginFrame = beginFrame;
  }

  /** @template {SceneObject} T @param {string} id @param {T} object */
  add(id, object) {
    this.remove(id);
    this.#objects.set(id, object);
    return object;
  }

  /** @template {SceneObject} T @param {string} id @param {abstract new (...args: any[]) => T} kind */
  get(id, kind) {
    const object = this.#objects.get(id);
    return object instanceof kind ? object : undefined;
  }

  /** @template {SceneObject} T @param {abstract new (...args: any[]) => T} kind @returns {[string, T][]} */
  all(kind) {
    return /** @type {[string, T][]} */ ([...this.#objects].filter(([, object]) => object instanceof kind));
  }

  /** @param {string} id */
  remove(id) {
    this.#objects.get(id)?.dispose();
    this.#objects.delete(id);
    this.wake();
  }

  clear() {
    for (const id of this.#objects.keys()) this.remove(id);
  }

  /** Call it after giving an object somewhere new to go. */
  wake() {
    if (this.#isFrameDue) return;
    this.#lastTime = performance.now();
    this.#askForFrame();
  }

  #askForFrame() {
    this.#isFrameDue = true;
    requestAnimationFrame(this.#tick);
  }

  /** @param {number} time */
  #tick = (time) => {
    if (this.#signal.aborted) return;
    const seconds = Math.min(LONGEST_FRAME, Math.max(0, time - this.#lastTime) / 1000);
    this.#lastTime = time;
    this.#isFrameDue = false;
    let moving = false;
    for (const [id, object] of this.#objects) {
      moving = object.advance(seconds) || moving;
      if (object.finished) this.remove(id);
    }
    const surface = this.#beginFrame?.();
    for (const object of [...this.#objects.values()].sort((a, b) => a.layer - b.layer)) object.draw(surface);
    if (moving && !this.#isFrameDue) this.#askForFrame();
  };
}
