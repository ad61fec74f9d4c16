// What a hand means is what happens: slow taps, value boxes and keys that tune.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  body,
  call,
  fingers,
  frames,
  inPond,
  near,
  notice,
  onCanvas,
  open,
  PHONE,
  state,
  timedFinger,
} from "./harness.mjs";

const step = (page, seconds) => call(page, "step", seconds);

async function hold(page, key, seconds) {
  await page.keyboard.down(key);
  await step(page, seconds);
  await page.keyboard.up(key);
}

for (const how of [{ rest: 450 }, { rest: 3000 }, { dx: 18 }, { dx: -60, rest: 900 }])
  test(`a press in the pond sends the circle all the way: ${JSON.stringify(how)}`, async () => {
    const page = await open("?paused=1", PHONE);
    const spot = await inPond(page, 0, 4);
    await (await timedFinger(page)).stroke(spot, how);
    await step(page, 6);
    const { x, y } = await body(page, "circle");
    // A small slip does not move the spot, and a drag does.
    near((await inPond(page, x, y)).x, spot.x + Math.min(how.dx ?? 0, 0), 2, "its x in pixels");
    near(y, 4, 0.1, "its y");
  });

test("a slow, slipping tap does what a quick one does, in every scene", async () => {
  const page = await open("?paused=1", PHONE);
  const finger = await timedFinger(page);
  for (const { name } of await call(page, "scenes")) {
    const after = async (how) => {
      await call(page, "load", name);
      await call(page, "reset");
      await step(page, 0);
      if (how) await finger.stroke(await onCanvas(page, 0.55, 0.45), how);
      await step(page, 0.5);
      return (await state(page)).bodies;
    };
    const [untouched, quick] = [await after(), await after({})];
    assert.notDeepEqual(quick, untouched, name);
    assert.deepEqual(await after({ rest: 450, dx: 18 }), quick, name);
  }
});

test("a finger that was down before a replay began does not end it by lifting", async () => {
  const page = await open("?paused=1", PHONE);
  const hand = await fingers(page);
  await call(page, "record");
  await hand.press(await inPond(page, 0, 4));
  await hand.move(await inPond(page, 4, 4));
  await step(page, 1);
  const recorded = await state(page);
  await call(page, "replay");
  await hand.lift();
  await step(page, 1);
  assert.deepEqual(await state(page), recorded);
});

test("however often a box is pressed, typing replaces its number", async () => {
  for (const [device, how] of [
    [undefined, "click"],
    [PHONE, "tap"],
  ]) {
    const page = await open("?paused=1", device);
    const box = page.getByRole("textbox", { name: /Keel drag/ });
    const position = { x: 60, y: 22 };
    for (const between of [() => frames(page), () => page.locator("#summary")[how]()]) {
      await call(page, "set", "k", 400);
      await box[how]({ position });
      await between();
      await page.waitForTimeout(500); // not a double click
      await box[how]({ position });
      await page.keyboard.type("90\n");
      assert.equal(await call(page, "get", "k"), 90);
    }
  }
});

for (const query of ["", "&embed=1"])
  test(`any steering key ends any way of writing a number${query && ", in an embed"}`, async () => {
    const page = await open(`?paused=1${query}`);
    const box = page.getByRole("textbox", { name: /Keel drag/ });
    for (const [text, value, key, way] of [
      ["650", 650, "ArrowUp", [0, 1]],
      ["651", 651, "ArrowLeft", [-1, 0]],
      ["652", 652, "ArrowRight", [1, 0]],
      ["1.", 1, "w", [0, 1]],
      ["1e3", 1000, "s", [0, -1]],
      ["+2,5 ", 2.5, "a", [-1, 0]],
      ["70 N s/m", 70, "d", [1, 0]],
      ["", 70, "ArrowDown", [0, -1]],
    ]) {
      await page.keyboard.press("Escape"); // an embed lets go
      await call(page, "place", "circle", { x: 0, y: 4, vx: 0, vy: 0 });
      await box.click();
      await page.keyboard.type(text);
      await hold(page, key, 0.1);
      const { vx, vy } = await body(page, "circle");
      assert.deepEqual([Math.round(vx) + 0, Math.round(vy) + 0], way, text);
      assert.deepEqual([await box.inputValue(), await notice(page)], [`${value}`, ""]);
    }
  });

