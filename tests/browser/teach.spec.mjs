// Phases, the deque, the timeline and big boards.
import { borderLaps, LINK_1, LINK_3, sweep } from "../support/games.mjs";
import {
  COLOURS,
  cellsWith,
  clipboardOf,
  expand,
  expect,
  PHONE,
  pictureOf,
  pixelsOf,
  pointOf,
  press,
  test,
} from "./page.mjs";

const currentPhase = (page) => page.locator("#listing [aria-current]");

test("a second unfolds in five phases, forwards and backwards", async ({ page, open }) => {
  const phases = [
    ["advance", "move right, from (1,3) to (1,4)", "1,4"],
    ["collide", "(1,4) is neither wall nor snake", "1,4"],
    ["eat", "enters (1,4)", "1,4"],
    ["tail", "the tail at (1,3) is removed", "1,3"],
    ["turn", "turns from right to down", "1,4"],
  ];
  const expectPhase = async ([name, words, cell]) => {
    await expect(currentPhase(page)).toHaveAttribute("data-phase", name);
    await expect(page.locator("#caption")).toContainText(words);
    expect(cellsWith(await pictureOf(page), 6, COLOURS.focus)).toEqual([cell]);
  };
  await open(`${LINK_1}&t=2`);
  await page.keyboard.press("p");
  for (const phase of phases) {
    await page.keyboard.press("ArrowRight");
    await expectPhase(phase);
  }
  for (const phase of phases.slice(0, -1).reverse()) {
    await page.keyboard.press("ArrowLeft");
    await expectPhase(phase);
  }
  await expect(page).toHaveURL(/&t=3&phase=advance$/);
});

test("a link points at a phase, in the rule set's own order and any listing", async ({
  page,
  open,
}) => {
  await open("#v=1&p=codetree&n=3&a=&m=R2D2&t=3&phase=tail");
  await expect(page.locator("#phase-list button")).toHaveText([
    "1 Turn",
    "2 Advance",
    "3 Tail",
    "4 Collide",
    "5 Eat",
  ]);
  for (const [language, word] of [
    ["py", "pop("],
    ["cpp", "pop_back"],
    ["java", "Last("],
  ]) {
    await page.selectOption("#listing-language", language);
    await expect(currentPhase(page)).toContainText(word);
  }
});

test("the crash cuts its second short", async ({ page, open }) => {
  await open(`${LINK_3}&t=13&phase=turn`);
  await expect(currentPhase(page)).toHaveAttribute("data-phase", "collide");
  await expect(page.locator("#caption")).toContainText("own tail");
  await expect(page.locator("#phase-list [aria-disabled]")).toHaveText([
    "3 Eat",
    "4 Tail",
    "5 Turn",
  ]);
  await expect(page.locator("#listing [aria-disabled]")).toHaveCount(3);
  await page.keyboard.press("[");
  await expect(page.locator("#phases [aria-disabled]")).toHaveCount(0);
});

test("a jump marks the second's last phase, and stepping back skips none", async ({
  page,
  open,
}) => {
  await open(LINK_3);
  await page.click("#by-phase");
  for (const [key, second, phase] of [
    ["End", 13, "collide"],
    ["ArrowLeft", 13, "advance"],
    ["ArrowLeft", 12, "turn"],
    ["[", 11, "turn"],
    ["ArrowLeft", 11, "tail"],
  ]) {
    await page.keyboard.press(key);
    await expect(page.locator("#tick")).toHaveValue(String(second));
    await expect(currentPhase(page)).toHaveAttribute("data-phase", phase);
  }
  await page.click("#by-second");
  await expect(page).toHaveURL(/&t=11$/);
});

test("the code counts from 0 when the sentences do", async ({ page, open }) => {
  await open(`${LINK_3}&t=4&phase=collide`);
  await expect(currentPhase(page)).toContainText("1 <= r <= n");
  await page.click("#zero-based");
  await expect(page.locator("#caption")).toContainText("(0,4) is neither");
  await expect(currentPhase(page)).toContainText("0 <= r < n");
  await page.click("#copy-listing");
  expect(await clipboardOf(page)).toContain("snake = deque([(0, 0)])\nbody = {(0, 0)}\n");
});

