// The river's course editor.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  call,
  centreOf,
  fingers,
  LAPTOP,
  newPage,
  notice,
  open,
  PHONE,
  press,
  site,
  state,
  violations,
} from "./harness.mjs";
import { get, openItem } from "./work.mjs";

const pointsOf = async (page) =>
  (await call(page, "get", "points")).split(";").map((p) => p.split(",").map(Number));

async function openEditor(query, device = LAPTOP) {
  const page = await open(`?scene=river&${query}`, device);
  await press(page, "Edit course");
  return page;
}

for (const [name, device] of Object.entries({ mouse: LAPTOP, finger: PHONE })) {
  test(`the editor drags, adds, lowers and removes points by ${name}`, async () => {
    const page = await open("?scene=river&course=custom", device);
    const hand = device.hasTouch && (await fingers(page));
    async function drag(label, dx, dy) {
      const from = await centreOf(page.getByRole("button", { name: label }));
      const to = { x: from.x + dx, y: from.y + dy };
      if (hand)
        return hand
          .press(from)
          .then(() => hand.move(to))
          .then(() => hand.lift());
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y);
      return page.mouse.up();
    }
    await press(page, "Edit course");
    assert.deepEqual(await violations(page), []);
    await drag("Point 2", 0, -20);
    const dragged = await pointsOf(page);
    assert.ok(dragged[1][1] > 2 && dragged[1][0] === 30);

    const { width } = await page.locator("#editor").boundingBox();
    await drag("Point 2", 0.55 * width, 0);
    assert.match(await notice(page), /point \d is too tight/);
    assert.deepEqual(await pointsOf(page), dragged);
    await press(page, "Dismiss");

    await press(page, "Lower");
    await press(page, "Fall");
    const [x, y] = dragged[1];
    assert.deepEqual((await pointsOf(page)).slice(1, 3), [
      [x, y, 2.5],
      [x, y, -0.5],
    ]);
    const last = await centreOf(page.getByRole("button", { name: "Point 5" }));
    await (hand
      ? page.touchscreen.tap(last.x + 55, last.y)
      : page.mouse.click(last.x + 55, last.y));
    assert.equal((await pointsOf(page)).length, 6);
    await press(page, "Remove");
    await press(page, "Add");
    assert.equal((await pointsOf(page)).length, 6);

    await press(page, "Done");
    assert.equal((await state(page)).paused, false);
    const again = await open(await call(page, "link"));
    assert.deepEqual((await state(again)).bounds, (await state(page)).bounds);
  });
}

test("Narrower stops at its limit, and the point's label follows what is changed", async () => {
  const page = await openEditor("points=0,0,3;40,0,2&widths=5.5");
  const label = () => page.getByRole("button", { name: "Point 1" }).getAttribute("data-note");
  for (let i = 0; i < 2; i++) await page.locator("#editor-less").dispatchEvent("click");
  assert.deepEqual([await label(), await notice(page)], ["5 m wide", ""]);
  await press(page, "Raise");
  assert.equal(await label(), "3.5 m high");
});

test("a typed height is kept, however the reader leaves its box", async () => {
  const ways = [
    (page) => press(page, "Point 3"),
    (page) => press(page, "Next point"),
    (page) => page.keyboard.press("Enter"),
    (page) => press(page, "Done"),
  ];
  for (const [i, leave] of ways.entries()) {
    const page = await openEditor("course=custom", i % 2 ? PHONE : LAPTOP);
    await press(page, "Point 2");
    await page.locator("#editor-height").fill("2,5");
    await leave(page);
    assert.deepEqual(
      (await pointsOf(page)).map(([, , z]) => z),
      [3, 2.5, 0, 0],
    );
    await page.close();
  }
});

test("no tool leaves a hidden or useless point, and every edit can be undone and redone", async () => {
  const page = await openEditor("course=custom");
  const start = await pointsOf(page);
  await press(page, "Fall");
  assert.match(await notice(page), /fall needs river above and below/);
  assert.deepEqual(await pointsOf(page), start);

  const history = [start];
  const edit = async (...labels) => {
    for (const label of labels) await press(page, label);
    history.push(await pointsOf(page));
    return history.at(-1);
  };
  await edit("Point 2", "Fall");
  assert.deepEqual(await edit("Remove"), start);
  await edit("Fall");
  assert.deepEqual((await edit("Point 2", "Add")).slice(1, 4), [
    [30, 0, 3],
    [30, 0, 0],
    [45, 7.5, -1.5],
  ]);
  assert.deepEqual((await edit("Point 1", "Remove"))[0], [30, 0, 0], "no fall on the start line");

  // A whole drag is one edit.
  const from = await centreOf(page.getByRole("button", { name: "Point 4" }));
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + 20, from.y - 40, { steps: 8 });
  await page.mouse.up();
  assert.notDeepEqual(await edit(), history.at(-2));

  for (const expected of history.toReversed().slice(1)) {
    await press(page, "Undo");
    assert.deepEqual(await pointsOf(page), expected);
  }
  for (const expected of history.slice(1)) {
    await page.keyboard.press("Control+Shift+z");
    assert.deepEqual(await pointsOf(page), expected);
  }
});

