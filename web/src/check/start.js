// Starts the "Find my bug" tab.

import { startCheckCode } from "./check-code.js";
import { startMyAnswer } from "./my-answer.js";

export function startCheck() {
  startMyAnswer();
  startCheckCode();
}
