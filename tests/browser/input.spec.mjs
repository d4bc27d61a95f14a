// Errors, messy pastes, files and huge inputs.
import { LINK_1, lines, SAMPLE_1, SAMPLE_2, SAMPLE_3, sweep } from "../support/games.mjs";
import { clipboardOf, expand, expect, press, reveal, test } from "./page.mjs";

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
    "Case 1 → 9 ✓ matches",
    "Case 2 error",
    "Case 3 → 13 ≠ 21 in the text",
  ]);
  await expect(page.locator("#message")).toContainText("Case 2, line 14");
  await cases.nth(2).click();
  await expect(page.locator("#answer")).toHaveText("13");
  await expect(page.locator("#stated")).toContainText("21");
  await page.reload();
  await expect(page.locator("#answer")).toHaveText("13");
});

test("clean input is copied in exact judge format", async ({ page, open }) => {
  await open();
  await page.fill("#input", String.raw`data = "6\n3\n3 4\n2 5\n5 3\n3\n3 r\n17 D\n15 L"`);
  await expect(page.locator("#message")).toContainText("out of order");
  await press(page, "#copy-clean");
  await expect.poll(() => clipboardOf(page)).toBe(SAMPLE_1);
});

test("the rule set goes by shape, and can be forced", async ({ page, open }) => {
  await open();
  await page.fill("#input", "3 0 2 R 2 D 2");
  await expect(page.locator("#message")).toContainText("codetree");
  await (await reveal(page, "#rules")).selectOption("codetree");
  await expect(page.locator("#answer")).toHaveText("4");
  await page.click("#rules-forced");
  await expect(page.locator("#answer")).toHaveText("");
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

test("the first of two dropped files opens, and the other is named", async ({ page, open }) => {
  await open();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    for (const name of ["first.txt", "second.txt"]) transfer.items.add(new File([text], name));
    return transfer;
  }, SAMPLE_3);
  await page.dispatchEvent("#board", "drop", { dataTransfer });
  await expect(page.locator("#answer")).toHaveText("13");
  await expect(page.locator("#message .warning")).toContainText("second.txt");
});

test("a binary file is refused, and the text stays", async ({ page, open }) => {
  await open();
  await page.fill("#input", SAMPLE_2);
  await page.setInputFiles("#file", fileOf(Buffer.from("89504e470d0a1a0a0000000d", "hex")));
  await expect(page.locator("#message .error")).toContainText("“case.txt” is not a text file");
  await expect(page.locator("#input")).toHaveValue(SAMPLE_2);
  await expect(page.locator("#input")).toHaveAttribute("aria-invalid", "false");
});

test("a forced rule set does not outlive Clear or a new file", async ({ page, open }) => {
  const force = async () => (await reveal(page, "#rules")).selectOption("codetree");
  await open();
  await force();
  await page.setInputFiles("#file", fileOf(Buffer.from(SAMPLE_2)));
  await expect(page.locator("#answer")).toHaveText("21");
  await force();
  await page.click("#clear");
  await page.fill("#input", SAMPLE_3);
  await expect(page.locator("#answer")).toHaveText("13");
});

test("a warning in another case is in view, with its line said once", async ({ page, open }) => {
  await open();
  await page.fill("#input", `${SAMPLE_1}\n${lines("6/0/2/5 D/3 L")}`);
  const warning = page.locator("#message .warning");
  await expect(warning).toBeVisible();
  await expect(warning).toContainText(/Case 2, line 15 .*out of order/);
  expect((await warning.textContent()).match(/line \d+/gi)).toHaveLength(1);
});

test("the list says what becomes of each apple and turn, and jumps there", async ({
  page,
  open,
}) => {
  const [apples, turns] = [page.locator("#apples-list span"), page.locator("#orders-list span")];
  await open(`${LINK_1}&t=4`);
  await expand(page, "events");
  await expect(apples).toHaveText(["at second 5", "never eaten", "never eaten"]);
  await expect(turns).toHaveText(["✓ done at second 3", "never happens", "never happens"]);
  await apples.first().click();
  await expect(page.locator("#tick")).toHaveValue("5");
  await expect(apples.first()).toHaveText("✓ eaten at second 5");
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
  await expect(page.locator("#summary")).toContainText("too large to show");
  await expect(page).not.toHaveURL(/#/);
  await page.reload();
  await expect(page.locator("#answer")).toHaveText("100000");
});

test("a text past the limit is refused by name", async ({ page, open }) => {
  await open();
  await page.setInputFiles("#file", fileOf(Buffer.alloc(4 * 2 ** 20 + 1, "1 ")));
  await expect(page.locator("#message")).toContainText("4 MiB");
});

test("a cleared box is empty, not in error", async ({ page, open }) => {
  await open();
  await page.click("#clear");
  await expect(page.locator("#message")).toContainText("empty");
  await expect(page.locator("#message .error")).toHaveCount(0);
  await expect(page.locator("#input")).toHaveAttribute("aria-invalid", "false");
});
