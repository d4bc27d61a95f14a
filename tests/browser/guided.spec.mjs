// The guided check and the known mistakes, which need nothing beside the one file.
import { spawnSync } from "node:child_process";
import { strFromU8, unzipSync } from "fflate";
import { pageFileUrl, snakescope } from "../support/build.mjs";
import { LINK_1, LINK_3, SAMPLE_3 } from "../support/games.mjs";
import {
  COLOURS,
  cellsWith,
  downloadFrom,
  expect,
  PHONE,
  pictureOf,
  reveal,
  test,
} from "./page.mjs";
import { program } from "./programs/programs.mjs";
import { namedOn } from "./workspace.mjs";

const printedBy = (name, input) =>
  spawnSync("python3", ["-c", program(name, "python")], { input, encoding: "utf8" }).stdout.trim();

// Answers each follow-up input as the program does, and gives the number of inputs.
async function answerAll(page, name) {
  await page.waitForSelector("#follow-up");
  let answered = 1;
  while (await page.isVisible("#follow-up")) {
    await page.fill("#got-next", printedBy(name, await page.textContent("#follow-up-input")));
    await page.keyboard.press("Enter");
    await expect(page.locator("#clues button")).toHaveCount(++answered);
  }
  return answered;
}

test("my answer is judged as I type, with the CLI's candidates", async ({ page, open }) => {
  await open(LINK_3);
  await reveal(page, "#got");
  for (const [got, words] of [
    ["13", "Right"],
    ["1x", "number alone"],
    ["777", "No known mistake"],
  ]) {
    await page.fill("#got", got);
    await expect(page.locator("#got-verdict")).toContainText(words);
    expect(await namedOn(page)).toEqual([]);
  }
  await page.fill("#got", "21");
  const { mistakes } = JSON.parse(snakescope(["why", "--got", "21", "--json"], SAMPLE_3));
  expect(mistakes).toEqual(expect.arrayContaining(["tail-first", "no-body-check"]));
  await expect.poll(() => namedOn(page)).toEqual(mistakes);
});

test("my answer is not silently taken for another input's", async ({ page, open }) => {
  await open(LINK_3);
  await reveal(page, "#got");
  await page.fill("#got", "13");
  await page.fill("#input", SAMPLE_3.replace("11 D", "11 L"));
  await expect(page.locator("#got")).toHaveValue("13");
  await expect(page.locator("#got-outdated")).toContainText("input has changed");
  await page.fill("#got", "12");
  await expect(page.locator("#got-outdated")).toBeEmpty();
  await (await reveal(page, "#examples")).selectOption({ label: "Sample 2" });
  await expect(page.locator("#got")).toHaveValue("");
  await expect(page.locator("#got-verdict")).toBeEmpty();
});

test("follow-up inputs narrow the candidates to one, offline", async ({ page, open }) => {
  await open(LINK_3, pageFileUrl);
  await (await reveal(page, "#got")).fill("21");
  await page.click("[data-mistake=no-body-check]");
  await expect(page.locator("#mistaken-board")).toBeVisible();
  await answerAll(page, "tail-first");
  expect(await namedOn(page)).toEqual(["tail-first"]);
  await expect(page.locator("#got-verdict")).toContainText("likely");
  await expect(page.locator("#mistaken-board")).toBeHidden();
});

test("a lone match is only a possibility, and another input can rule it out", async ({
  page,
  open,
}) => {
  await open(LINK_1);
  await (await reveal(page, "#got")).fill("4");
  await expect(page.locator("#got-verdict")).toContainText("may be");
  expect(await namedOn(page)).toContain("left-right-swapped");
  await answerAll(page, "right");
  expect(await namedOn(page)).toEqual([]);
});

test("a right answer leads on to inputs that catch a program which passes the samples", async ({
  page,
  open,
}) => {
  await open(LINK_3);
  await (await reveal(page, "#got")).fill("13");
  await answerAll(page, "start-not-body");
  expect(await namedOn(page)).toEqual(["start-not-body"]);

  await page.click("#start-over");
  await expect(page.locator("#clues button")).toHaveCount(0);
  const answered = await answerAll(page, "right");
  expect(answered).toBeGreaterThan(10);
  await expect(page.locator("#got-verdict")).toContainText(`Right on all ${answered} inputs.`);
});

test("an answer may be a crash, and can be corrected", async ({ page, open }) => {
  await open(LINK_3);
  await (await reveal(page, "#got")).fill("13");
  await page.waitForSelector("#follow-up");
  const input = await page.textContent("#follow-up-input");
  await page.locator("#follow-up").getByRole("button", { name: "Crashed" }).click();
  await expect(page.locator("#got-verdict")).toContainText("Wrong on input 2");

  await page.getByRole("button", { name: "Input 2" }).click();
  await expect(page.locator("#input")).toHaveValue(input);
  await page.keyboard.type(printedBy("right", input));
  await expect(page.locator("#got-verdict")).toHaveText("✓ Right on all 2 inputs so far.");

  await page.getByRole("button", { name: "Input 1" }).click();
  await page.keyboard.press("Backspace");
  await page.keyboard.type("21");
  await expect(page.locator("#got-verdict")).toContainText("Wrong on input 1");
});