test("editing a built-in course leaves the reader's own, also after a reload", async () => {
  const page = await openEditor("course=custom");
  await press(page, "Raise");
  const own = await call(page, "get", "points");
  await page.locator("[name=course]").selectOption("rapids");
  await press(page, "Lower");
  const other = await call(page, "get", "points");
  const rocks = await call(page, "get", "rocks");
  assert.equal(other.split(";").length, 12);
  await press(page, "Undo");
  assert.deepEqual(
    [await call(page, "get", "course"), await call(page, "get", "points")],
    ["rapids", own],
  );
  await press(page, "Redo");

  await page.reload();
  await press(page, "Edit course");
  await openItem(page, "Course 1");
  assert.equal(await call(page, "get", "points"), own);
  await openItem(page, "Course 2");
  assert.deepEqual(await get(page, "points", "rocks"), [other, rocks]);
});

test("time stands still in the editor, but its link is not a paused one", async () => {
  const page = await openEditor("course=custom");
  const { time } = await state(page);
  await page.waitForTimeout(400);
  assert.equal((await state(page)).time, time);
  assert.doesNotMatch(await call(page, "link"), /paused/);
});

test("on a small phone it opens at its instructions, with room between its handles", async () => {
  const page = await open("?scene=river&course=falls", {
    ...PHONE,
    viewport: { width: 320, height: 568 },
  });
  await page.locator("#edit").evaluate((button) => button.scrollIntoView({ block: "center" }));
  await page.locator("#edit").dispatchEvent("click");
  const [map, words] = [
    await page.locator("#editor").boundingBox(),
    await page.getByText("Drag a point").boundingBox(),
  ];
  assert.ok(words.y >= map.y + map.height && words.y + words.height <= 568);

  const centres = async () =>
    Promise.all((await page.locator("#editor-handles button:visible").all()).map(centreOf));
  for (const expected of [15, undefined]) {
    const all = await centres();
    if (expected) assert.equal(all.length, expected);
    for (const [i, a] of all.entries())
      for (const b of all.slice(0, i)) assert.ok(Math.hypot(a.x - b.x, a.y - b.y) > 43);
    for (let i = 0; i < 3; i++) await press(page, "Zoom out");
  }

  const [before] = await centres();
  await (await fingers(page)).swipe({ x: 200, y: map.y + 30 }, -60, 0);
  assert.ok((await centres())[0].x < before.x - 40, "a swipe moves the map");
  assert.equal(await call(page, "get", "course"), "falls", "and adds no point");
});

test("it cannot be opened while the wasm loads", async () => {
  const page = await newPage();
  await page.route("**/*.wasm*", () => {});
  await page.goto(`${site}/?scene=river`);
  assert.ok(await page.getByRole("button", { name: "Edit course" }).isDisabled());
});

test("a tap anywhere beside the river adds a point, and two fingers zoom", async () => {
  const page = await openEditor("course=bends", PHONE);
  const { x, y, width, height } = await page.locator("#editor").boundingBox();
  for (const [across, down] of [
    [0.2, 0.1],
    [0.6, 0.15],
    [0.4, 0.85],
  ]) {
    await page.touchscreen.tap(x + across * width, y + down * height);
    assert.deepEqual([await notice(page), (await pointsOf(page)).length], ["", 9]);
    await press(page, "Undo");
  }
  const river = () => page.$eval("#editor .water", (water) => water.getBBox().width);
  const before = await river();
  const hand = await fingers(page);
  await hand.press({ x: 180, y: y + 40 }, 0);
  await hand.press({ x: 220, y: y + 40 }, 1);
  for (const to of [250, 280, 320]) await hand.move({ x: to, y: y + 40 }, 1);
  await hand.cancel();
  assert.ok((await river()) > 1.5 * before);
  assert.equal(await call(page, "get", "course"), "bends");
});
