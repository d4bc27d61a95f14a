// The player's modules that the workspace uses. The build points the workspace's imports here, so
// that there is one state and one copy of each.

export * as clipboard from "../base/clipboard.js";
export * as dom from "../base/dom.js";
export * as session from "../base/session.js";
export * as show from "../base/show.js";
export * as pageState from "../base/state.js";
export * as storage from "../base/storage.js";
export * as textFile from "../base/text-file.js";
export * as words from "../base/words.js";
export * as background from "../core/background.js";
export * as core from "../core/core.js";
export * as playback from "../player/playback.js";
export * as languages from "./languages.js";
export * as solution from "./solution.js";
export * as checkState from "./state.js";
export * as suspectCard from "./suspect-card.js";
export * as unavailable from "./unavailable.js";
