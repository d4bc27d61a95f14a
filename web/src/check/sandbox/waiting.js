// Ways to give up waiting.

export class Overrun extends Error {}

/**
 * Settles as `promise` does, or rejects with the signal's reason. The work itself goes on.
 * @template T @param {Promise<T>} promise @param {AbortSignal} [signal] @returns {Promise<T>}
 */
export function unlessAborted(promise, signal) {
  if (!signal) return promise;
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/**
 * Settles as `promise` does, or rejects with an Overrun.
 * @template T @param {number} limitMs @param {Promise<T>} promise @returns {Promise<T>}
 */
export function within(limitMs, promise) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Overrun()), limitMs);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
