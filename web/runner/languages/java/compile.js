// `compile` of the contract: Java source to the text of a JavaScript function.
import { translate } from "./translator/program.js";
import { Rejection } from "./translator/rejection.js";

/** @import { Compilation } from "../../host/contract.js" */

/** @typedef {{code: string, isTraced: boolean}} Artifact */

/** @param {string} source @param {{traced: boolean}} options @returns {Compilation<Artifact>} */
export function compile(source, { traced }) {
  try {
    const artifact = { code: translate(source, traced), isTraced: traced };
    return { status: "ok", diagnostics: [], artifact };
  } catch (error) {
    if (!(error instanceof Rejection)) {
      const message = { code: "java.unsupported.fault", args: [String(error)] };
      return { status: "unsupported", diagnostics: [{ message, line: null }] };
    }
    const note = { message: { code: "java.not-javac", args: [] }, line: null };
    const { status, diagnostic } = error;
    return { status, diagnostics: status === "error" ? [diagnostic, note] : [diagnostic] };
  }
}
