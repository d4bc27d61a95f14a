// "Why is my answer wrong?" and "Check my code", beside what the CLI says.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { pageFileUrl, snakescope } from "../support/build.mjs";
import { LINK_3, SAMPLE_3 } from "../support/games.mjs";
import { COLOURS, cellsWith, downloadFrom, expand, expect, pictureOf, test } from "./page.mjs";

const pathOf = (name) => fileURLToPath(new URL(`programs/${name}`, import.meta.url));
const sourceOf = (name) => readFileSync(pathOf(name), "utf8");
const namedOn = (page) =>
  page.locator("[data-mistake]").evaluateAll((cards) => cards.map((card) => card.dataset.mistake));

test("my answer is judged as I type, with the CLI's candidates", async ({ page, open }) => {
  await open(LINK_3);
  await expand(page, "my-answer");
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
  await expand(page, "my-answer");
  await page.fill("#got", "13");
  await page.fill("#input", SAMPLE_3.replace("11 D", "11 L"));
  await expect(page.locator("#got")).toHaveValue("13");
  await expect(page.locator("#got-outdated")).toContainText("input has changed");
  await page.fill("#got", "12");
  await expect(page.locator("#got-outdated")).toBeEmpty();
  await page.selectOption("#examples", { label: "Sample 2" });
  await expect(page.locator("#got")).toHaveValue("");
  await expect(page.locator("#got-verdict")).toBeEmpty();
});

test("follow-up inputs narrow the candidates to one, offline", async ({ page, open }) => {
  await open(LINK_3, pageFileUrl);
  await expand(page, "my-answer");
  await page.fill("#got", "21");
  await expect(page.locator("#follow-up")).toBeVisible();
  while (await page.isVisible("#follow-up")) {
    const before = await page.locator("[data-mistake]").count();
    const input = await page.textContent("#follow-up-input");
    const printed = spawnSync("python3", [pathOf("tail-first.py")], { input, encoding: "utf8" });
    await page.fill("#got-next", printed.stdout.trim());
    await page.keyboard.press("Enter");
    await expect(page.locator("[data-mistake]")).not.toHaveCount(before);
  }
  expect(await namedOn(page)).toEqual(["tail-first"]);
});

