// The harbour on the page: its sliders, levers, trial, notices and berth, by keys and by touch.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  body,
  call,
  centreOf,
  findColor,
  fingers,
  frames,
  LAPTOP,
  near,
  notice,
  onCanvas,
  open,
  PHONE,
  picture,
  playFor,
  press,
  state,
  typeInto,
  visit,
} from "./harness.mjs";

const step = (page, seconds) => call(page, "step", seconds);
const numbersIn = async (page, id) =>
  (await page.locator(id).innerText()).match(/\d+(\.\d+)?/g).map(Number);
const advice = async (page) =>
  (await page.locator("#handling-advice:visible").allInnerTexts()).join();
const levers = (page) =>
  page.$$eval("#levers i", (bars) => bars.map((bar) => Number(bar.style.getPropertyValue("--at"))));

test("keys work the throttle and the helm, and the levers show it", async () => {
  const page = await open("?scene=harbour&paused=1");
  await page.keyboard.down("w");
  await step(page, 10);
  await page.keyboard.down("d");
  await step(page, 6);
  assert.deepEqual(await levers(page), [1, 1]);
  assert.ok((await body(page, "boat")).spin < -0.05);
  for (const key of "wd") await page.keyboard.up(key);
  await step(page, 6);
  assert.deepEqual((await levers(page)).map(Math.abs), [0, 0]);
});

async function assertApart(page, selectors) {
  const boxes = await page.$$eval(selectors, (all) =>
    all.map((element) => element.getBoundingClientRect().toJSON()),
  );
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  for (const a of boxes) assert.equal(boxes.filter((b) => meet(a, b)).length, 1);
}

test("a sea trial labels what it measured, clear of each other and of the pads", async () => {
  const page = await open(
    "?scene=harbour&paused=1&length=20&top_speed=7&turning=4&drift=9&coast=5",
    PHONE,
  );
  await call(page, "act", "trial");
  await step(page, 300);
  const [lengths, metres, drift] = await numbersIn(page, "#circle");
  near(lengths, 4, 0.08, "circle");
  near(metres, 80, 1.6, "circle");
  near(drift, 9, 1, "drift");
  near((await numbersIn(page, "#top-speed"))[0], 7, 0.14, "top speed");
  near((await numbersIn(page, "#coast"))[1], 100, 2, "coast");

  await assertApart(page, "#circle, #top-speed, #coast, #levers, #pads div");

  await call(page, "set", "turning", 5);
  await page.locator("#circle").waitFor({ state: "hidden" });
});

test("left alone it runs the trial, in faster time that the page names", async () => {
  const page = await visit("?scene=harbour&length=320&mass=3e8&top_speed=8");
  await playFor(page, 200);
  assert.match(await page.locator("#haste").innerText(), /^(Trial at )?\d+× real time$/);
  assert.ok((await body(page, "boat")).x > 320);
});

test("wide sliders are logarithmic, and K follows them", async () => {
  const page = await open("?scene=harbour&paused=1");
  await page.getByText("More", { exact: true }).click();
  const before = (await state(page)).readouts.k;
  await page.locator("#param-mass").evaluate((range) => {
    range.value = (Number(range.min) + Number(range.max)) / 2;
    range.dispatchEvent(new Event("input"));
  });
  assert.equal(await call(page, "get", "mass"), Math.sqrt(20 * 5e8));
  near((await state(page)).readouts.k / before, 1e5 / 2e4, 1e-6, "K's growth");
});

test("an impossible boat's notice names the sliders, and either value mends it", async () => {
  // The pivot, half the circle times the sine of the drift, must be 0.05 to 1.5 lengths ahead.
  for (const [turning, drift, move, nearDrift, nearTurning] of [
    [12, 40, "Lower", 14.4, 4.6],
    [1, 2, "Raise", 5.8, 2.9],
  ]) {
    const page = await open(`?scene=harbour&paused=1&turning=${turning}&drift=${drift}`);
    const words = `${nearDrift}°. ${move} “Drift angle” to that, or “Turning circle” to ${nearTurning}.`;
    assert.ok((await notice(page)).includes(words), await notice(page));
    await call(page, "set", "turning", nearTurning);
    assert.equal(await notice(page), "");
    await call(page, "set", "turning", turning);
    assert.match(await notice(page), /No such boat/);
    await call(page, "set", "drift", nearDrift);
    assert.equal(await notice(page), "");
  }
});

