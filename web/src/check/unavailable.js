// Says why a part of the site that lies beside the player cannot be had.

const PROBE_LIMIT_MS = 5000;

/** The page cannot run code. `code.unavailable.REASON` words it. */
export class RunnerUnavailable extends Error {
  /**
   * @param {"file" | "missing" | "outdated" | "not-started"} reason The page is a local file; a file
   *   did not arrive whole; the site has been published again; or a worker would not start.
   * @param {unknown} [cause]
   */
  constructor(reason, cause) {
    super(reason, { cause });
    this.name = "RunnerUnavailable";
    this.reason = reason;
  }
}

/** What the page was built with: the workspace's files, a space, and the sandbox's hash. */
export const siteVersion = () => document.documentElement.dataset.version ?? "";

let lastFailureAt = 0;

/** @param {string} path After a failure the browser may hold a cut copy, so its address changes. */
export const uncached = (path) => (lastFailureAt ? `${path}?${lastFailureAt}` : path);

/**
 * Publishing the site again removes the files that an open page knows by their hashes, and only a
 * reload helps then. So after a failure this asks the server for its present page.
 * @param {unknown} cause
 */
export async function failureToLoad(cause) {
  if (location.protocol === "file:") return new RunnerUnavailable("file");
  lastFailureAt = Date.now();
  const signal = AbortSignal.timeout(PROBE_LIMIT_MS);
  const served = await fetch(location.href, { cache: "no-cache", signal })
    .then((response) => response.text())
    .catch(() => "");
  // A host's error page or a network's sign-in page names no version.
  const published = served.match(/<html[^>]* data-version="([^"]*)"/)?.[1];
  const isOutdated = published !== undefined && published !== siteVersion();
  return new RunnerUnavailable(isOutdated ? "outdated" : "missing", cause);
}
