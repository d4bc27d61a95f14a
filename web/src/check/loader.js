// Fetches the workspace: the editor, the hunt, the tracer and their views. They lie beside the
// player, so that someone who only watches downloads none of it.

import { workspaceFiles } from "build:data";
import { element } from "../base/dom.js";
import * as shared from "./shared.js";

/** @typedef {typeof import("./workspace/main.js")} Workspace */

/** The two bundles meet here; tools/build-workspace.js has the other side. */
const meeting = /** @type {{snakescopeShared: object, snakescopeWorkspace?: Workspace}} */ (
  Object.assign(globalThis, { snakescopeShared: shared })
);

/** @type {Promise<Workspace> | null} */
let loading = null;

/** @type {(tag: string, attributes: Record<string, string>) => Promise<unknown>} */
const attach = (tag, attributes) =>
  new Promise((load, error) => document.head.append(element(tag, { ...attributes, load, error })));

async function load() {
  if (location.protocol === "file:") throw new Error("A file may not fetch the files beside it");
  await Promise.all([
    attach("link", { rel: "stylesheet", href: workspaceFiles.style }),
    attach("script", { src: workspaceFiles.script }),
  ]);
  const workspace = /** @type {Workspace} */ (meeting.snakescopeWorkspace);
  workspace.start();
  return workspace;
}

/** @returns {Promise<Workspace | null>} Null if it cannot be had. The next call tries again. */
export async function loadWorkspace() {
  loading ??= load();
  return loading.catch(() => {
    loading = null;
    return null;
  });
}