test("no preset is impossible or unusual", async () => {
  const page = await open("?scene=harbour&paused=1&turning=12&drift=40");
  for (const preset of ["Dinghy", "Speedboat", "Ferry", "Tanker", "Tug"]) {
    await press(page, preset);
    assert.equal((await notice(page)) + (await advice(page)), "");
  }
  await call(page, "set", "coast", 15);
  assert.match(await advice(page), /coast/);
});

test("a figure keeps quiet about an unusual boat, and not about one that cannot be had", async () => {
  const page = await open("?scene=harbour&embed=1&paused=1&turning=5&drift=15", PHONE);
  assert.equal((await notice(page)) + (await advice(page)), "");
  const tuner = await open("?scene=harbour&paused=1&turning=5&drift=15");
  assert.match(await advice(tuner), /unusual drift/);
  await call(page, "set", "turning", 12);
  await call(page, "set", "drift", 40);
  assert.match(await notice(page), /No such boat/);
});

test("a tight tug is believable, and a notice keeps off the trial's labels", async () => {
  const page = await open("?scene=harbour&paused=1&mass=9000&top_speed=6&turning=2", PHONE);
  assert.equal(await notice(page), "");
  assert.equal(await advice(page), "");
  await call(page, "set", "drift", 2);
  assert.match(await notice(page), /No such boat/);
  await call(page, "act", "trial");
  while (await page.locator("#coast").isHidden()) await step(page, 2);
  assert.match(await page.locator("#coast").innerText(), /^Coasting…\n.* so far$/);
  await step(page, 100);
  assert.match(await page.locator("#coast").innerText(), /^Coast 3.0 lengths/);
  await assertApart(page, "#circle, #top-speed, #coast, #notice, #pads div");
});

test("a sign sets the task at the berth, and points to it from afar", async () => {
  const page = await open("?scene=harbour&paused=1", PHONE);
  const sign = page.locator("#sign");
  const pointing = () => sign.locator("i").evaluate((arrow) => parseFloat(arrow.style.rotate));
  await call(page, "place", "boat", { x: 300 });
  await step(page, 0);
  assert.equal(await sign.innerText(), "Berth");
  assert.ok(Math.cos(await pointing()) < -0.9);
  await press(page, "Try berthing");
  await sign.getByText("Stop gently in the berth").waitFor();
  assert.ok(Math.cos(await pointing()) < -0.7); // beside it, as "Paused" has the room above
});

test("a trial with the tow says so beside each figure", async () => {
  const page = await open("?scene=harbour&paused=1&tow=on", PHONE);
  await call(page, "act", "trial");
  await step(page, 300);
  for (const id of ["#circle", "#top-speed", "#coast"])
    assert.match(await page.locator(id).innerText(), /, towing$/);
  await assertApart(page, "#circle, #top-speed, #coast, #levers, #pads div");
});

test("a press on the sign berths the boat, from afar or from the start of a try", async () => {
  for (const [device, how, query] of [
    [PHONE, "tap", ""],
    [PHONE, "tap", "&embed=1"],
    [LAPTOP, "click", ""],
  ]) {
    const page = await open(`?scene=harbour&paused=1${query}`, device);
    await call(page, "place", "boat", { x: 300, y: -200 });
    await page.locator("#sign").getByText("Berth", { exact: true })[how]();
    await step(page, 240);
    assert.match(await page.locator("#verdict").innerText(), /Berthed/);
    await call(page, "act", "berth");
    await page.locator("#sign").getByText("Steer in")[how]();
    await step(page, 90);
    assert.match(await page.locator("#verdict").innerText(), /Berthed/);
  }
});

test("neither a notice nor the sign covers the berth", async () => {
  const small = { ...PHONE, viewport: { width: 320, height: 568 } };
  for (const [query, device] of [
    ["length=6&top_speed=18&turning=4", PHONE],
    ["turning=12&drift=40", PHONE],
    ["turning=12&drift=40", small],
    ["turning=12&drift=40&embed=1", PHONE],
    ["length=long", LAPTOP],
  ]) {
    const page = await open(`?scene=harbour&paused=1&vectors=0&${query}`, device);
    await call(page, "act", "berth");
    await frames(page, 5);
    // With the words hidden, only the berth's dashes are of this yellow in the left third.
    const style = "#view > :not(canvas) { visibility: hidden }";
    const bare = await picture(page, { style });
    for (let i = 0; i < bare.width * bare.height; i++)
      if (i % bare.width > bare.width / 3) bare.data[4 * i] = 0;
    const berth = findColor(bare, 0xffdd55, 22);
    assert.ok(berth.count > 0, query);
    const { x, y } = await onCanvas(page, berth.x, berth.y);
    const pressed = await page.evaluate((at) => document.elementFromPoint(...at).id, [x, y]);
    assert.equal(pressed, "canvas", query);
    await assertApart(page, "#sign, #notice.shown, #levers, #pads div:visible");
    await page.mouse.click(x, y);
    await step(page, 300);
    assert.match(await page.locator("#verdict").innerText(), /Berthed/, query);
  }
});

