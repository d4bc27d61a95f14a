// Knows when a program has nothing left to do, which is when Node would exit.

const { setTimeout, setInterval, clearTimeout } = /** @type {Window} */ (self);

/** @typedef {(...args: any[]) => void} Callback */

export class EventLoop {
  /** @type {Set<number>} */
  #timers = new Set();
  #idleCheck = 0;
  #onIdle;

  /** @param {() => void} onIdle */
  constructor(onIdle) {
    this.#onIdle = onIdle;
  }

  /** @param {Callback} callback @param {number} [delay] @param {unknown[]} args */
  defer = (callback, delay = 0, ...args) => {
    const timer = setTimeout(() => {
      this.cancel(timer);
      callback(...args);
    }, delay);
    this.#timers.add(timer);
    return timer;
  };

  /** @param {Callback} callback @param {number} [delay] @param {unknown[]} args */
  repeat = (callback, delay = 0, ...args) => {
    const timer = setInterval(callback, delay, ...args);
    this.#timers.add(timer);
    return timer;
  };

  /** @param {number} timer */
  cancel = (timer) => {
    clearTimeout(timer);
    this.#timers.delete(timer);
    clearTimeout(this.#idleCheck);
    // Two turns later, so that the browser has reported any rejected promise.
    this.#idleCheck = setTimeout(() => {
      this.#idleCheck = setTimeout(() => this.#timers.size === 0 && this.#onIdle());
    });
  };
}