test("a mistake plays beside the true game from where they part, and has a link", async ({
  page,
  open,
}) => {
  await open(LINK_3);
  await expand(page, "my-answer");
  await page.fill("#got", "21");
  await page.click("[data-mistake=tail-first]");
  await expect(page).toHaveURL(/&t=13&mistake=tail-first$/);
  await page.reload();
  await expect(page.locator("#mistake-text")).toContainText("Fix:");
  await expect(page.locator("#mistaken-title")).toContainText("21");
  expect(cellsWith(await pictureOf(page), 10, COLOURS.crash)).toEqual(["1,8"]);
  const mistaken = await pictureOf(page, "mistaken-board");
  expect(cellsWith(mistaken, 10, COLOURS.crash)).toEqual([]);
  expect(cellsWith(mistaken, 10, COLOURS.focus, 20)).toEqual(["1,8"]);

  await page.keyboard.press("End");
  await expect(page.locator("#tick")).toHaveValue("21");
  expect(cellsWith(await pictureOf(page, "mistaken-board"), 10, COLOURS.crash)).toEqual(["1,0"]);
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
    await expand(page, "gallery");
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

async function check(page, source) {
  await page.fill("#code", source);
  await page.click("#check");
  await page.waitForSelector("#verdict[data-verdict]", { timeout: 90_000 });
  return page.getAttribute("#verdict", "data-verdict");
}

for (const [extension, cliExtension, crashLine] of [
  ["py", "py", 27],
  ["cjs", "js", 26],
]) {
  test(`the page and the CLI agree on .${cliExtension} programs`, async ({ page, open }, info) => {
    test.setTimeout(400_000);
    await open();
    await expand(page, "my-code");
    for (const [name, verdict, mistakes] of [
      ["right", "pass", []],
      ["tail-first", "wrong", ["tail-first"]],
      ["start-not-body", "wrong", ["start-not-body"]],
      ["endless", "timeout", []],
      ["crash", "crash", []],
    ]) {
      const source = sourceOf(`${name}.${extension}`);
      writeFileSync(info.outputPath(`solution.${cliExtension}`), source);
      const report = JSON.parse(
        snakescope(["check", "--json", info.outputPath(`solution.${cliExtension}`)]),
      );
      expect([report.verdict, report.mistakes]).toEqual([verdict, mistakes]);
      expect([await check(page, source), await namedOn(page)]).toEqual([verdict, mistakes]);
      if (verdict === "pass") await expect(page.locator("#verdict")).toContainText("300 cases");
      else await expect(page.locator("#input")).toHaveValue(report.input);
      expect(page.url()).toMatch(
        /#v=1&n=\d+&a=[\d.-]*&m=\w+(&t=\d+)?(&mistake=[a-z-]+)?(&variant=\d+)?$/,
      );
    }
    await page.getByRole("button", { name: /Show line \d+/ }).click();
    const selected = await page
      .locator("#code")
      .evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
    expect(selected).toBe(sourceOf(`crash.${extension}`).split("\n")[crashLine - 1]);
  });
}

test("a result does not outlive the code that it was about", async ({ page, open }) => {
  await open();
  await expand(page, "my-code");
  expect(await check(page, sourceOf("tail-first.cjs"))).toBe("wrong");
  const counterexample = await page.inputValue("#input");
  await page.selectOption("#examples", { label: "Sample 2" });
  await page.getByRole("button", { name: "Show on the board" }).click();
  await expect(page.locator("#input")).toHaveValue(counterexample);
  await expect(page.locator("#verdict-outdated")).toBeHidden();

  const chatty = `console.log("answer:");\n${sourceOf("right.cjs")}`;
  await page.fill("#code", chatty);
  await expect(page.locator("#verdict-outdated")).toBeVisible();
  expect(await check(page, chatty)).toBe("pass");
  await expect(page.locator("#verdict")).toContainText("do not submit this yet");
  await expect(page.locator("#verdict-outdated")).toBeHidden();
  await expect(page.locator("#mistaken-board")).toBeHidden();
});

test("a solution checked by the wrong rules is told so, and the rules can be changed", async ({
  page,
  open,
}) => {
  await open("#v=1&p=codetree&n=3&a=&m=R2");
  await expand(page, "my-code");
  expect(await check(page, sourceOf("right.cjs"))).not.toBe("pass");
  await expect(page.locator("#verdict")).toContainText("not written for CodeTree");
  await page.selectOption("#code-rules", "3190");
  expect(await check(page, sourceOf("right.cjs"))).toBe("pass");
});

test("a syntax error has a line and no failing input", async ({ page, open }) => {
  await open(LINK_3);
  await expand(page, "my-code");
  for (const source of ["n = int(input())\nif n\n  print(n)", "const n = 1;\nconsole.log(n;"]) {
    expect(await check(page, source)).toBe("crash");
    await expect(page.locator("#verdict")).toHaveText(/^Syntax error.*Show line 2 of my code$/s);
    await expect(page.locator("#input")).toHaveValue(SAMPLE_3);
  }
  for (const source of ["print(eval('('))", "console.log(JSON.parse('('));"]) {
    expect(await check(page, source)).toBe("crash");
    await expect(page.locator("#verdict")).toHaveText(/^The program crashed.*SyntaxError/s);
  }
});

test("a solution pasted as the input is offered to the check", async ({ page, open }) => {
  await open();
  await expect(page.locator("#check-pasted")).toBeHidden();
  await page.fill("#input", sourceOf("right.py"));
  await page.click("#check-pasted");
  await expect(page.locator("#code")).toHaveValue(sourceOf("right.py"));
  await expect(page.locator("#check")).toBeFocused();
});

test("code runs only on Check, and an endless one can be played past and cancelled", async ({
  page,
  open,
}) => {
  await open();
  await expand(page, "my-code");
  await page.fill("#code", sourceOf("endless.cjs"));
  await expect(page.locator("#code-auto")).toHaveText("JavaScript (detected)");
  expect(page.frames()).toHaveLength(1);
  await page.click("#check");
  await expect(page.locator("#check-stage")).toContainText("samples");
  await page.locator("#forward").evaluate((button) => {
    button.click();
    document.getElementById("check-cancel").click();
  });
  await expect(page.locator("#tick")).toHaveValue("1");
  await expect(page.locator("#verdict")).toHaveText("Cancelled.");
  expect(await check(page, 'const line = "x".repeat(999); for (;;) console.log(line);')).toBe(
    "timeout",
  );
  await expect(page.locator("#verdict")).toContainText("Output limit");
});

test("for Java there is the command and a test pack", async ({ page, open }) => {
  await open("#v=1&p=codetree&n=3&a=&m=R2");
  await expand(page, "my-code");
  await page.fill(
    "#code",
    "import java.util.*;\npublic class Main { public static void main(String[] a) {} }",
  );
  await expect(page.locator("#command")).toHaveText("snakescope check Main.java --rules codetree");
  const files = unzipSync(await downloadFrom(page, "#save-pack"));
  const names = Object.keys(files).filter((name) => name.endsWith(".in"));
  expect(names).toHaveLength(100);
  const last = names.at(-1);
  expect(snakescope(["solve"], strFromU8(files[last]))).toBe(
    strFromU8(files[last.replace(".in", ".out")]),
  );
});

test("a page opened as a file says why it cannot run code, and what to do", async ({
  page,
  open,
}) => {
  await open("", pageFileUrl);
  await expand(page, "my-code");
  await page.fill("#code", sourceOf("right.py"));
  await page.click("#check");
  await expect(page.locator("#verdict")).toContainText("opened as a file");
  await expect(page.locator("#command")).toHaveText("snakescope check solution.py");
  await expect(page.locator("#command")).toBeVisible();
});