test("a second finger steers while a pad holds the throttle", async () => {
  for (const [pad, throttle] of [
    ["Slow", 0.25],
    ["Astern", -1],
  ]) {
    const page = await open("?scene=harbour&paused=1", PHONE);
    await call(page, "place", "boat", { x: 600 });
    const hand = await fingers(page);
    await hand.press(await centreOf(page.getByText(pad, { exact: true })));
    await step(page, 6);
    await hand.press(await onCanvas(page, 0.5, 0.2), 1); // to port
    await step(page, 2);
    assert.deepEqual(await levers(page), [throttle, -1], pad);
  }
});

test("a phone's first screen has the presets and the actions, and More names the rest", async () => {
  const page = await open("?scene=harbour&paused=1", PHONE);
  const box = (selector) => page.locator(selector).boundingBox();
  assert.ok((await box("#presets")).y < (await box("#first")).y);
  assert.ok((await box("#actions")).y + 44 < 844);
  assert.equal((await box("#vectors")).y, (await box("#pause")).y);
  assert.match(await page.locator("#more summary").getAttribute("data-holds"), /Mass.*Coast/);
  await press(page, "Pond");
  assert.ok((await box("#presets")).y > (await box("#first")).y);
});

test("boxes take kindred units, a typing error goes, and an odd mass gets a word", async () => {
  const page = await open("?scene=harbour&paused=1");
  await page.getByText("More", { exact: true }).click();
  for (const [label, name, text, value] of [
    ["Mass", "mass", "1,500 tonnes", undefined],
    ["Mass", "mass", "9 t", 9000],
    ["Top speed", "top_speed", "18knots", 9.26],
    ["Top speed", "top_speed", "36 km/h", 10],
    ["Mass", "mass", "9 knots", undefined],
    ["Length, value", "length", "1000 ft", 304.8],
  ]) {
    await typeInto(page, label, `${text}\n`);
    assert.match(await notice(page), value ? /^$/ : /^Mass: /, text);
    if (value) assert.equal(await call(page, "get", name), value);
  }
  assert.match(await advice(page), /is 9 t\..* nearer 200000 t/);
  await typeInto(page, "Mass", "heavy\n");
  await page.locator("#param-length").press("ArrowLeft");
  assert.equal(await notice(page), "");
});

test("the code fits its box, and names a current only when there is one", async () => {
  for (const current of [0, 1.5]) {
    const page = await open(`?scene=harbour&paused=1&current=${current}`);
    await press(page, "Share / code");
    const code = page.locator("#share-code");
    await code.waitFor();
    const [text, clipped] = await code.evaluate((box) => [
      box.value ?? box.textContent,
      box.scrollWidth > box.clientWidth,
    ]);
    assert.equal(text.match(/current = cpv\((.*?) /)?.[1], current ? "1.5" : undefined);
    assert.ok(!clipped);
  }
});

for (const query of ["", "&embed=1"]) {
  test(`one thumb berths the boat and backs it out${query && ", in an embed"}`, async () => {
    const page = await open(`?scene=harbour&paused=1${query}`, PHONE);
    await call(page, "place", "boat", { x: 12, angle: Math.PI });
    await call(page, "step", 0);
    // The picture then holds x from -4 to 4 lengths and y from -2.4 to 2.4.
    const box = await page.locator("canvas").boundingBox();
    const scale = Math.min(box.width / 8, box.height / 4.8);
    const middle = await centreOf(page.locator("canvas"));
    await page.touchscreen.tap(middle.x - 2.8 * scale + 9, middle.y - 1.16 * scale + 7);
    await step(page, 90);
    assert.match(await page.locator("#verdict").innerText(), /★★. Berthed.*\n.*contact/i);

    const hand = await fingers(page);
    await hand.press(await centreOf(page.getByText("Astern", { exact: true })));
    await step(page, 4);
    assert.ok((await body(page, "boat")).vx > 0.5);
    assert.ok(await page.locator("#verdict").isHidden());
  });
}