test("answers outlive a second Enter and a reload", async ({ page, open }) => {
  await open(LINK_3);
  await (await reveal(page, "#got")).fill("13");
  await page.fill("#got-next", "777");
  await page.keyboard.press("Enter");
  await expect(page.locator("#got-verdict")).toBeFocused();
  await page.keyboard.press("Enter");
  await page.reload();
  await expect(page.locator("#clues button")).toHaveText(["Input 1 ✓ 13", "Input 2 ✗ 777"]);
  await expect(page.locator("#got")).toHaveValue("13");

  await page.selectOption("#code-rules", "codetree");
  await expect(page.locator("#input")).toHaveValue(/^4 3 6\n/);
});

test("a mistake plays beside the true game from where they part, and has a link", async ({
  page,
  open,
}) => {
  await open(LINK_3);
  await reveal(page, "#got");
  await page.fill("#got", "21");
  await page.click("[data-mistake=tail-first]");
  await expect(page).toHaveURL(/&t=13&mistake=tail-first$/);
  await page.reload();
  await expect(page.locator("#mistake-text")).toContainText("Fix:");
  await expect(page.locator("#mistaken-title")).toContainText("21");
  expect(cellsWith(await pictureOf(page), 10, COLOURS.crash)).toEqual(["1,8"]);
  const mistaken = await pictureOf(page, "mistaken-board");
  expect(cellsWith(mistaken, 10, COLOURS.crash)).toEqual([]);
  const tinted = COLOURS.floor.map((value, at) => 0.8 * value + 0.2 * COLOURS.focus[at]);
  expect(cellsWith(mistaken, 10, tinted, 2)).toEqual(["1,8"]);

  await page.keyboard.press("End");
  await expect(page.locator("#tick")).toHaveValue("21");
  expect(cellsWith(await pictureOf(page, "mistaken-board"), 10, COLOURS.crash)).toContain("1,0");
  await page.click("#close-comparison");
  await expect(page.locator("#mistaken-board")).toBeHidden();
  await expect(page.locator("#tick")).toHaveValue("13");
});

for (const [rules, link] of [
  ["3190", LINK_3],
  ["codetree", "#v=1&p=codetree&n=3&a=&m=R2"],
]) {
  test(`each mistake of ${rules} can be browsed on an example where it matters`, async ({
    page,
    open,
  }) => {
    await open(link);
    await reveal(page, "#gallery-list");
    await page.locator("[data-example]").first().waitFor();
    for (const item of await page.locator("[data-example]").all()) {
      await item.click();
      await expect(page.locator("#mistake-name")).toHaveText(await item.textContent());
      await expect(page.locator("#departure")).toContainText(
        `second ${await page.inputValue("#tick")}`,
      );
      await expect(page.locator("#mistaken-title")).not.toHaveText(
        new RegExp(` ${await page.textContent("#answer")}$`),
      );
    }
  });
}

test("a page opened as a file leads from Check to the guided check and the test pack", async ({
  page,
  open,
}) => {
  await open("#v=1&p=codetree&n=3&a=&m=R2", pageFileUrl);
  await (await reveal(page, "#code")).fill("import java.util.*;\npublic class Main {}");
  await page.click("#check");
  await expect(page.locator("#verdict")).toContainText("opened as a file");
  await expect(page.locator("#got")).toBeVisible();
  await expect(page.locator("#command")).toHaveText("snakescope check Main.java --rules codetree");

  const files = unzipSync(await downloadFrom(page, "#save-pack"));
  const names = Object.keys(files).filter((name) => name.endsWith(".in"));
  expect(names).toHaveLength(100);
  const last = names.at(-1);
  expect(snakescope(["solve"], strFromU8(files[last]))).toBe(
    strFromU8(files[last.replace(".in", ".out")]),
  );
  expect(strFromU8(files["README.txt"])).toContain(".out file");
});

test("another language is sent to the guided check, not run as a wrong one", async ({
  page,
  open,
}) => {
  await page.setViewportSize(PHONE);
  await open();
  await (await reveal(page, "#code")).fill("import java.util.*\nfun main() { println(readln()) }");
  await page.click("#check");
  await expect(page.locator("#verdict")).toContainText("cannot run this language");
  await page.click("#use-guided");
  await expect(page.locator("#got")).toBeInViewport();
});
