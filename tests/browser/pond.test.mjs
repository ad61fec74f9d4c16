// The pond in a real browser: keys, mouse, touch, the shell and the pixels.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  body,
  call,
  countDraws,
  findColor,
  fingers,
  frames,
  inPond,
  LAPTOP,
  near,
  open,
  PHONE,
  picture,
  playFor,
  sheets,
  state,
} from "./harness.mjs";

const speed = ({ vx, vy }) => Math.hypot(vx, vy);

async function dragSlider(page, name, from, to) {
  const box = await page.locator(`[name=${name}]`).boundingBox();
  await page.mouse.move(box.x + from * box.width, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + to * box.width, box.y + box.height / 2, { steps: 12 });
  await page.mouse.up();
}

test("it opens with a shove, and only the green boat follows its bow", async () => {
  const page = await open();
  await playFor(page, 1.5);
  const { bodies, readouts } = await state(page);
  assert.ok(speed(bodies.gray) > 1 && speed(bodies.green) > 1);
  near(readouts.slip_gray, Math.atan2(bodies.gray.vy, bodies.gray.vx), 1e-9);
  near(readouts.slip_green, 0, 0.05);
  assert.match(await page.locator("#readouts").innerText(), /32°/);
});

test("a slider let go shoves again, also after the reader has steered, but never during", async () => {
  const page = await open();
  const grayIsBack = () => leeway.state().bodies.gray.x < -4;
  await playFor(page, 2);
  await dragSlider(page, "k", 0.36, 0.7);
  await page.waitForFunction(grayIsBack);
  assert.ok((await call(page, "get", "k")) > 1500);

  await page.keyboard.down("s");
  await playFor(page, 2);
  await dragSlider(page, "k", 0.7, 0.2);
  await playFor(page, 0.3);
  assert.equal(await page.evaluate(grayIsBack), false);
  await page.keyboard.up("s");
  await playFor(page, 0.3);
  await page.getByRole("button", { name: "Canoe" }).click();
  await page.waitForFunction(grayIsBack);
});

test("nothing shoves under reduced motion, while paused, or after a script", async () => {
  const calm = await open("", { ...LAPTOP, reducedMotion: "reduce" });
  await dragSlider(calm, "k", 0.36, 0.7);
  await playFor(calm, 0.3);
  assert.equal(speed(await body(calm, "gray")), 0);
  await calm.getByText("Press Shove to see it").waitFor();
  await calm.close();

  const paused = await open("?paused=1");
  await dragSlider(paused, "k", 0.36, 0.7);
  await paused.getByRole("button", { name: "Single step" }).click();
  assert.equal((await state(paused)).time, 1 / 120);
  assert.equal(speed(await body(paused, "gray")), 0);

  const calls = [
    ["load", "pond"],
    ["reset"],
    ["place", "square", {}],
    ["drive", null],
    ["step", 0],
  ];
  for (const script of calls) {
    await paused.goto(paused.url());
    await paused.evaluate(() => leeway.ready);
    await call(paused, ...script);
    await call(paused, "play");
    await paused.locator("[name=k]").press("ArrowRight");
    await playFor(paused, 0.2);
    assert.equal(speed(await body(paused, "gray")), 0, script[0]);
    await call(paused, "pause");
    await paused.waitForURL(/paused=1/);
  }
});

test("WASD and the arrows work at once, and WASD after a slider was dragged", async () => {
  const page = await open();
  const directions = { w: [0, 1], a: [-1, 0], s: [0, -1], d: [1, 0] };
  const arrows = { ArrowUp: "w", ArrowLeft: "a", ArrowDown: "s", ArrowRight: "d" };
  async function expectMove(key) {
    await call(page, "reset");
    await page.keyboard.down(key);
    await playFor(page, 0.15);
    const circle = await body(page, "circle");
    await page.keyboard.up(key);
    assert.deepEqual([circle.vx, circle.vy].map(Math.sign), directions[arrows[key] ?? key], key);
  }
  for (const key of [...Object.keys(directions), ...Object.keys(arrows)]) await expectMove(key);
  await dragSlider(page, "offset", 0.57, 0.8);
  await expectMove("w");
  await page.getByText("More", { exact: true }).click();
  await page.locator("[name=steer]").focus();
  await expectMove("s");
});

test("the circle follows a mouse drag, also off the canvas, and settles", async () => {
  const page = await open();
  await call(page, "reset");
  const [first, second] = [await inPond(page, 3, -3), await inPond(page, 4, 3)];
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  await page.mouse.move(second.x, second.y, { steps: 4 });
  await playFor(page, 3);
  const circle = await body(page, "circle");
  near(circle.x, 4, 0.05);
  near(circle.y, 3, 0.05);
  near(speed(circle), 0, 0.05);
  await page.mouse.move(1100, second.y);
  await playFor(page, 1.5);
  assert.ok((await body(page, "circle")).x > 9);
});

test("with steer=boats, keys and a finger drive both boats alike", async () => {
  const page = await open("?steer=boats&k=0&paused=1", PHONE);
  await page.keyboard.down("w");
  await page.keyboard.down("a");
  await call(page, "step", 0.5);
  await page.keyboard.up("w");
  await page.keyboard.up("a");
  const byKeys = (await state(page)).bodies;
  assert.ok(byKeys.green.vx > 0.5 && byKeys.green.spin > 0.3);
  assert.equal(speed(byKeys.circle), 0);

  await (await fingers(page)).press(await inPond(page, 5, -6));
  await call(page, "step", 1.5);
  const { gray, green } = (await state(page)).bodies;
  assert.ok(green.vx > byKeys.green.vx && green.spin < byKeys.green.spin);
  for (const key of ["vx", "vy", "spin", "angle"]) near(gray[key], green[key], 1e-9, key);
});

