// Node's `path`, as on Linux.

// Some judges run a solution in the root, and many solutions rely on it by reading "./dev/stdin".
export const FOLDER = "/";

export const sep = "/";

/** @param {string} path */
export const isAbsolute = (path) => path.startsWith("/");

/** @param {string} path */
export function normalize(path) {
  /** @type {string[]} */
  const kept = [];
  for (const part of path.split("/")) {
    if (part === "" || part === ".") continue;
    if (part === ".." && kept.length > 0 && kept.at(-1) !== "..") kept.pop();
    else if (part !== ".." || !isAbsolute(path)) kept.push(part);
  }
  return (isAbsolute(path) ? "/" : "") + kept.join("/") || ".";
}

/** @param {string[]} parts */
export const join = (...parts) => normalize(parts.filter(Boolean).join("/"));

/** @param {string[]} parts */
export const resolve = (...parts) =>
  parts.reduce((base, part) => join(isAbsolute(part) ? "" : base, part), FOLDER);

/** @param {string} path */
export const dirname = (path) => path.replace(/\/?[^/]*$/, "") || (isAbsolute(path) ? "/" : ".");

/** @param {string} path */
export function basename(path, suffix = "") {
  const name = path.replace(/.*\//, "");
  return suffix && name.endsWith(suffix) ? name.slice(0, -suffix.length) : name;
}

/** @param {string} path */
export const extname = (path) => /(?!^)\.[^.]*$/.exec(basename(path))?.[0] ?? "";

/** @param {string} path */
export function parse(path) {
  const ext = extname(path);
  const root = isAbsolute(path) ? "/" : "";
  return { root, dir: dirname(path), base: basename(path), ext, name: basename(path, ext) };
}
