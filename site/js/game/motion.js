// Motion at given speeds. State changes at once; what is drawn catches up, so input never waits.

const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function reducedMotion() {
  return lessMotion.matches;
}

/** Starts briskly and settles softly. @param {number} share */
export function easeOut(share) {
  return 1 - (1 - share) ** 3;
}

/** @param {number} share */
export function easeInOut(share) {
  return share * share * (3 - 2 * share);
}

/**
 * Some numbers that travel together to a target, at a mean speed in their own units a second:
 * `new Glide([x, y], 900)` is a point at 900 px/s, and `new Glide([angle], 540)` a turn at 540 deg/s.
 */
export class Glide {
  #from;
  #elapsed = 0;
  #duration = 0;
  #ease;

  /** @param {number[]} value @param {number} speed @param {(share: number) => number} [ease] */
  constructor(value, speed, ease = easeOut) {
    this.value = value;
    this.target = value;
    this.speed = speed;
    this.#from = value;
    this.#ease = ease;
  }

  get moving() {
    return this.value !== this.target;
  }

  /**
   * Sets off from wherever it is now. Asking again for the same target changes nothing.
   * @param {number[]} target @param {number} [delay] in seconds
   */
  to(target, delay = 0) {
    if (target.every((part, index) => part === this.target[index])) return;
    if (reducedMotion()) return this.jump(target);
    this.#from = this.value;
    this.target = target;
    this.#elapsed = -delay;
    this.#duration = Math.hypot(...target.map((part, index) => part - this.value[index])) / this.speed;
  }

  /** @param {number[]} value */
  jump(value) {
    this.value = value;
    this.target = value;
  }

  /** @param {number} seconds @returns {boolean} whether it has further to go */
  advance(seconds) {
    if (!this.moving) return false;
    this.#elapsed += seconds;
    if (this.#elapsed >= this.#duration) this.value = this.target;
    else if (this.#elapsed > 0) {
      const share = this.#ease(this.#elapsed / this.#duration);
      this.value = this.#from.map((start, index) => start + (this.target[index] - start) * share);
    }
    return this.moving;
  }
}
