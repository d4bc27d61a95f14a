// The menu of ready-made games.

import { element, fieldById, fill } from "../base/dom.js";
import { showLink } from "../base/session.js";
import { state, watch } from "../base/state.js";
import { say } from "../base/words.js";

const borderLaps = Array.from({ length: 100 }, (_, lap) => `${99 * (lap + 1)}D`).join("");
const borderApples = Array.from({ length: 30 }, (_, index) => `1.${3 * index + 4}`).join("-");

export const EXAMPLES = [
  { id: "sample-1", game: "#v=1&n=6&a=3.4-2.5-5.3&m=3D15L17D" },
  { id: "sample-2", game: "#v=1&n=10&a=1.2-1.3-1.4-1.5&m=8D10D11D13L" },
  { id: "sample-3", game: "#v=1&n=10&a=1.5-1.3-1.2-1.6-1.7&m=8D10D11D13L" },
  { id: "head-meets-tail", game: "#v=1&n=4&a=1.2-1.3-2.3&m=2D3D4D" },
  { id: "apple-revisited", game: "#v=1&n=4&a=1.2-1.3&m=2D3D4D5D" },
  {
    id: "coil",
    game: "#v=1&n=5&a=1.2-1.3-1.4-1.5-2.5-3.5-4.5-4.4-4.3-4.2-3.2-2.2-2.3-2.4&m=4D7D10D12D14D",
  },
  { id: "longest", game: `#v=1&n=100&a=${borderApples}&m=${borderLaps}` },
  { id: "codetree", game: "#v=1&p=codetree&n=4&a=1.2-1.3-2.3&m=R2D1L1U1R2D3" },
];

export function startExamples() {
  const menu = fieldById("examples");
  menu.addEventListener("change", () => showLink(menu.value));
  watch(["language"], () => {
    fill(
      menu,
      element("option", { value: "", disabled: true }, say("examples.title")),
      ...EXAMPLES.map(({ id, game }) => element("option", { value: game }, say(`examples.${id}`))),
    );
  });
  watch(["language", "game", "isDraft"], () => {
    const isExample = !state.isDraft && EXAMPLES.some(({ game }) => game === state.game?.id);
    menu.value = (isExample && state.game?.id) || "";
  });
}
