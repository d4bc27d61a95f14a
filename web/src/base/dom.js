// Small helpers for the DOM. Text only ever goes in as text.

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(id: string) => HTMLInputElement} For anything that has a value or can be disabled. */
export const fieldById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @type {(id: string, handler: () => unknown) => void} */
export const onClick = (id, handler) => byId(id).addEventListener("click", () => handler());

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @param {string} tag
 * @param {Record<string, string | number | boolean | ((event: Event) => unknown)>} attributes
 *   A function is a listener for the event of that name.
 * @param {Child[]} children
 */
export function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else node.setAttribute(name, String(value));
  }
  fill(node, ...children);
  return node;
}

/** @type {(label: Child, click: (event: Event) => unknown, className?: string) => HTMLElement} */
export const button = (label, click, className = "") =>
  element("button", { type: "button", class: className, click }, label);

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/**
 * Leaves the node alone if nothing changes, which spares layout and screen readers.
 * @param {string} id
 * @param {string | number} text
 */
export function setText(id, text) {
  const node = byId(id);
  const wanted = String(text);
  if (node.textContent === wanted) return;
  if (wanted && node.firstChild instanceof Text) node.firstChild.data = wanted;
  else node.textContent = wanted;
}

/** @type {(id: string, isPressed: boolean) => void} */
export const setPressed = (id, isPressed) =>
  byId(id).setAttribute("aria-pressed", String(isPressed));

/** @type {(value: number, min: number, max: number) => number} */
export const clamp = (value, min, max) => Math.max(min, Math.min(max, value));

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** On a phone the board may be far above what was just pressed. */
export const revealBoard = () => byId("player").scrollIntoView({ block: "nearest" });

/**
 * @param {BlobPart} content
 * @param {string} name
 * @param {string} type
 */
export function download(content, name, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
