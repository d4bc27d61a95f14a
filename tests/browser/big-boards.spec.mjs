// Big boards: seeing the head and the crash, zooming and following.
import { borderLaps, LINK_3 } from "../support/games.mjs";
import { COLOURS, cellsWith, expect, PHONE, pictureOf, pixelsOf, press, test } from "./page.mjs";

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

test("a zoomed board offers the whole, and another game is shown whole", async ({ page, open }) => {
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
