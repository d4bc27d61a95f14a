// Solutions as people hold them: posts, notebooks and zips, and those written for CodeTree.
import { strToU8, zipSync } from "fflate";
import { expect, test } from "./page.mjs";
import { program } from "./programs/programs.mjs";
import { check, settled } from "./workspace.mjs";

const RIGHT = program("right", "javascript");
const WRONG = program("tail-first", "javascript");
const CODETREE = `const lines = require("fs").readFileSync(0, "utf8").split("\\n");
const [n, m, k] = lines[0].split(" ").map(Number);
const ways = { U: [-1, 0] };
console.log(n + m + k);
`;

const openFile = (page, name, content) =>
  page.setInputFiles("#code-files", { name, mimeType: "", buffer: Buffer.from(content) });

test("the user chooses among the programs of a post", async ({ page, open }) => {
  await open();
  await page.click("#tab-find");
  await openFile(
    page,
    "a.md",
    `## <b>틀린\n\`\`\`\n${WRONG}\`\`\`\n## 고친\n\`\`\`\n${RIGHT}\`\`\``,
  );
  const choices = page.locator("#code-programs button");
  await expect(choices).toHaveText(["1. <b>틀린", "2. 고친"]);
  await choices.first().click();
  await expect(page.locator("#code")).toHaveValue(WRONG);
  await page.click("#check");
  expect(await settled(page)).toBe("wrong");
  await choices.last().click();
  await expect(page.locator("#verdict")).toHaveAttribute("data-verdict", "pass", {
    timeout: 60_000,
  });
  await expect(page.locator("#verdict")).toContainText("The slowest case took");

  await openFile(
    page,
    "a.ipynb",
    JSON.stringify({ cells: [{ cell_type: "code", source: "print(9)" }] }),
  );
  await expect(page.locator("#code")).toHaveValue("print(9)\n");
  await expect(page.locator("#code-programs")).toBeHidden();
});

test("the page switches to CodeTree unless the user chose", async ({ page, open }) => {
  await open();
  expect(await check(page, CODETREE)).toBe("wrong");
  await expect(page.locator("#code-rules")).toHaveValue("codetree");
  await expect(page.locator("#code-note")).toContainText("CodeTree");

  await page.selectOption("#code-rules", "3190");
  await check(page, CODETREE);
  await expect(page.locator("#code-rules")).toHaveValue("3190");
  await expect(page.getByRole("button", { name: /^Check as CodeTree/ })).toBeVisible();
  await expect(page.locator("#finding")).not.toHaveAttribute("data-line");
});

test("a zip is a folder: each row has its rule set, and no file goes unmentioned", async ({
  page,
  open,
}) => {
  await open();
  await page.click("#tab-find");
  const inner = zipSync({ "b.js": strToU8(CODETREE) });
  const files = {
    "가영/a.js": RIGHT,
    "Main.kt": "fun main() {}",
    "README.md": "# 뱀",
    "a.png": "",
  };
  const entries = Object.entries(files).map(([name, text]) => [name, strToU8(text)]);
  await openFile(page, "all.zip", zipSync({ ...Object.fromEntries(entries), "in.zip": inner }));
  await expect(page.locator("#group tr[data-verdict]")).toHaveCount(2, { timeout: 60_000 });
  const rows = page.locator("#group tbody tr");
  await expect(rows.filter({ hasText: "in.zip/b.js" })).toContainText("CodeTree");
  await expect(rows.filter({ hasText: "가영/a.js" })).toHaveAttribute("data-verdict", "pass");
  await expect(rows.filter({ hasText: "Main.kt" })).toContainText("cannot run this language");
  await expect(page.locator("#group")).toContainText("all.zip/README.md, all.zip/a.png");
});
