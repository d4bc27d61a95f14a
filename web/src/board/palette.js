// The board's colours, which styles/theme.css defines beside the page's.

const NAMES = /** @type {const} */ ([
  "surface",
  "ink",
  "muted",
  "floor",
  "grid",
  "wall",
  "snake-head",
  "snake-tail",
  "apple",
  "crash",
  "focus",
]);

/** @typedef {Record<(typeof NAMES)[number], string>} Palette */

/** @type {Record<string, Palette>} */
const byTheme = {};

/** @returns {Palette} The palette of the theme that the page is in. */
export function currentPalette() {
  const root = document.documentElement;
  const theme = root.dataset.theme ?? "";
  if (!byTheme[theme]) {
    const style = getComputedStyle(root);
    const entries = NAMES.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]);
    byTheme[theme] = Object.fromEntries(entries);
  }
  return byTheme[theme];
}

/**
 * @param {string} from "#rrggbb"
 * @param {string} to
 * @param {number} share
 */
export function blend(from, to, share) {
  /** @type {(colour: string, at: number) => number} */
  const channel = (colour, at) => Number.parseInt(colour.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => channel(from, at) * (1 - share) + channel(to, at) * share);
  return `rgb(${mixed.map(Math.round)})`;
}

export const FONT = 'system-ui, "Apple SD Gothic Neo", "Malgun Gothic", sans-serif';