test("every body is drawn where it is, and the switch hides the vectors", async () => {
  const page = await open("?paused=1");
  await call(page, "act", "shove");
  await call(page, "step", 0.1);
  const { bodies } = await state(page);
  const shot = await picture(page);
  const box = await page.locator("canvas").boundingBox();
  const paints = { circle: 0x3d8bff, square: 0xff9a33, gray: 0xb4b9be, green: 0x3ecf6e };
  for (const [name, paint] of Object.entries(paints)) {
    const found = findColor(shot, paint, 3);
    const expected = await inPond(page, bodies[name].x, bodies[name].y);
    assert.ok(found.count > 500, name);
    near(box.x + found.x * box.width, expected.x, 20, `${name}'s x`);
    near(box.y + found.y * box.height, expected.y, 8, `${name}'s y`);
  }
  const [lateral, force] = [0xa6ff7a, 0xffdd55].map((paint) => findColor(shot, paint, 6));
  assert.ok(lateral.count > 80 && force.count > 80);
  assert.ok(lateral.y < force.y && force.x < lateral.x, "the force opposes the slide, from aft");

  await page.getByRole("switch", { name: "Vectors" }).click();
  await frames(page);
  assert.equal(findColor(await picture(page), 0xffdd55, 6).count, 0);
  assert.equal(await page.getByText("Keel force").isVisible(), false);
});

test("pause, reset, presets and restore defaults", async () => {
  const page = await open("", LAPTOP, (p) => p.addInitScript(countDraws));
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  await playFor(page, 0.2);
  await press("Pause");
  await frames(page);
  const [before, draws] = [await state(page), await page.evaluate(() => draws)];
  await frames(page, 10);
  assert.deepEqual(await state(page), before);
  assert.equal(await page.evaluate(() => draws), draws, "a paused page draws nothing");

  await press("Keelboat");
  assert.equal(await call(page, "get", "k"), 2500);
  await press("Reset");
  await press("Play");
  await playFor(page, 0.3);
  assert.ok(Object.values((await state(page)).bodies).every((b) => speed(b) === 0));
  assert.equal(await call(page, "get", "k"), 2500);
  await page.getByText("More", { exact: true }).click();
  await press("Restore defaults");
  for (const param of await call(page, "params")) assert.equal(param.value, param.default);
});

test("the plot shows the keel killing the sideways speed", async () => {
  const page = await open("?paused=1");
  await call(page, "act", "shove");
  await call(page, "step", 2);
  const [axis, gray, green] = await page.$$eval("#plot-lines path", (paths) =>
    paths.map((path) => path.getPointAtLength(path.getTotalLength()).y),
  );
  near((axis - gray) / axis, (2.7 * Math.exp(-0.4 * 2)) / 3, 0.01, "gray, on an axis of 3 m/s");
  near(green, axis, 0.01);
});

test("a typed value is read like a link's, and a bad one is named", async () => {
  const page = await open("?paused=1");
  const box = page.getByRole("textbox", { name: /Force offset/ });
  const type = async (text) => {
    await box.fill(text);
    await box.press("Enter");
    return [await call(page, "get", "offset"), await box.inputValue()];
  };
  assert.deepEqual(await type("−1,25"), [-1.25, "-1.25"]);
  assert.deepEqual(await type("aft"), [-1.25, "-1.25"]);
  assert.match(await page.getByRole("status").innerText(), /offset.*“aft” is not a number/);
  assert.deepEqual(await type("9"), [2, "2"]);
  assert.match(await page.getByRole("status").innerText(), /out of range/);
});

test("the address follows a drag once, with no new history", async () => {
  const page = await open("?paused=1");
  const length = await page.evaluate(async () => {
    const replace = history.replaceState.bind(history);
    window.rewrites = 0;
    history.replaceState = (...args) => ++window.rewrites && replace(...args);
    const slider = document.querySelector("[name=k]");
    for (let value = 0; value <= 5000; value += 100) {
      slider.value = value;
      slider.dispatchEvent(new Event("input"));
      await new Promise((resolve) => setTimeout(resolve));
    }
    return history.length;
  });
  await page.waitForURL(/k=5000/);
  assert.equal(page.url(), await call(page, "link"));
  assert.deepEqual(await page.evaluate(() => [rewrites, history.length]), [1, length]);
});

for (const [name, device] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test(`the first screen of a ${name} has the scene, the hint and the main controls`, async () => {
    const page = await open("?paused=1", device);
    for (const sheet of sheets) {
      await page.getByRole("button", { name: sheet.title, exact: true }).click();
      const wanted = sheet.params.filter((p) => p.first).map((p) => `[name=${p.name}]`);
      for (const selector of ["canvas", "#hint", "#pause", ...wanted]) {
        const box = await page.locator(selector).boundingBox();
        assert.ok(box.y >= 0 && box.y + box.height <= device.viewport.height, selector);
      }
      assert.equal(await page.evaluate(() => document.body.scrollWidth), device.viewport.width);
      const start = Object.fromEntries(sheet.params.map((p) => [p.name, p.default]));
      const hint = sheet.hints.find(
        ({ param, choice }) => !param || (choice && start[param] === choice),
      );
      assert.equal(
        await page.locator("#hint").innerText(),
        device.hasTouch ? hint.touch : hint.keys,
      );
      const small = await page.$$eval("button, input, select, summary", (all) =>
        all.filter((e) => e.checkVisibility() && Math.min(e.offsetWidth, e.offsetHeight) < 44),
      );
      assert.deepEqual(small, []);
    }
  });
}
