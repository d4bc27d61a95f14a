// Ways to drive the "Find my bug" tab.
import { reveal } from "./page.mjs";

export const namedOn = (page) =>
  page.locator("[data-mistake]").evaluateAll((cards) => cards.map((card) => card.dataset.mistake));

// Waits for the verdict, and for the finding if one is to come.
export async function settled(page) {
  await page.waitForSelector("#verdict:not(:empty)", { state: "attached", timeout: 120_000 });
  await page.waitForSelector("#check-running", { state: "hidden", timeout: 120_000 });
  return page.getAttribute("#verdict", "data-verdict");
}

export async function check(page, source, button = "#check") {
  await (await reveal(page, "#code")).fill(source);
  await page.click(button);
  return settled(page);
}

export const findingOn = (page) =>
  page.locator("#finding").evaluate((node) => ({ ...node.dataset }));

export const lineWith = (source, text) =>
  source.split("\n").findIndex((line) => line.includes(text)) + 1;
