// Knows when a program has nothing left to do, which is when Node would exit.

const { setTimeout, setInterval, clearTimeout } = /** @type {Window} */ (self);

/** @typedef {(...args: any[]) => void} Callback */

/** Waits two turns, by when the browser has reported any rejected promise. @param {Callback} callback */
export function afterPendingErrors(callback) {
  setTimeout(() => setTimeout(callback));
}

export class EventLoop {
  /** @type {Set<number>} */
  #timers = new Set();
  #lastActivity = 0;
  #stopped = false;
  #onIdle;
  #onOverflow;

  /** @param {() => void} onIdle @param {(error: Error) => void} onOverflow */
  constructor(onIdle, onOverflow) {
    this.#onIdle = onIdle;
    this.#onOverflow = onOverflow;
  }

  /** @param {Callback} callback @param {number} [delay] @param {unknown[]} args */
  defer = (callback, delay = 0, ...args) => {
    const timer = setTimeout(() => {
      this.cancel(timer);
      try {
        callback(...args);
      } catch (error) {
        // Firefox tells a worker of every uncaught error except its stack overflow.
        if (error instanceof Error && error.name === "InternalError") this.#onOverflow(error);
        else throw error;
      }
    }, delay);
    return this.#track(timer);
  };

  /** @param {Callback} callback @param {number} [delay] @param {unknown[]} args */
  repeat = (callback, delay = 0, ...args) => this.#track(setInterval(callback, delay, ...args));

  /** @param {number} timer */
  cancel = (timer) => {
    if (!this.#timers.delete(timer)) return;
    clearTimeout(timer);
    const activity = ++this.#lastActivity;
    afterPendingErrors(() => {
      const idle = activity === this.#lastActivity && this.#timers.size === 0;
      if (idle && !this.#stopped) this.#onIdle();
    });
  };

  stop() {
    this.#stopped = true;
    for (const timer of this.#timers) clearTimeout(timer);
  }

  /** @param {number} timer */
  #track(timer) {
    if (this.#stopped) clearTimeout(timer);
    else this.#timers.add(timer);
    return timer;
  }
}
