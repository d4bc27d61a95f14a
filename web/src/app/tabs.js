// The page's two tabs. The input and the player belong to both.

import { byId } from "../base/dom.js";
import { state, update, watch } from "../base/state.js";
import { load, save } from "../base/storage.js";

const TABS = /** @type {const} */ (["watch", "find"]);

/** A reload stays on its tab, but any new visit opens on the game. */
function restoreTab() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (visit?.type === "reload" && load("settings").tab === "find") update({ tab: "find" });
  addEventListener("pagehide", () => {
    const settings = load("settings");
    if (state.tab !== (settings.tab ?? "watch")) save("settings", { ...settings, tab: state.tab });
  });
}

export function startTabs() {
  restoreTab();
  for (const [index, tab] of TABS.entries()) {
    const other = TABS[1 - index];
    byId(`tab-${tab}`).addEventListener("click", () => update({ tab }));
    byId(`tab-${tab}`).addEventListener("keydown", (event) => {
      if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
      event.preventDefault();
      update({ tab: other });
      byId(`tab-${other}`).focus();
    });
  }
  watch(["tab"], () => {
    document.body.dataset.tab = state.tab;
    for (const tab of TABS) {
      byId(`tab-${tab}`).ariaSelected = String(tab === state.tab);
      byId(`tab-${tab}`).tabIndex = tab === state.tab ? 0 : -1;
      byId(tab).hidden = tab !== state.tab;
    }
  });
}