test("the step table copies as Markdown and as HTML", async ({ page, open }) => {
  await open(LINK_1);
  await expand(page, "steps");
  await page.fill("#steps-from", "5");
  await page.fill("#steps-to", "6");
  await page.click("#copy-markdown");
  expect(await clipboardOf(page)).toBe(
    "| Second | Head | Heading | Event | Deque (head to tail) |\n" +
      "| --- | --- | --- | --- | --- |\n" +
      "| 5 | (3,4) | down | Eats the apple at (3,4). | (3,4) (2,4) |\n" +
      "| 6 | (4,4) | down | Pops the tail (2,4). | (4,4) (3,4) |\n",
  );
  await page.click("#zero-based");
  await page.click("#copy-html");
  await expect.poll(() => clipboardOf(page)).toContain("<tr><td>6</td><td>(3,3)</td>");
  const types = await page.evaluate(async () => (await navigator.clipboard.read())[0].types);
  expect(types).toContain("text/html");

  await page.fill("#steps-from", "7");
  await expect(page.locator("#steps-status")).toHaveText("“From” must not come after “To”.");
  await page.fill("#steps-from", "-1");
  await expect(page.locator("#steps-status")).toHaveText("Choose a range between 0 and 9.");
  await expect(page.locator("#copy-html")).toBeHidden();
  await page.selectOption("#examples", { label: "The 10,000-second game" });
  await page.fill("#steps-to", "10000");
  await expect(page.locator("#steps-status")).toHaveText("The table stops after 1000 rows.");

  await page.setViewportSize(PHONE);
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#steps-scroller")).not.toHaveJSProperty("scrollLeft", 0);
  await expect(page.locator("#tick")).toHaveValue("0");
});

test("each common mistake has a picture, and opens beside the true game", async ({
  page,
  open,
}) => {
  await open();
  await expand(page, "gallery");
  const hasPicture = (canvases) =>
    canvases.map((canvas) => canvas.getContext("2d").getImageData(9, 9, 1, 1).data[3] > 0);
  await expect
    .poll(() => page.locator("#gallery-list canvas").evaluateAll(hasPicture))
    .toEqual(Array(await page.locator("#gallery-list li").count()).fill(true));
  await page.click("[data-example=tail-first]");
  await expect(page.locator("#legend li:visible")).toHaveText(["Where the two differ"]);
  const mistaken = await pictureOf(page, "mistaken-board");
  expect(cellsWith(mistaken, 2, COLOURS.focus, 20)).toEqual(["1,1"]);
  expect(cellsWith(mistaken, 2, COLOURS.head)).toEqual(["1,1"]);
  expect(pixelsOf(await pictureOf(page, "timeline"), COLOURS.focus)).not.toEqual([]);

  await page.click("[data-example=apples-not-shifted]");
  await expect(page.locator("#departure")).toHaveText("Differs from second 0");
  const shifted = await pictureOf(page, "mistaken-board");
  expect(cellsWith(shifted, 4, COLOURS.apple)).toEqual(["2,3", "2,4", "3,4"]);
  await page.click("[data-example=grows-late]");
  await expect(page.locator("#mistaken-caption")).toContainText("its length stays 1");
  await page.click("[data-example=one-second-too-many]");
  await expect(page.locator("#departure")).toContainText("only the answer differs");
});

test("the deque shows this second's push and pop, counted from 1 or 0", async ({ page, open }) => {
  await open(`${LINK_1}&t=6`);
  const entries = page.locator("#deque [role=option]");
  await expect(entries).toHaveText(["(4,4) push", "(3,4)", "(2,4) pop"]);
  await expect(page.locator("#state dd")).toHaveText(["6", "down", "2", "2", "15 L"]);
  await page.click("#zero-based");
  await expect(entries).toHaveText(["(3,3) push", "(2,3)", "(1,3) pop"]);
  await expect(page.locator("#ending")).toContainText("(6,3)");
});

