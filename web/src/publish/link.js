// The address of the game that is shown, as others would open it.

import { publicUrl } from "build:data";
import { MAX_LINK_CHARACTERS, state } from "../base/state.js";

/** @import { LinkView } from "../core/types.js" */

export const isOnlyLocal = () =>
  !publicUrl &&
  (location.protocol === "file:" ||
    /^(localhost|.*\.localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname));

/** @param {LinkView} view */
export const addressOf = (view) =>
  (publicUrl || location.href.split("#")[0]) + (state.game?.link(view) ?? "");

/** @param {LinkView} view The address, or "" if the game is too large for a link. */
export function linkTo(view) {
  const address = addressOf(view);
  return address.length <= MAX_LINK_CHARACTERS ? address : "";
}
