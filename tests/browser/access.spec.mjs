// Languages, themes, phones, keyboards and screen readers.
import axe from "axe-core";
import { LINK_1, LINK_3, SAMPLE_1, SAMPLE_3 } from "../support/games.mjs";
import { expect, PHONE, test } from "./page.mjs";

async function violationsOn(page, part = "html") {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  // Describing and sending back all that passes takes longer than the checks do.
  const violations = await page.evaluate(
    async (part) => (await axe.run(part, { resultTypes: ["violations"] })).violations,
    part,
  );
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

const openEverything = (page) =>
  page.locator("details").evaluateAll((panels) => {
    for (const panel of panels) panel.open = true;
  });

const sidewaysOverflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

const smallTargets = (page) =>
  page.locator("button, select, summary, input:not([type=checkbox])").evaluateAll((nodes) =>
    nodes
      .filter((node) => node.checkVisibility())
      .filter((node) => Math.min(node.offsetWidth, node.offsetHeight) < 44)
      .map((node) => node.outerHTML),
  );

for (const [locale, language, play] of [
  ["ko-KR", "ko", "재생"],
  ["en-GB", "en", "Play"],
]) {
  for (const colorScheme of ["light", "dark"]) {
    test.describe(`${locale}, ${colorScheme}`, () => {
      test.use({ locale, colorScheme });

      test("axe finds nothing in any part of the page", async ({ page, open }) => {
        await open();
        await expect(page.locator("html")).toHaveAttribute("lang", language);
        await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
        await expect(page.locator("#play")).toHaveAccessibleName(play);
        await page.fill("#input", `메모\n${SAMPLE_3}=> 21\n\n${SAMPLE_1}\n5\n1\n9 9\n1\n1 D`);
        await openEverything(page);
        await page.click("#edit");
        await page.click("#forward");
        expect(await violationsOn(page)).toEqual([]);

        await page.click("[data-example=tail-first]");
        await page.locator("#mistaken-board").waitFor();
        for (const opener of ["#share", "#export", "#show-keys", "#show-about", "#show-notices"]) {
          await page.click(opener);
          expect(await violationsOn(page, ":popover-open")).toEqual([]);
          await page.click(":popover-open > .close");
          await expect(page.locator(":popover-open")).toHaveCount(0);
        }
        expect(await violationsOn(page, "#player")).toEqual([]);
        await page.fill("#input", "6 x");
        await page.click("#tab-find");
        expect(await violationsOn(page)).toEqual([]);
      });

      test("at 360 px the board is on the first screen and nothing scrolls sideways", async ({
        page,
        open,
      }) => {
        await page.setViewportSize(PHONE);
        await open();
        await expect(page.locator("#show-about")).toContainText("3190");
        await expect(page.locator("#board")).toBeInViewport({ ratio: 1 });
        await expect(page.locator("#play")).toBeInViewport({ ratio: 1 });
        expect(await violationsOn(page)).toEqual([]);
        await open(`${LINK_3}&mistake=tail-first`);
        await page.click("#edit");
        await openEverything(page);
        await page.click("#share");
        expect(await sidewaysOverflow(page)).toBe(0);
        expect(await smallTargets(page)).toEqual([]);
      });
    });
  }
}

test("axe finds nothing in an embed", async ({ page, open }) => {
  await open(`${LINK_1}&embed=1`);
  expect(await violationsOn(page)).toEqual([]);
});

test("on a laptop the input, the board and the controls are in view together", async ({
  page,
  open,
}) => {
  await open();
  for (const id of ["input", "board", "play", "answer"]) {
    await expect(page.locator(`#${id}`)).toBeInViewport({ ratio: 1 });
  }
});

test("on a phone's side the boards and Play are in view", async ({ page, open }) => {
  await page.setViewportSize({ width: 667, height: 340 });
  for (const fragment of [LINK_3, `${LINK_3}&mistake=tail-first`]) {
    await open(fragment);
    for (const id of ["board", "caption", "play"]) {
      await expect(page.locator(`#${id}`)).toBeInViewport({ ratio: 0.98 });
    }
    expect(await sidewaysOverflow(page)).toBe(0);
  }
});

test("a short phone shows Play, the tools that it opens, and why a link fails", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await open();
  await expect(page.locator("#play")).toBeInViewport({ ratio: 1 });
  await page.click("#more > summary");
  await expect(page.locator("#more-tools")).toBeInViewport({ ratio: 0.98 });
  await page.goto("about:blank");
  await open("#v=1&n=6&a=3.");
  await expect(page.locator("#link-faults")).toBeInViewport({ ratio: 1 });
  await expect(page.locator("#link-faults")).toContainText("link");
});

test("the language and theme switches outlast a reload", async ({ page, open }) => {
  await open();
  await page.click("#language");
  await page.click("#theme");
  await page.reload();
  await expect(page.locator("#ending")).toHaveText(
    "9초에 머리가 아래쪽 벽 (7,4)\u2060에 부딪힙니다.",
  );
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("Tab reaches every control, and shows where it is", async ({ page, open }) => {
  await open("#v=1&n=20&a=1.3&m=3D");
  await openEverything(page);
  await page.keyboard.press("e");
  await page.locator("#gallery-list button").first().waitFor();
  const count = await page.evaluate(() => {
    const controls = document.querySelectorAll(
      "button, input, select, textarea, summary, [tabindex]",
    );
    window.unreached = new Set(
      [...controls].filter(
        (node) => node.checkVisibility() && !node.disabled && node.tabIndex >= 0,
      ),
    );
    addEventListener("focusin", ({ target }) => {
      if (getComputedStyle(target).outlineStyle !== "none") unreached.delete(target);
    });
    return unreached.size;
  });
  expect(count).toBeGreaterThan(50);
  for (let press = 0; press < count + 5; press++) await page.keyboard.press("Tab");
  expect(await page.evaluate(() => [...unreached].map((node) => node.outerHTML))).toEqual([]);
});

test("Space presses a button that was reached by keyboard", async ({ page, open }) => {
  await open();
  await page.focus("#play");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await expect(page.locator("#tick")).toHaveValue("1");
  await expect(page.locator("#play")).toHaveAccessibleName("Play");
});

test("a screen reader hears each manual step and the ending", async ({ page, open }) => {
  const announcer = page.locator("#announcer[aria-live=polite]");
  await open();
  await page.keyboard.press("ArrowRight");
  await expect(announcer).toHaveText("Second 1: the head is at (1,2), facing right.");
  await page.keyboard.press("End");
  await expect(announcer).toHaveText("At second 9 the head hits the bottom wall at (7,4).");
});
