// The board's colours, which styles/theme.css defines beside the page's.

const NAMES = /** @type {const} */ ([
  "surface",
  "ink",
  "muted",
  "line",
  "floor",
  "grid",
  "wall",
  "snake-head",
  "snake-tail",
  "apple",
  "stalk",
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

/** @param {string} colour "#rrggbb", or "#rgb" as the minifier may write it. */
export function channelsOf(colour) {
  const digits = colour.length === 4 ? colour.replace(/\w/g, "$&$&") : colour;
  return [1, 3, 5].map((at) => Number.parseInt(digits.slice(at, at + 2), 16));
}

export const FONT = 'system-ui, "Apple SD Gothic Neo", "Malgun Gothic", sans-serif';
