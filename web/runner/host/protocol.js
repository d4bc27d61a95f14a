// What the page, the sandbox's host and the workers say to each other.
//
// Each link is a series of requests with one reply each: first a program, then its inputs. After
// each input the host asks the worker to reset, and replaces it unless it answers true.

/** @typedef {"python" | "javascript"} Language */
/** @typedef {Record<string, ArrayBuffer>} Files A runtime's files, by their path in the site. */
/** @typedef {{source: string, files?: Files} | {input: string} | {reset: true}} Request */

/**
 * @typedef {object} Result
 * @property {"finished" | "crashed" | "timeout"} status
 * @property {string} output
 * @property {string} errorOutput
 * @property {number | null} line The program's own line that raised an uncaught error, from 1.
 * @property {"time" | "output" | null} limit
 */

/**
 * Answers each request that arrives at `port` with `{value}`, or with `{failure}` if that throws.
 * @param {MessagePort} port
 * @param {(request: Request, reply: (value: unknown) => void) => void | Promise<void>} answer
 */
export function serve(port, answer) {
  port.onmessage = async ({ data }) => {
    try {
      await answer(data, (value) => port.postMessage({ value }));
    } catch (error) {
      port.postMessage({ failure: String(error) });
    }
  };
}

/** Calls back with the port that a worker's first message brings. @param {(port: MessagePort) => void} use */
export function onConnect(use) {
  addEventListener("message", ({ ports }) => use(ports[0]), { once: true });
}
