// Fetches the workspace: the editor, the hunt, the tracer and their views. They lie beside the
// player, so that someone who only watches downloads none of it.

import { workspaceFiles } from "build:data";
import { element } from "../base/dom.js";
import * as shared from "./shared.js";
import { failureToLoad, uncached } from "./unavailable.js";

/** @import { RunnerUnavailable } from "./unavailable.js" */
/** @typedef {typeof import("./workspace/main.js")} Workspace */

const LOAD_LIMIT_MS = 45_000;

/** The two bundles meet here; tools/build-workspace.js has the other side. */
const meeting = /** @type {{snakescopeShared: object, snakescopeWorkspace?: Workspace}} */ (
  Object.assign(globalThis, { snakescopeShared: shared })
);

/** @type {Promise<Workspace | RunnerUnavailable> | null} */
let loading = null;

/** @type {(tag: string, attributes: Record<string, string>) => Promise<unknown>} */
const attach = (tag, attributes) =>
  new Promise((load, error) => {
    document.head.append(element(tag, { ...attributes, load, error }));
    setTimeout(error, LOAD_LIMIT_MS);
  });

async function load() {
  const { script, style } = workspaceFiles;
  if (location.protocol === "file:") throw new Error("A file may not fetch the files beside it");
  await Promise.all([
    attach("link", { rel: "stylesheet", href: uncached(style) }),
    attach("script", { src: uncached(script) }),
  ]);
  const workspace = meeting.snakescopeWorkspace;
  if (!workspace) throw new Error(`${script} is damaged`);
  workspace.start();
  return workspace;
}

/** @returns {Promise<Workspace | RunnerUnavailable>} After a failure, the next call tries again. */
export function loadWorkspace() {
  loading ??= load().catch((error) => {
    loading = null;
    return failureToLoad(error);
  });
  return loading;
}
