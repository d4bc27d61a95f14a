// Errors, messy pastes, files, huge inputs and the draft.
import { LINK_1, LINK_3, lines, SAMPLE_1, SAMPLE_2, SAMPLE_3, sweep } from "../support/games.mjs";
import { clipboardOf, expand, expect, test } from "./page.mjs";

const selectionOf = (page) =>
  page.locator("#input").evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));

const fileOf = (buffer) => ({ name: "case.txt", mimeType: "text/plain", buffer });

test("an error names line and cause, selects its spot after Hangul, and keeps the text", async ({
  page,
  open,
}) => {
  const text = `반례 🐍\n${lines("5/1/0 2/1/3 D")}`;
  await open();
  await page.fill("#input", text);
  await expect(page.locator("#answer")).toHaveText("");
  await expect(page.locator("#message")).toContainText("cells count from 1");
  await page.getByRole("button", { name: "Line 4" }).click();
  expect(await selectionOf(page)).toBe("0 2");
  await page.reload();
  await expect(page.locator("#input")).toHaveValue(text);
});

test("markup in the input stays text", async ({ page, open }) => {
  await open();
  await page.fill("#input", `see <img src=x>\n${SAMPLE_1}`);
  await expand(page, "notes");
  await expect(page.locator("#note-list")).toContainText("<img src=x>");
  await expect(page.locator("main img")).toHaveCount(0);
});

test("several cases are listed with their answers, a broken one among them", async ({
  page,
  open,
}) => {
  await open();
  await page.fill("#input", `${SAMPLE_1}답: 9\n\n${lines("5/1/9 9/1/2 D")}\n${SAMPLE_3}=> 21`);
  const cases = page.locator("#cases button");
  await expect(cases).toHaveText([
    "Case 1 → 9 ✓ agrees",
    "Case 2 error",
    "Case 3 → 13 ≠ stated 21",
  ]);
  await expect(page.locator("#message")).toContainText("Line 14");
  await cases.nth(2).click();
  await expect(page.locator("#answer")).toHaveText("13");
  await expect(page.locator("#stated")).toContainText("Differs");
  await page.reload();
  await expect(page.locator("#answer")).toHaveText("13");
});

test("clean input is copied in exact judge format", async ({ page, open }) => {
  await open();
  await page.fill("#input", String.raw`data = "6\n3\n3 4\n2 5\n5 3\n3\n3 r\n17 D\n15 L"`);
  await expect(page.locator("#message")).toContainText("out of order");
  await page.click("#copy-clean");
  await expect.poll(() => clipboardOf(page)).toBe(SAMPLE_1);
});

test("the rule set goes by shape, and can be forced", async ({ page, open }) => {
  await open();
  await page.fill("#input", "3 0 2 R 2 D 2");
  await expect(page.locator("#message")).toContainText("codetree");
  await page.selectOption("#rules", "codetree");
  await expect(page.locator("#answer")).toHaveText("4");
  await expect(page.locator("#rule-gist")).toContainText("D goes down");
});

const windowsText = `입력\n${SAMPLE_2}`.replaceAll("\n", "\r\n");
for (const [encoding, buffer] of Object.entries({
  "UTF-8": Buffer.from(`\ufeff${windowsText}`),
  "UTF-16LE": Buffer.from(`\ufeff${windowsText}`, "utf16le"),
  "UTF-16BE": Buffer.from(`\ufeff${windowsText}`, "utf16le").swap16(),
  CP949: Buffer.from(windowsText.replace("입력", "\xc0\xd4\xb7\xc2"), "latin1"),
})) {
  test(`a file in ${encoding} opens`, async ({ page, open }) => {
    await open();
    await page.setInputFiles("#file", fileOf(buffer));
    await expect(page.locator("#answer")).toHaveText("21");
    await expect(page.locator("#input")).toHaveValue(`입력\n${SAMPLE_2}`);
  });
}

test("a dropped file opens, and the draft before it can be restored", async ({ page, open }) => {
  await open();
  await page.fill("#input", `# mine\n${SAMPLE_2}`);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "case.txt"));
    return transfer;
  }, SAMPLE_3);
  await page.dispatchEvent("#board", "drop", { dataTransfer });
  await expect(page.locator("#answer")).toHaveText("13");
  await page.click("#recover");
  await expect(page.locator("#input")).toHaveValue(`# mine\n${SAMPLE_2}`);
});

test("a huge paste stays out of the box and the address, and survives a reload", async ({
  page,
  open,
}) => {
  await open();
  await page.evaluate((text) => navigator.clipboard.writeText(text), sweep(1000, 100));
  await page.focus("#input");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+v");
  await expect(page.locator("#answer")).toHaveText("100000");
  await expect(page.locator("#input")).toHaveValue("");
  await expect(page.locator("#summary")).toContainText("large input");
  await expect(page).not.toHaveURL(/#/);
  await page.reload();
  await expect(page.locator("#answer")).toHaveText("100000");
});

test("a text past the limit is refused by name", async ({ page, open }) => {
  await open();
  await page.setInputFiles("#file", fileOf(Buffer.alloc(4 * 2 ** 20 + 1, "1 ")));
  await expect(page.locator("#message")).toContainText("4 MiB");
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

// What release 1.0 wrote. Later releases must open it whole.
test("storage of version 1 opens", async ({ page, open }) => {
  await page.addInitScript(() => {
    localStorage.setItem(
      "snakescope.v1.draft",
      '{"text":"3 0 1 R 2\\n3 0 2 R 2 D 2","rules":"codetree","caseIndex":1,"stamp":"k3x9:4"}',
    );
    localStorage.setItem(
      "snakescope.v1.earlier-draft",
      '{"text":"2 0 1 1 D","rules":"","caseIndex":0,"stamp":"k3x9:1"}',
    );
    localStorage.setItem(
      "snakescope.v1.settings",
      '{"language":"ko","theme":"dark","isZeroBased":true,"showsTrail":true,"listing":"java"}',
    );
    localStorage.setItem("snakescope.v1.code", '{"source":"print(9)","language":"python"}');
  });
  await open();
  await expect(page.locator("#answer")).toHaveText("4");
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator("#deque")).toHaveText("(0,0)");
  await expect(page.locator("#trail")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator("#listing-language")).toHaveValue("java");
  await expect(page.locator("#code")).toHaveValue("print(9)");
  await expect(page.locator("#code-language")).toHaveValue("python");
  await page.click("#recover");
  await expect(page.locator("#answer")).toHaveText("3");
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
});

test("a cleared box is empty, not in error", async ({ page, open }) => {
  await open();
  await page.click("#clear");
  await expect(page.locator("#message")).toContainText("empty");
  await expect(page.locator("#message .error")).toHaveCount(0);
  await expect(page.locator("#input")).toHaveAttribute("aria-invalid", "false");
});
