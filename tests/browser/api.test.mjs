// window.leeway and links, as a script and a pasted address meet them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { body, call, LAPTOP, near, open, sheets, state } from "./harness.mjs";

test("set clamps, does not round, moves the control and acts on the next step", async () => {
  const page = await open("?paused=1&damping=0&offset=0");
  assert.equal(await call(page, "set", "k", 1e9), 5000);
  assert.equal(await page.locator("[name=k]").inputValue(), "5000");
  assert.equal(await call(page, "set", "k", 123.456), 123.456);
  assert.equal(await page.getByRole("textbox", { name: /Keel drag/ }).inputValue(), "123.456");

  await call(page, "place", "green", { x: 0, y: 0, vy: 2 });
  await call(page, "step", 0.5);
  await call(page, "set", "k", 300);
  await call(page, "step", 0.251);
  const { time, bodies, bounds } = await state(page);
  assert.equal(time, 0.75);
  near(bodies.green.vy, 2 * Math.exp(-1.23456 * 0.5 - 3 * 0.25), 1e-9);
  assert.deepEqual(bounds, { left: -10, right: 10, bottom: -7.5, top: 7.5 });
  assert.deepEqual(Object.keys(bodies), ["circle", "square", "gray", "green"]);
  assert.equal("half_life_gray" in (await state(page)).readouts, false);
});

test("place sets only what is given; drive holds; reset keeps parameters and pause", async () => {
  const page = await open("?paused=1&k=77");
  const start = await state(page);
  await call(page, "place", "gray", { angle: 1, spin: -2 });
  assert.deepEqual(await body(page, "gray"), { ...start.bodies.gray, angle: 1, spin: -2 });

  await call(page, "drive", { x: -5, y: 0 });
  await call(page, "step", 0.5);
  const driven = await body(page, "circle");
  await call(page, "drive", null);
  await call(page, "step", 0.1);
  assert.ok(driven.vx < -1);
  near((await body(page, "circle")).vx, driven.vx * Math.exp(-0.04), 1e-9);

  await call(page, "reset");
  assert.deepEqual(await state(page), start);
  assert.equal(await call(page, "get", "k"), 77);
});

test("a wrong name or number throws an error that names it, and changes nothing", async () => {
  const page = await open("?paused=1");
  const before = [await state(page), await call(page, "params")];
  const mistakes = [
    [/kk/, "set", "kk", 1],
    [/k must.*NaN/, "set", "k", Number.NaN],
    [/k must/, "set", "k", "400"],
    [/oars/, "set", "steer", "oars"],
    [/constructor/, "get", "constructor"],
    [/sea/, "load", "sea"],
    [/sink/, "act", "sink"],
    [/purple/, "place", "purple", { x: 0 }],
    [/vy must/, "place", "gray", { x: 1, vy: Number.POSITIVE_INFINITY }],
    [/speed/, "place", "gray", { x: 1, speed: 1 }],
    [/y must/, "drive", { x: 1, y: Number.NaN }],
    [/3601/, "step", 3601],
    [/-1/, "step", -1],
    [/seconds/, "step"],
    [/lua/, "code", "lua"],
  ];
  for (const [message, ...mistake] of mistakes)
    await assert.rejects(call(page, ...mistake), message);
  assert.deepEqual([await state(page), await call(page, "params")], before);
});

test("link() spells out every parameter, and opens as the same settings", async () => {
  const page = await open("?paused=1&theme=dark&vectors=0");
  for (const sheet of sheets) {
    await call(page, "load", sheet.name);
    for (const { name, min, max, choices } of await call(page, "params")) {
      if (choices) await call(page, "set", name, choices[1]);
      else if (max) await call(page, "set", name, min + (max - min) / 7);
    }
    const link = await call(page, "link");
    for (const { name, value } of await call(page, "params"))
      assert.equal(new URL(link).searchParams.has(name), value !== "", name); // or an empty list
    const again = await open(link);
    assert.deepEqual(await call(again, "params"), await call(page, "params"));
    assert.equal(await call(again, "link"), link);
    // The link adds no notice to what the scene has to say of these values.
    const [said, saidAgain] = [page, again].map((p) => p.getByRole("status").innerText());
    assert.equal(await saidAgain, await said);
    await again.close();
  }
  // Each scene has kept its own values.
  await call(page, "load", "pond");
  assert.equal(await call(page, "get", "k"), 5000 / 7);
});

test("a mangled link opens, and what is wrong with one is shown as text", async () => {
  const clean = await open("?paused=1&amp;K=%201e+3&#038;offset=%E2%88%920,5&utm_source=feed");
  assert.deepEqual(
    [await call(clean, "get", "k"), await call(clean, "get", "offset")],
    [1000, -0.5],
  );
  assert.equal(await clean.getByRole("status").innerText(), "");

  const bad = await open("?paused=1&k=1,000&offset=7&steer=<img src=x onerror=alert(1)>");
  const notice = await bad.getByRole("status").innerText();
  for (const part of [/k: .*ambiguous/, /offset: .*out of range/, /steer: .*not one of/])
    assert.match(notice, part);
  assert.equal(await bad.locator("img:not(#still)").count(), 0);
  assert.deepEqual([await call(bad, "get", "k"), await call(bad, "get", "offset")], [400, 2]);
});

test("the same state at the same step from 30 to 240 Hz, and no backlog after a gap", async () => {
  const states = [];
  for (const rate of [30, 60, 144, 240]) {
    const small = { viewport: { width: 320, height: 400 } };
    const page = await open("", { ...LAPTOP, ...small }, (p) =>
      p.addInitScript(() => {
        const pending = [];
        performance.now = () => 0; // a device that always keeps up
        window.requestAnimationFrame = (callback) => pending.push(callback);
        window.now = 0;
        window.tick = (ms) => {
          window.now += ms;
          for (const callback of pending.splice(0)) callback(window.now);
        };
      }),
    );
    const { ran, afterGap, end } = await page.evaluate((hz) => {
      for (let frame = 0; frame <= hz / 2; frame++) tick(1000 / hz);
      const ran = leeway.state().time;
      tick(60000);
      tick(0);
      const afterGap = leeway.state().time;
      leeway.step(1 - afterGap);
      return { ran, afterGap, end: leeway.state() };
    }, rate);
    near(ran, 0.5, 1.01 / 120, `the time at ${rate} Hz`);
    near(afterGap - ran, 0.1, 1e-9);
    states.push(end);
    await page.close();
  }
  assert.ok(states[0].bodies.gray.vx > 1);
  for (const other of states) assert.deepEqual(other, states[0]);
});
