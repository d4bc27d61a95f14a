// The two ways in which translation stops. `fail` is only for what javac certainly refuses too;
// whenever the cause might be a gap of ours, it is `unsupported`.

/** @import { Diagnostic } from "../../../host/contract.js" */
/** @import { Argument } from "../../../../src/core/types.js" */

export class Rejection extends Error {
  /** @param {"error" | "unsupported"} status @param {Diagnostic} diagnostic */
  constructor(status, diagnostic) {
    super(diagnostic.message.code);
    this.status = status;
    this.diagnostic = diagnostic;
  }
}

/** @param {{line: number | null}} place @param {string} code @param {Argument[]} args @returns {never} */
export function fail({ line }, code, ...args) {
  throw new Rejection("error", { message: { code, args }, line });
}

/** @param {{line: number | null}} place @param {string} code @param {Argument[]} args @returns {never} */
export function unsupported({ line }, code, ...args) {
  throw new Rejection("unsupported", { message: { code, args }, line });
}

/** Quotes the start of a construct that is not translated. @param {{line: number, text: string}} node @returns {never} */
export function unsupportedSyntax(node) {
  unsupported(node, "java.unsupported.syntax", node.text.split("\n")[0].trim().slice(0, 40));
}
