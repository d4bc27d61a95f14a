// Node's event loop: runs callbacks in turn, and knows when a program has nothing left to do.

/** @typedef {(...args: any[]) => unknown} Callback */

// Taken now, because the program's globals replace them.
const { setTimeout, clearTimeout, queueMicrotask } = /** @type {any} */ (globalThis);
const reject = Promise.reject.bind(Promise);

class Turn {
  /** @param {() => void} resolve */
  constructor(resolve) {
    this.resolve = resolve;
  }
}

/** Rejects a promise, and waits for the browser to report it. @returns {Promise<void>} */
const report = () => new Promise((/** @type {() => void} */ done) => void reject(new Turn(done)));

/**
 * Waits until every microtask has run and every rejected promise has been reported. A browser
 * reports them in order, after the microtasks; so the first report follows the microtasks, and the
 * second whatever they rejected. A timer would do too, but takes 4 ms.
 */
export async function nextTurn() {
  await report();
  await report();
}

/** Must be called once before `nextTurn` is. @param {(error: unknown) => void} onError */
export function onUncaughtError(onError) {
  addEventListener("error", (event) => {
    event.preventDefault();
    onError(event.error);
  });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    if (event.reason instanceof Turn) event.reason.resolve();
    else onError(event.reason);
  });
}

export class EventLoop {
  /** @type {Set<{task: Callback}>} */
  #ready = new Set();
  /** @type {Callback[]} */
  #ticks = [];
  /** The browser's timer for each of the program's. @type {Map<object, number>} */
  #timers = new Map();
  /** Timers that do not keep the program alive. @type {Set<object>} */
  #unreferenced = new Set();
  #isTurning = false;
  #isStopped = false;
  #onIdle;
  #onError;

  /** @param {() => void} onIdle @param {(error: unknown) => void} onError */
  constructor(onIdle, onError) {
    this.#onIdle = onIdle;
    this.#onError = onError;
  }

  /** @param {Callback} main */
  start(main) {
    this.setImmediate(main);
  }

  stop() {
    this.#isStopped = true;
    for (const timer of this.#timers.values()) clearTimeout(timer);
  }

  /** @param {Callback} callback @param {unknown[]} args */
  nextTick = (callback, ...args) => {
    this.#ticks.push(() => callback(...args));
    queueMicrotask(() => this.#call(() => {}));
  };

  /** @param {Callback} callback @param {unknown[]} args */
  setImmediate = (callback, ...args) => {
    const entry = { task: () => callback(...args) };
    this.#ready.add(entry);
    this.#turn();
    return entry;
  };

  /** @param {Callback} callback @param {number} [delay] @param {unknown[]} args */
  setTimeout = (callback, delay, ...args) => this.#addTimer(() => callback(...args), delay, false);

  /** @param {Callback} callback @param {number} [delay] @param {unknown[]} args */
  setInterval = (callback, delay, ...args) => this.#addTimer(() => callback(...args), delay, true);

  /** @param {any} handle */
  clear = (handle) => {
    clearTimeout(this.#timers.get(handle));
    this.#timers.delete(handle);
    this.#ready.delete(handle);
  };

  /** @param {Callback} callback @param {number | undefined} delay @param {boolean} repeats */
  #addTimer(callback, delay, repeats) {
    const handle = {
      task: () => {
        if (repeats) arm();
        else this.#timers.delete(handle);
        callback();
      },
      ref: () => this.#unreferenced.delete(handle) && handle,
      unref: () => this.#unreferenced.add(handle) && handle,
    };
    const fire = () => {
      this.#ready.add(handle);
      this.#turn();
    };
    // A browser stretches short delays to 4 ms, too slow for a game that plays a second a timer.
    const isShort = !(Number(delay) > 1);
    const arm = () => {
      if (this.#isStopped) return;
      this.#timers.set(handle, isShort ? 0 : setTimeout(fire, delay));
      if (isShort) fire();
    };
    arm();
    return handle;
  }

  async #turn() {
    if (this.#isTurning) return;
    this.#isTurning = true;
    await null; // the caller's own code goes on first
    for (const entry of this.#ready) {
      if (this.#isStopped) break;
      this.#ready.delete(entry);
      this.#call(entry.task);
      if (!this.#isStopped) await nextTurn();
    }
    this.#isTurning = false;
    const isWaiting = [...this.#timers.keys()].some((timer) => !this.#unreferenced.has(timer));
    if (!isWaiting) this.#call(this.#onIdle);
  }

  /** @param {Callback} task */
  #call(task) {
    if (this.#isStopped) return;
    try {
      task();
      while (this.#ticks.length > 0 && !this.#isStopped) this.#ticks.shift()?.();
    } catch (error) {
      this.#onError(error);
    }
  }
}