test("pointing links an entry and its cell, both ways and by keyboard", async ({ page, open }) => {
  const INK = [0x1b, 0x24, 0x21];
  const markedCells = async () =>
    cellsWith(await pictureOf(page), 10, INK).filter((cell) => !/^0,|,0$/.test(cell));
  await open(`${LINK_3}&t=12`);
  await page.hover("#entry-2");
  expect(await markedCells()).toEqual(["3,9"]);
  await page.mouse.move(...(await pointOf(page, 10, 1, 9)));
  await expect(page.locator("#deque [aria-selected]")).toHaveText("(1,9)");
  await page.focus("#deque");
  await page.keyboard.press("ArrowUp");
  expect(await markedCells()).toEqual(["2,9"]);
});

test("a long body lists its ends, and opens where it is pointed at", async ({ page, open }) => {
  await open();
  await page.fill("#input", sweep(20, 20));
  await expect(page.locator("#answer")).toHaveText("400");
  await press(page, "#before-end");
  await expect(page.locator("#deque [role=option]")).toHaveCount(16);
  await expect(page.locator("#deque")).toContainText("384 more");
  await page.mouse.move(...(await pointOf(page, 20, 10, 10)));
  await expect(page.locator("#deque [aria-selected]")).toHaveText("(10,10)");
});

test("events are marked on the timeline, and keys jump between them", async ({ page, open }) => {
  await open(LINK_1);
  const timeline = await pictureOf(page, "timeline");
  const secondOf = (colour) => {
    const marks = pixelsOf(timeline, colour, 2);
    return Math.round((9 * marks[marks.length >> 1].x) / timeline.width);
  };
  expect([secondOf([0x5a, 0x66, 0x61]), secondOf(COLOURS.apple), secondOf(COLOURS.crash)]).toEqual([
    3, 5, 9,
  ]);
  for (const [key, second] of [
    ["]", 3],
    ["]", 5],
    ["]", 9],
    ["[", 5],
    ["c", 8],
  ]) {
    await page.keyboard.press(key);
    await expect(page.locator("#tick")).toHaveValue(String(second));
  }
  await page.keyboard.press("?");
  await expect(page.locator("#keys")).toContainText("Previous, next apple or turn");
  await expect(page.locator("#keys")).toBeVisible();
});

test("the trail shows where the head has been", async ({ page, open }) => {
  await open(`${LINK_1}&t=4`);
  await page.keyboard.press("t");
  expect(cellsWith(await pictureOf(page), 6, COLOURS.body)).toEqual(["1,1", "1,2", "1,3", "1,4"]);
});

