// Scripts drive the page by its element ids, so those of a release stay.
import { expect, test } from "./page.mjs";

const RELEASED_IDS = `
  unsupported examples share export language theme show-keys share-panel share-linkable
  share-status share-link share-local embedding embed-autoplay embed-loop copy-embed embed-snippet
  share-long share-length save-input export-panel save-png gif-form gif-from gif-to save-gif
  gif-running gif-progress gif-cancel gif-status keys key-list by-hand by-hand-text source rules
  summary input message check-pasted cases open-file copy-clean clear recover file notes
  notes-title note-list events apples-title apples-list orders-title orders-list about result
  answer ending stated rule-name rule-gist player comparison mistake-name departure
  close-comparison mistake-text stage true-title board caption mistaken-title mistaken-board
  mistaken-caption controls editor steer-left steer-up steer-down steer-right undo edit-size
  apple-form edit-row edit-col previous-event timeline scrubber next-event first back play forward
  last tick total speed tools by-phase before-end trail edit zoom-tools zoom-out zoom-in zoom-fit
  follow open-full announcer panels phases phase-list listing listing-language copy-listing state
  state-second state-heading state-length state-apples state-next-name state-next deque-title
  zero-based deque my-answer got got-outdated got-verdict follow-up copy-follow-up follow-up-input
  got-next suspects start-over my-code code check code-language code-auto code-rules check-running
  check-progress check-cancel check-stage verdict-outdated verdict elsewhere copy-command command
  save-pack gallery gallery-list toast wasm
`
  .trim()
  .split(/\s+/);

test("each id of the first release names one element, also with the editor loaded", async ({
  page,
  open,
}) => {
  await open();
  await page.click("#tab-find");
  await page.waitForSelector(".prism-code-editor textarea#code");
  const lost = await page.evaluate(
    (ids) => ids.filter((id) => document.querySelectorAll(`#${id}`).length !== 1),
    RELEASED_IDS,
  );
  expect(lost).toEqual([]);
});
