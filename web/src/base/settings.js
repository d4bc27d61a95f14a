// Language, theme and the other choices that outlast a visit.

import { catalogues } from "build:data";
import { byId, onClick, setPressed, setText } from "./dom.js";
import { state, update, watch } from "./state.js";
import { load, save } from "./storage.js";
import { translatePage } from "./words.js";

/** @typedef {"language" | "theme" | "isZeroBased" | "showsTrail" | "listing"} Setting */

/** @param {Partial<Pick<import("./state.js").State, Setting>>} choice */
export function choose(choice) {
  save("settings", { ...load("settings"), ...choice });
  update(choice);
}

/**
 * @param {unknown} name
 * @returns {name is string}
 */
export const isLanguage = (name) => typeof name === "string" && Object.hasOwn(catalogues, name);

export const toggleTrail = () => choose({ showsTrail: !state.showsTrail });

export function startSettings() {
  const saved = load("settings");
  const preferred = navigator.languages.map((tag) => tag.split("-")[0]);
  const darkScheme = matchMedia("(prefers-color-scheme: dark)");
  const followTheme = () => {
    const { theme = darkScheme.matches ? "dark" : "light" } = load("settings");
    update({ theme: theme === "dark" ? "dark" : "light" });
  };
  darkScheme.addEventListener("change", followTheme);
  followTheme();
  update({
    language: [saved.language, ...preferred].find(isLanguage) ?? "en",
    isZeroBased: saved.isZeroBased === true,
    showsTrail: saved.showsTrail === true,
    listing: ["cpp", "java"].find((name) => name === saved.listing) ?? "py",
  });

  const otherLanguage = () => (state.language === "ko" ? "en" : "ko");
  onClick("language", () => choose({ language: otherLanguage() }));
  onClick("theme", () => choose({ theme: state.theme === "dark" ? "light" : "dark" }));
  onClick("zero-based", () => choose({ isZeroBased: !state.isZeroBased }));
  onClick("trail", toggleTrail);

  watch(["language"], () => {
    translatePage();
    setText("language", otherLanguage() === "ko" ? "한" : "EN");
    byId("language").title = otherLanguage() === "ko" ? "한국어" : "English";
    byId("language").lang = otherLanguage();
  });
  watch(["theme", "isZeroBased", "showsTrail"], () => {
    document.documentElement.dataset.theme = state.theme;
    setPressed("theme", state.theme === "dark");
    setPressed("zero-based", state.isZeroBased);
    setPressed("trail", state.showsTrail);
  });
}