test.describe("big boards", () => {
  const middleOf = async (page, colour) => {
    const picture = await pictureOf(page);
    const found = pixelsOf(picture, colour);
    const mean = (axis) =>
      found.reduce((sum, pixel) => sum + pixel[axis], 0) / found.length / picture.width;
    return { x: mean("x"), y: mean("y"), count: found.length };
  };
  const CENTRE = "#v=1&n=100&a=50.54&m=49D&t=98";

  for (const [size, viewport] of [
    [100, PHONE],
    [1000, PHONE],
    [1000, { width: 1366, height: 768 }],
  ]) {
    test(`head and crash stand out at N = ${size}, ${viewport.width} px wide`, async ({
      page,
      open,
    }) => {
      await page.setViewportSize(viewport);
      await open();
      await page.fill("#input", borderLaps(size, 3, 1));
      await press(page, "#before-end");
      const head = await middleOf(page, COLOURS.head);
      await page.click("#last");
      for (const mark of [head, await middleOf(page, COLOURS.crash)]) {
        expect(mark.count).toBeGreaterThan(500);
        expect(Math.min(mark.x, mark.y)).toBeGreaterThan(0.7);
      }
    });
  }

  test("following keeps the head in the middle, and a drag lets go", async ({ page, open }) => {
    await open(CENTRE);
    await press(page, "#follow");
    await page.fill("#tick", "110");
    const followed = await middleOf(page, COLOURS.head);
    expect(followed.x).toBeCloseTo(0.52, 1);
    expect(followed.y).toBeCloseTo(0.52, 1);

    const box = await page.locator("#board").boundingBox();
    await page.mouse.move(box.x + 200, box.y + 200);
    await page.mouse.down();
    await page.mouse.move(box.x + 300, box.y + 200, { steps: 4 });
    await page.mouse.up();
    await page.mouse.move(0, 0);
    expect((await middleOf(page, COLOURS.head)).x).toBeCloseTo(followed.x + 100 / box.width, 1);
    await expect(page.locator("#follow")).toHaveAttribute("aria-pressed", "false");
  });

  test("zooming in keeps a crash in a corner in view", async ({ page, open }) => {
    await open();
    await page.selectOption("#examples", { label: "The 10,000-second game" });
    await page.click("#last");
    const whole = await middleOf(page, COLOURS.body);
    await page.keyboard.type("++");
    expect((await middleOf(page, COLOURS.body)).count).toBeGreaterThan(4 * whole.count);
    const crash = await middleOf(page, COLOURS.crash);
    expect(Math.min(crash.x, 1 - crash.y)).toBeGreaterThan(0.85);
  });

  test("at the bottom wall nothing covers a zoomed board, and the crash mark is whole", async ({
    page,
    open,
  }) => {
    await open("#v=1&n=100&a=&m=49D&t=149");
    await page.keyboard.type("++++");
    const [board, button] = await Promise.all(
      ["#board", "#zoom-fit"].map((id) => page.locator(id).boundingBox()),
    );
    expect(button.y).toBeGreaterThan(board.y + board.height);
    const picture = await pictureOf(page);
    const lowest = (colour) => Math.max(...pixelsOf(picture, colour).map(({ y }) => y));
    expect(lowest(COLOURS.crash)).toBeGreaterThan(lowest(COLOURS.wall) + 2);
  });

  test("a zoomed board offers the whole, and another game is shown whole", async ({
    page,
    open,
  }) => {
    await open(LINK_3);
    await page.hover("#board");
    await page.mouse.wheel(0, -100);
    await expect(page.locator("#zoom-fit")).toBeVisible();
    await page.selectOption("#examples", { label: "Sample 2" });
    await expect(page.locator("#zoom-fit")).toBeHidden();
    expect(cellsWith(await pictureOf(page), 10, COLOURS.head)).toEqual(["1,1"]);
  });

  test("keys, the wheel and a pinch zoom", async ({ page, open, context }) => {
    const appleArea = async () => (await middleOf(page, COLOURS.apple)).count;
    await open(CENTRE);
    const whole = await appleArea();
    const box = await page.locator("#board").boundingBox();
    const [x, y] = [box.x + box.width * 0.52, box.y + box.height * 0.52];
    const pinch = async () => {
      const session = await context.newCDPSession(page);
      const touch = (type, ...offsets) =>
        session.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: offsets.map((dx, id) => ({ x: x + dx, y, id })),
        });
      await touch("touchStart", -20, 20);
      for (const spread of [40, 60, 80]) await touch("touchMove", -spread, spread);
      await touch("touchEnd");
    };
    const wheel = async () => {
      await page.mouse.move(x, y);
      for (let notch = 0; notch < 4; notch++) await page.mouse.wheel(0, -100);
    };
    for (const zoomIn of [() => page.keyboard.type("++"), wheel, pinch]) {
      await zoomIn();
      await expect.poll(appleArea).toBeGreaterThan(4 * whole);
      await page.keyboard.press("0");
      await expect.poll(appleArea).toBe(whole);
    }
  });
});

test("the phase's lines stay in view beside the deque, and next to a phone's board", async ({
  page,
  open,
}) => {
  await open(`${LINK_3}&t=8&phase=turn`);
  await expect(currentPhase(page)).toBeInViewport({ ratio: 0.9 });
  await expect(page.locator("#deque")).toBeInViewport({ ratio: 1 });
  await page.setViewportSize(PHONE);
  await page.locator("#stage").evaluate((stage) => stage.scrollIntoView());
  await page.keyboard.press("ArrowLeft");
  await expect(currentPhase(page)).toBeInViewport({ ratio: 0.9 });
  for (const id of ["board", "play", "deque"]) {
    await expect(page.locator(`#${id}`)).toBeInViewport({ ratio: 0.98 });
  }
});
