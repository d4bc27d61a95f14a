// Solutions from files: one, or a study group's.
import { SAMPLE_3 } from "../support/games.mjs";
import { clipboardOf, expect, reveal, test } from "./page.mjs";
import { program } from "./programs/programs.mjs";
import { check, namedOn, settled } from "./workspace.mjs";

async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((given) => {
    const transfer = new DataTransfer();
    for (const [name, text] of given) transfer.items.add(new File([text], name));
    return transfer;
  }, Object.entries(files));
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

test("each dropped solution gets a row that opens its diagnosis", async ({ page, open }) => {
  await open();
  const input = await page.inputValue("#input");
  await drop(page, {
    "<b>가영.js": program("tail-first", "javascript"),
    "나래.js": program("right", "javascript"),
    "다온.js": "const n = ;",
    "라온.js": "\0\0\0",
  });
  const rows = page.locator("#group tbody tr");
  await expect(page.locator("#group tr[data-verdict]")).toHaveCount(3, { timeout: 60_000 });
  await expect(rows).toHaveText([
    /^<b>가영.jsWrong answer.*tail.*\d \/ \d/i,
    /^나래.jsPassed$/,
    /^다온.jsCompile error.*Unexpected token/,
    /^라온.js.*라온.js/,
  ]);
  await expect(page.locator("#input")).toHaveValue(input);

  await rows.first().getByRole("button").click();
  expect(await settled(page)).toBe("wrong");
  expect(await namedOn(page)).toEqual(["tail-first"]);
  await expect(page.locator("#code")).toHaveValue(program("tail-first", "javascript"));
  await expect(page.locator("#finding")).toHaveAttribute("data-line");
  await page.click("#present");
  await expect(page.locator("#whose")).toBeInViewport();
  await expect(page.locator("#whose")).toHaveText("<b>가영.js");
  await page.keyboard.press("Escape");

  await check(page, program("right", "javascript"));
  await expect(rows.first()).toHaveText("<b>가영.jsPassed (edited)");
  await check(page, "console.log(0)");
  await page.reload();
  await expect(page.locator("#group-totals")).toContainText("Passed 2");
  await expect(rows.first()).toHaveText("<b>가영.jsPassed (edited)");
});

test("a class fills the tab, and can be sorted, made anonymous and copied", async ({
  page,
  open,
}) => {
  await open();
  const others = Array.from({ length: 17 }, (_, index) => [`z${index}.js`, "\0"]);
  await drop(page, {
    "=a.js": "const n = ;",
    "b.js": program("start-not-body", "javascript"),
    "c|.js": program("tail-first", "javascript"),
    "d.js": program("tail-first", "javascript"),
    ...Object.fromEntries(others),
  });
  await expect(page.locator("#group tr[data-verdict]")).toHaveCount(4, { timeout: 60_000 });
  await expect(page.locator("#group tbody tr").nth(13)).toBeInViewport({ ratio: 1 });
  await expect(page.locator("#diagnosis")).toBeHidden();
  await expect(page.locator("#group-totals")).toHaveText(
    /^Wrong answer 3Compile error 1.*tail.*\(2\)/,
  );

  const firstNames = async () =>
    (await page.locator("#group tbody th").allTextContents()).slice(0, 4);
  await expect(page.locator("#group tbody th").nth(6)).toHaveText("z2.js");
  await page.click("#group-by-verdict");
  await expect.poll(firstNames).toEqual(["b.js", "c|.js", "d.js", "=a.js"]);
  await page.click("#group-by-mistake");
  await expect.poll(firstNames).toEqual(["c|.js", "d.js", "b.js", "=a.js"]);
  await page.click("#group-csv");
  expect(await clipboardOf(page)).toContain("\n'=a.js,Compile error,");
  await page.click("#group-markdown");
  expect(await clipboardOf(page)).toContain("\n| c\\|.js | Wrong answer |");

  await page.click("#group-names");
  await expect(page.locator("#group-names")).toHaveAttribute("aria-pressed", "true");
  expect(await page.innerHTML("#group")).not.toContain(".js");
  await page.click("#group-markdown");
  expect(await clipboardOf(page)).not.toContain(".js");
});

test("one file goes into the editor, or into the input box if it is an input", async ({
  page,
  open,
}) => {
  await open();
  await reveal(page, "#code");
  // "# 뱀" as CP949, with Windows line breaks.
  const buffer = Buffer.concat([
    Buffer.from([0x23, 0x20, 0xb9, 0xec]),
    Buffer.from("\r\nprint(input())\r\n"),
  ]);
  await page.setInputFiles("#code-files", { name: "뱀.py", mimeType: "text/plain", buffer });
  await expect(page.locator("#code")).toHaveValue("# 뱀\nprint(input())\n");
  await drop(page, { "input.txt": SAMPLE_3 });
  await expect(page.locator("#answer")).toHaveText("13");
  await expect(page.locator("#code")).toHaveValue("# 뱀\nprint(input())\n");
});
