// What the edits to a solution's source have in common.

/** The variable through which the edited program calls the worker. */
export const HOOKS = "$snakescope";

/** @param {import("acorn").Node} node */
export const lineOf = (node) => /** @type {import("acorn").SourceLocation} */ (node.loc).start.line;
