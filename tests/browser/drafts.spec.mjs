// No way of replacing an input loses it. tests/unit/history.test.mjs has the model's own tests.
import { readFileSync } from "node:fs";
import { LINK_1, LINK_3, SAMPLE_1, SAMPLE_2, SAMPLE_3 } from "../support/games.mjs";
import { expand, expect, reveal, test } from "./page.mjs";

const MINE = `# mine\n${SAMPLE_2}`;

const openFile = async (page, text) => {
  const file = { name: "case.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
  await page.setInputFiles("#file", file);
  await expect(page.locator("#input")).toHaveValue(text);
};

async function chooseRecent(page, words) {
  await expand(page, "input-recent");
  await page.locator("#input-recent").getByText(words).click();
  await expect(page.locator("#input-recent")).not.toHaveAttribute("open");
}

async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+V");
}

const WAYS_TO_REPLACE = {
  "a link pasted over it": (page) => page.fill("#input", `https://example.org/${LINK_3}`),
  "an almost equal text pasted over it": (page) => page.fill("#input", `# mime\n${SAMPLE_2}`),
  "a paste over some of its lines": async (page) => {
    await page.locator("#input").evaluate((box) => box.setSelectionRange(0, 9));
    await paste(page, "# mime\n10");
  },
  "a wrong file, then the right one": async (page) => {
    await openFile(page, "shopping list");
    await openFile(page, SAMPLE_3);
  },
  "Clear, one key, Clear": async (page) => {
    await page.click("#clear");
    await page.keyboard.press("6");
    await page.click("#clear");
  },
};
for (const [way, replace] of Object.entries(WAYS_TO_REPLACE)) {
  test(`after ${way} and a reload, Recent has the draft`, async ({ page, open }) => {
    await open();
    await page.fill("#input", MINE);
    await replace(page);
    const replacement = await page.inputValue("#input");
    await page.reload();
    await expect(page.locator("#input")).toHaveValue(replacement);
    await chooseRecent(page, "# mine");
    await expect(page.locator("#input")).toHaveValue(MINE);
    await expect(page.locator("#answer")).toHaveText("21");
  });
}

test("each of two tabs keeps its text, and lists the other's", async ({ page, open, site }) => {
  const cases = `${SAMPLE_1}\n${SAMPLE_3}`;
  await open();
  await page.fill("#input", cases);
  const other = await page.context().newPage();
  await other.goto(site);
  await expect(other.locator("#input")).toHaveValue(cases);
  await page.press("#input", "ControlOrMeta+End");
  await page.keyboard.type("# mine");
  await other.locator("#cases button").nth(1).click();
  await page.reload();
  await expect(page.locator("#input")).toHaveValue(`${cases}# mine`);
  await chooseRecent(other, "# mine");
  await expect(other.locator("#input")).toHaveValue(`${cases}# mine`);
});

test("a tab's text outlasts another tab's edit and its Delete", async ({ page, open, site }) => {
  await open();
  await page.fill("#input", MINE);
  const other = await page.context().newPage();
  await other.goto(site);
  await other.press("#input", "Space");
  await page.reload();
  await expect(page.locator("#input")).toHaveValue(MINE);
  await expect(other.locator("#recover")).toBeVisible();
  other.once("dialog", (dialog) => dialog.accept());
  await chooseRecent(other, "Delete");
  await expect(other.locator("#recover")).toBeHidden();
  await expect(page.locator("#recover")).toBeHidden();
  await page.reload();
  await expect(page.locator("#input")).toHaveValue(MINE);
});

test("a game pasted into the sample replaces it, and a second one is added", async ({
  page,
  open,
}) => {
  await open();
  await page.click("#input");
  await paste(page, SAMPLE_2);
  await expect(page.locator("#input")).toHaveValue(SAMPLE_2);
  await paste(page, SAMPLE_3);
  await expect(page.locator("#input")).toHaveValue(SAMPLE_2 + SAMPLE_3);

  // As a phone's keyboard pastes.
  await open(LINK_1);
  await expect(page.locator("#answer")).toHaveText("9");
  await page.click("#input");
  await page.keyboard.insertText(`https://example.org/${LINK_3}`);
  await expect(page.locator("#answer")).toHaveText("13");
});

