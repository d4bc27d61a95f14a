// A second, phase by phase, beside the code.
import { LINK_1, LINK_3 } from "../support/games.mjs";
import { COLOURS, cellsWith, clipboardOf, expect, PHONE, pictureOf, test } from "./page.mjs";

const currentPhase = (page) => page.locator("#listing [aria-current]");

test("a second unfolds in five phases, forwards and backwards", async ({ page, open }) => {
  const phases = [
    ["advance", "move right, from (1,3) to (1,4)", "1,4"],
    ["collide", "(1,4) is neither wall nor snake", "1,4"],
    ["eat", "enters (1,4)", "1,4"],
    ["tail", "the tail at (1,3) is removed", "1,3"],
    ["turn", "turns from right to down", "1,4"],
  ];
  const expectPhase = async ([name, words, cell]) => {
    await expect(currentPhase(page)).toHaveAttribute("data-phase", name);
    await expect(page.locator("#caption")).toContainText(words);
    expect(cellsWith(await pictureOf(page), 6, COLOURS.focus)).toEqual([cell]);
  };
  await open(`${LINK_1}&t=2`);
  await page.keyboard.press("p");
  for (const phase of phases) {
    await page.keyboard.press("ArrowRight");
    await expectPhase(phase);
  }
  for (const phase of phases.slice(0, -1).reverse()) {
    await page.keyboard.press("ArrowLeft");
    await expectPhase(phase);
  }
  await expect(page).toHaveURL(/&t=3&phase=advance$/);
});

test("a link points at a phase, in the rule set's own order and any listing", async ({
  page,
  open,
}) => {
  await open("#v=1&p=codetree&n=3&a=&m=R2D2&t=3&phase=tail");
  await expect(page.locator("#phase-list button")).toHaveText([
    "1 Turn",
    "2 Advance",
    "3 Tail",
    "4 Collide",
    "5 Eat",
  ]);
  for (const [language, word] of [
    ["py", "pop("],
    ["cpp", "pop_back"],
    ["java", "Last("],
  ]) {
    await page.selectOption("#listing-language", language);
    await expect(currentPhase(page)).toContainText(word);
  }
});

test("the crash cuts its second short", async ({ page, open }) => {
  await open(`${LINK_3}&t=13&phase=turn`);
  await expect(currentPhase(page)).toHaveAttribute("data-phase", "collide");
  await expect(page.locator("#caption")).toContainText("own tail");
  await expect(page.locator("#phase-list [aria-disabled]")).toHaveText([
    "3 Eat",
    "4 Tail",
    "5 Turn",
  ]);
  await expect(page.locator("#listing [aria-disabled]")).toHaveCount(3);
  await page.keyboard.press("[");
  await expect(page.locator("#phases [aria-disabled]")).toHaveCount(0);
});

test("a jump marks the second's last phase, and stepping back skips none", async ({
  page,
  open,
}) => {
  await open(LINK_3);
  await page.click("#by-phase");
  for (const [key, second, phase] of [
    ["End", 13, "collide"],
    ["ArrowLeft", 13, "advance"],
    ["ArrowLeft", 12, "turn"],
    ["[", 11, "turn"],
    ["ArrowLeft", 11, "tail"],
  ]) {
    await page.keyboard.press(key);
    await expect(page.locator("#tick")).toHaveValue(String(second));
    await expect(currentPhase(page)).toHaveAttribute("data-phase", phase);
  }
  await page.click("#by-second");
  await expect(page).toHaveURL(/&t=11$/);
});

test("the code counts from 0 when the sentences do", async ({ page, open }) => {
  await open(`${LINK_3}&t=4&phase=collide`);
  await expect(currentPhase(page)).toContainText("1 <= r <= n");
  await page.click("#zero-based");
  await expect(page.locator("#caption")).toContainText("(0,4) is neither");
  await expect(currentPhase(page)).toContainText("0 <= r < n");
  await page.click("#copy-listing");
  expect(await clipboardOf(page)).toContain("snake = deque([(0, 0)])\nbody = {(0, 0)}\n");
});

test("the phase's lines stay in view beside the deque, and next to a phone's board", async ({
  page,
  open,
}) => {
  await open(`${LINK_3}&t=8&phase=turn`);
  await expect(currentPhase(page)).toBeInViewport({ ratio: 0.9 });
  await expect(page.locator("#deque")).toBeInViewport({ ratio: 1 });
  await page.setViewportSize(PHONE);
  await page.locator("#stage").evaluate((stage) => stage.scrollIntoView());
  await page.keyboard.press("ArrowLeft");
  await expect(currentPhase(page)).toBeInViewport({ ratio: 0.9 });
  for (const id of ["board", "play", "deque"]) {
    await expect(page.locator(`#${id}`)).toBeInViewport({ ratio: 0.98 });
  }
});
