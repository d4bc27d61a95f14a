// The projector's view: the player alone on the whole screen. Its look is in styles/present.css.

import { onClick, setPressed } from "../base/dom.js";
import { state, update, watch } from "../base/state.js";

export function togglePresenting() {
  if (state.embed) return;
  update({ isPresenting: !state.isPresenting });
  // Where a page may not have the screen, as on an iPhone, the view fills the window.
  if (state.isPresenting && document.fullscreenEnabled)
    document.documentElement.requestFullscreen();
  else if (document.fullscreenElement) document.exitFullscreen();
}

export function startPresenting() {
  onClick("present", togglePresenting);
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) update({ isPresenting: false });
  });
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && state.isPresenting) togglePresenting();
  });
  watch(["isPresenting"], () => {
    document.body.classList.toggle("presenting", state.isPresenting);
    setPressed("present", state.isPresenting);
  });
}