test("a link's language lasts through a reload, until another is chosen", async ({
  page,
  open,
}) => {
  await open(`${LINK_1}&lang=ko`);
  await page.click("#forward");
  await page.reload();
  await expect(page.locator("#tab-watch")).not.toHaveText(/^(Watch)?$/);
  await page.click("#language");
  await page.reload();
  await expect(page.locator("#tab-watch")).toHaveText("Watch");
});

for (const [change, make] of Object.entries({
  text: (page) => page.press("#input", "Space"),
  "rule set": async (page) => (await reveal(page, "#rules")).selectOption("3190"),
})) {
  test(`Back from a link whose ${change} was changed shows the whole draft`, async ({
    page,
    open,
  }) => {
    await open();
    await page.fill("#input", MINE);
    await open(LINK_3);
    await expect(page.locator("#input")).toHaveValue(SAMPLE_3);
    await make(page);
    const changed = await page.inputValue("#input");
    await page.goBack();
    await expect(page.locator("#input")).toHaveValue(MINE);
    await page.press("#input", "Space");
    await page.click("#recover");
    await expect(page.locator("#input")).toHaveValue(changed);
  });
}

test("the list can be deleted, which leaves the text shown", async ({ page, open }) => {
  await open();
  await page.fill("#input", MINE);
  await page.fill("#input", SAMPLE_3);
  page.once("dialog", (dialog) => dialog.accept());
  await chooseRecent(page, "Delete");
  await page.reload();
  await expect(page.locator("#input")).toHaveValue(SAMPLE_3);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("mine");
});

test("what release 1.0 stored opens whole", async ({ page, open }) => {
  const stored = readFileSync(new URL("../support/storage-1.0.json", import.meta.url), "utf8");
  await open();
  await page.evaluate((values) => Object.assign(localStorage, values), JSON.parse(stored));
  await page.goto("about:blank");
  await open();
  await expect(page.locator("#input")).toHaveValue("3 0 1\nR 2\n\n3 0 2\nR 2\nD 2\n");
  await expect(page.locator("#rules")).toHaveValue("codetree");
  await expect(page.locator("#answer")).toHaveText("4");
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator("#deque")).toHaveText("(0,0)");
  await expect(page.locator("#trail")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator("#listing-language")).toHaveValue("java");
  await page.click("#recover");
  await expect(page.locator("#input")).toHaveValue("# 내 반례 🐍\n2\n0\n1\n1 D\n");
  await expect(await reveal(page, "#code")).toHaveValue("# 풀이\nprint(9)\n");
  await expect(page.locator("#code-language")).toHaveValue("python");
});

test("a reload restores the draft exactly, at its second", async ({ page, open }) => {
  const messy = `'''  메모\n${SAMPLE_3}'''  \n\n`;
  await open();
  await page.fill("#input", messy);
  await page.fill("#tick", "7");
  await expect(page).toHaveURL(/&t=7$/);
  await page.reload();
  await expect(page.locator("#input")).toHaveValue(messy);
  await expect(page.locator("#tick")).toHaveValue("7");
});

test("someone's link leaves the draft recoverable, even once it is edited", async ({
  page,
  open,
}) => {
  const draft = `# mine\n${SAMPLE_2}`;
  await open();
  await page.fill("#input", draft);
  await page.goto("about:blank");
  await open(LINK_3);
  await expect(page.locator("#input")).toHaveValue(SAMPLE_3);
  await page.click("#recover");
  await expect(page.locator("#input")).toHaveValue(draft);
  await open(LINK_1);
  await expect(page.locator("#answer")).toHaveText("9");
  await page.fill("#input", `${SAMPLE_1} `);
  await page.click("#recover");
  await expect(page.locator("#input")).toHaveValue(draft);
});

test("without storage the page works, and says what a reload would lose", async ({
  page,
  open,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await open();
  await page.fill("#input", SAMPLE_2);
  await expect(page.locator("#answer")).toHaveText("21");
  await expect(page.locator("#message")).toContainText("could not save");
  await page.click("#clear");
  await page.click("#recover");
  await expect(page.locator("#input")).toHaveValue(SAMPLE_2);
});