test("the arrows still move the caret in a number that is being edited", async () => {
  const page = await open("?paused=1");
  await page.getByRole("textbox", { name: /Keel drag/ }).click();
  for (const key of ["ArrowRight", "ArrowLeft", "5", "ArrowLeft", "Backspace", "Enter"])
    await page.keyboard.press(key);
  assert.equal(await call(page, "get", "k"), 450);
});

test("a finger has 44 px of a slider's thumb to catch", async () => {
  const page = await open("?paused=1", PHONE);
  const session = await page.context().newCDPSession(page);
  const { root } = await session.send("DOM.getDocument", { depth: -1, pierce: true });
  const all = (node) => [
    node,
    ...[...(node.children ?? []), ...(node.shadowRoots ?? [])].flatMap(all),
  ];
  const { nodeId } = all(root).find(({ attributes }) => attributes?.includes("thumb"));
  const { model } = await session.send("DOM.getBoxModel", { nodeId });
  assert.deepEqual([model.width, model.height], [44, 44]);
});

const inBox = async (page, name) =>
  Number(await page.locator(`.param:has([name=${name}]) .value`).inputValue());
const inLink = async (page, name) =>
  Number(new URL(await call(page, "link")).searchParams.get(name));
const boomInPicture = async (page) =>
  Number(/Boom (\d+)°/.exec(await page.locator("#progress").innerText())[1]);
const booms = (page) =>
  Promise.all([boomInPicture(page), inBox(page, "boom"), inLink(page, "boom")]);

test("the boom that W eases is the one in the picture, the control and the link", async () => {
  const page = await open("?scene=sail&trim=manual&paused=1");
  await hold(page, "w", 0.8);
  assert.deepEqual(await booms(page), [52, 52, 52]);
  await page.waitForURL(/boom=52/);
  for (const [name, value, boom] of [
    ["wind", 8, 52],
    ["boom", 20, 20],
  ]) {
    await call(page, "set", name, value);
    await step(page, 0.1);
    assert.deepEqual(await booms(page), [boom, boom, boom]);
  }
});

test("the elevation that W raises is the one in the control, the link and Launch", async () => {
  const page = await open("?scene=arrows&paused=1");
  await hold(page, "w", 0.5);
  assert.deepEqual([await inBox(page, "elevation"), await inLink(page, "elevation")], [73, 73]);
  assert.equal(await inLink(page, "speed"), 16);
  await call(page, "act", "launch");
  near((await body(page, "plain")).angle, (73 * Math.PI) / 180, 1e-9);
});

test("a recording of trimming replays exactly, also after more trimming and from its link", async () => {
  const page = await open("?scene=sail&trim=manual&paused=1");
  await call(page, "record");
  await hold(page, "w", 0.8);
  await step(page, 1);
  const recorded = await state(page);
  for (let pass = 0; pass < 2; pass++) {
    await call(page, "replay");
    await step(page, 1.8);
    assert.deepEqual(await state(page), recorded);
    assert.deepEqual(await booms(page), [52, 52, 20], "the link has the recording's start");
    await hold(page, "w", 0.5);
    assert.deepEqual(await booms(page), [72, 72, 20]);
  }
  const other = await open(await call(page, "link"));
  await step(other, 1.8);
  assert.deepEqual(await state(other), recorded);

  await call(page, "set", "boom", 20);
  await step(page, 0.1);
  assert.deepEqual(await booms(page), [20, 20, 20]);
});
