// Ways to drive the "Find my bug" tab.
import { reveal } from "./page.mjs";

export const namedOn = (page) =>
  page.locator("[data-mistake]").evaluateAll((cards) => cards.map((card) => card.dataset.mistake));

async function verdictOn(page) {
  await page.waitForSelector("#verdict:not(:empty)", { state: "attached", timeout: 120_000 });
  return page.getAttribute("#verdict", "data-verdict");
}

// Waits for the verdict, and for the finding and the fix if they are to come.
export async function settled(page) {
  await verdictOn(page);
  await page.waitForSelector("#check-running", { state: "hidden", timeout: 120_000 });
  return verdictOn(page);
}

// Leaves the search for a fix running, which may take 25 s to give up.
export async function checkToVerdict(page, source, button = "#check") {
  await (await reveal(page, "#code")).fill(source);
  await page.click(button);
  return verdictOn(page);
}

export async function check(page, source, button) {
  await checkToVerdict(page, source, button);
  return settled(page);
}

export const findingOn = (page) =>
  page.locator("#finding").evaluate((node) => ({ ...node.dataset }));

export const lineWith = (source, text) =>
  source.split("\n").findIndex((line) => line.includes(text)) + 1;
