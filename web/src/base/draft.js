// The user's own text. Links and examples are shown over it and never replace it; editing one
// makes that the draft, and keeps the draft before it.

import { load, save } from "./storage.js";

/**
 * @typedef {object} Draft
 * @property {string} text
 * @property {string} rules
 * @property {number} caseIndex
 * @property {string} [stamp] "visit:revision", which ties a history entry to this draft.
 */

const visit = Math.random().toString(36).slice(2);
let revision = 0;

/** The stamp of the draft that this page last loaded or saved. */
export let currentStamp = "";

/**
 * @param {"draft" | "earlier-draft"} key
 * @returns {Draft | null}
 */
function read(key) {
  const { text, rules, caseIndex, stamp } = load(key);
  if (typeof text !== "string" || text === "") return null;
  return {
    text,
    rules: typeof rules === "string" ? rules : "",
    caseIndex: typeof caseIndex === "number" ? caseIndex : 0,
    stamp: String(stamp),
  };
}

export function loadDraft() {
  const draft = read("draft");
  currentStamp = draft?.stamp ?? "";
  return draft;
}

export const loadEarlierDraft = () => read("earlier-draft");

/** @param {Draft} draft */
export function saveDraft(draft) {
  currentStamp = `${visit}:${++revision}`;
  return save("draft", draft.text === "" ? null : { ...draft, stamp: currentStamp });
}

export function setDraftAside() {
  const draft = read("draft");
  if (draft) save("earlier-draft", draft);
}
