// The page's two tabs. The input and the player belong to both.

import { byId } from "../base/dom.js";
import { state, update, watch } from "../base/state.js";

const TABS = /** @type {const} */ (["watch", "find"]);

export function startTabs() {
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
