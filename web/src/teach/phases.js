// The phases of a second, and the lines of a solution that carry each out.

import { listings } from "build:data";
import { copyAndTell } from "../base/clipboard.js";
import { button, byId, element, fieldById, fill, onClick, revealBoard } from "../base/dom.js";
import { choose } from "../base/settings.js";
import { frames, POSITION, state, WORDING, watch } from "../base/state.js";
import { say } from "../base/words.js";
import { seek, stepBy } from "../player/playback.js";
import { countingFrom } from "./listing-source.js";

/** In web/listings/, a comment such as "// [eat]" starts a phase's lines. */
const MARKER = /^( *)(\/\/|#) \[(\w+)\]\n/gm;

const source = () =>
  countingFrom(listings[state.game?.summary.rules ?? "3190"][state.listing], state.isZeroBased);

/** @param {string[]} phases */
function sectionsOf(phases) {
  const markers = [...source().matchAll(MARKER)];
  const margin = new RegExp(`^ {${markers[0][1].length}}`, "gm");
  return markers.slice(0, -1).map(({ 0: whole, 1: indent, 2: sign, 3: name, index }, at) => {
    const lines = source().slice(index + whole.length, markers[at + 1].index);
    const number = phases.indexOf(name) + 1;
    const comment = number > 0 && `${indent}${sign} ${number}. ${say(`phase.${name}`)}\n`;
    return element(
      "span",
      { "data-phase": name },
      comment && element("i", {}, comment.replace(margin, "")),
      lines.replace(margin, ""),
    );
  });
}

/** @param {number} index Whether the game ends, in the shown second, before this phase. */
const isCutOff = (index) =>
  state.second > 0 && index >= (state.game?.phaseCountAt(state.second) ?? 0);

/** @param {number} index */
function goToPhase(index) {
  const { game } = state;
  if (!game || game.answer === 0 || isCutOff(index)) return;
  const second = Math.max(1, state.second);
  seek(second, Math.min(index, game.phaseCountAt(second) - 1));
}

/** Scrolls the listing alone: `scrollIntoView` would move the page from under the controls. */
function scrollToCurrentLines() {
  const listing = byId("listing");
  const lines = listing.querySelector("[aria-current]");
  if (!(lines instanceof HTMLElement)) return;
  listing.scrollTop = lines.offsetTop - Math.max(0, listing.clientHeight - lines.offsetHeight) / 2;
}

export function startPhases() {
  const panel = /** @type {HTMLDetailsElement} */ (byId("phases"));
  const language = fieldById("listing-language");
  language.addEventListener("change", () => choose({ listing: language.value }));
  onClick("copy-listing", () => copyAndTell(source().replace(MARKER, "")));
  // The open panel and the finer step are one switch.
  panel.addEventListener("toggle", () => {
    if (panel.open === state.stepsByPhase) return;
    stepBy(panel.open ? "phase" : "second");
    panel.open = state.stepsByPhase;
    revealBoard();
  });
  watch(["stepsByPhase"], () => {
    panel.open = state.stepsByPhase;
  });

  watch(["game", "listing", ...WORDING, "stepsByPhase"], () => {
    const phases = state.game?.summary.phases ?? [];
    language.value = state.listing;
    if (!state.stepsByPhase) return;
    const chips = phases.map((name, index) => {
      const chip = button(`${index + 1} ${say(`phase.${name}`)}`, () => goToPhase(index), "chip");
      chip.dataset.phase = name;
      return chip;
    });
    fill(byId("phase-list"), ...chips);
    fill(byId("listing"), ...sectionsOf(phases));
  });
  watch([...POSITION, "listing", ...WORDING, "stepsByPhase"], () => {
    if (!state.stepsByPhase) return;
    const current = frames().frame?.phase;
    for (const node of panel.querySelectorAll("[data-phase]")) {
      const name = node.getAttribute("data-phase") ?? "";
      node.ariaCurrent = name === current ? "step" : null;
      node.ariaDisabled = isCutOff(state.game?.summary.phases.indexOf(name) ?? -1) ? "true" : null;
    }
    scrollToCurrentLines();
  });
}
