// The faults that canvas demos are known for, each shown to be absent from the full page.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  body,
  call,
  dist,
  findColor,
  fingers,
  frames,
  inPond,
  LAPTOP,
  near,
  newPage,
  open,
  PHONE,
  picture,
  playFor,
  serve,
  site,
} from "./harness.mjs";

const ORANGE = 0xff9a33;

/** Does anything push the circle? It is put at rest, and the paused page is stepped. */
async function push(page) {
  await call(page, "place", "circle", { x: 0, y: 0, vx: 0, vy: 0 });
  await call(page, "step", 0.1);
  const { vx, vy } = await body(page, "circle");
  return [vx, vy].map((v) => (Math.abs(v) < 0.1 ? 0 : Math.sign(v)));
}

test("boxes type, sliders take the arrows, Tab leaves, and shortcuts pass", async () => {
  const page = await open("?paused=1");
  const box = page.getByRole("textbox", { name: /Keel drag/ });
  await box.fill("");
  await page.keyboard.type("wasd1");
  await page.keyboard.press("Backspace");
  await page.keyboard.down("d");
  assert.equal(await box.inputValue(), "wasdd");
  assert.deepEqual(await push(page), [0, 0]);
  await page.keyboard.up("d");

  await page.locator("[name=offset]").focus();
  await page.keyboard.down("ArrowRight");
  assert.equal(await call(page, "get", "offset"), 0.31);
  assert.deepEqual(await push(page), [0, 0]);
  await page.keyboard.up("ArrowRight");

  await page.locator("canvas").click();
  await page.evaluate(() => {
    window.prevented = [];
    addEventListener("keydown", (event) => event.defaultPrevented && prevented.push(event.key));
  });
  for (const key of ["F5", "F12", "Control+f", "Control+s", "Alt+ArrowUp", "Backspace", "w", "Tab"])
    await page.keyboard.press(key);
  assert.deepEqual(await page.evaluate(() => prevented), ["w"]);
  assert.notEqual(await page.evaluate(() => document.activeElement.id), "canvas");
});

test("every key and pointer is let go on blur and on cancel", async () => {
  const page = await open("?paused=1", PHONE);
  const hand = await fingers(page);
  await page.keyboard.down("w");
  assert.deepEqual(await push(page), [0, 1]);
  await hand.press(await inPond(page, 5, 0));
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  assert.deepEqual(await push(page), [0, 0]);
  await hand.lift();

  await hand.press(await inPond(page, 5, 0));
  assert.deepEqual(await push(page), [1, 0]);
  await hand.cancel();
  assert.deepEqual(await push(page), [0, 0]);
});

test("the wheel over the canvas scrolls the page", async () => {
  const page = await open("?paused=1", { viewport: { width: 1280, height: 500 } });
  await page.mouse.move(300, 250);
  await page.mouse.wheel(0, 200);
  await page.waitForFunction(() => scrollY > 50);
});

test("any number of fingers, lifted in any order; one tap is one action", async () => {
  const page = await open("?paused=1", PHONE);
  const hand = await fingers(page);
  await hand.press(await inPond(page, 5, 0), 0);
  await hand.press(await inPond(page, -5, 0), 1);
  await hand.press(await inPond(page, 0, 5), 2);
  assert.deepEqual(await push(page), [1, 0]);
  await hand.lift(1);
  assert.deepEqual(await push(page), [1, 0]);
  await hand.lift(0);
  assert.deepEqual(await push(page), [0, 1]);
  await hand.lift(2);
  assert.deepEqual(await push(page), [0, 0]);

  for (let id = 0; id < 13; id++) await hand.press(await inPond(page, id - 6, -4), id);
  for (let i = 0; i < 13; i++) await hand.lift((i * 5) % 13);
  assert.deepEqual(await push(page), [0, 0]);

  const before = await page.evaluate(() => leeway.state().time);
  await page.getByRole("button", { name: "Single step" }).tap();
  await page.locator("canvas").tap();
  await page.waitForTimeout(400); // a mouse event made from the tap would have come by now
  near((await page.evaluate(() => leeway.state().time)) - before, 1 / 120, 1e-9);
  assert.deepEqual(await push(page), [0, 0]);
  assert.equal(await page.evaluate(() => `${getSelection()}`), "");
});

for (const ratio of [1, 1.25, 2, 3]) {
  test(`at pixel ratio ${ratio}, upright and rotated, it is sharp and taps land`, async () => {
    const page = await open("?paused=1", { ...PHONE, deviceScaleFactor: ratio });
    const hand = await fingers(page);
    for (const [width, height] of [
      [390, 844],
      [844, 390],
      [390, 844],
    ]) {
      await page.setViewportSize({ width, height });
      await frames(page);
      const box = await page.locator("canvas").boundingBox();
      const pixels = () => page.$eval("canvas", (canvas) => [canvas.width, canvas.height]);
      const expected = [box.width, box.height].map((length) => Math.round(length * ratio));
      assert.deepEqual(await pixels(), expected);
      assert.ok(box.y + box.height <= height);

      await hand.press(await inPond(page, 7, 4));
      await call(page, "step", 4);
      await hand.lift();
      const circle = await body(page, "circle");
      near(Math.hypot(circle.x - 7, circle.y - 4), 0, 0.1, "the miss");
      const drawn = findColor(await picture(page), 0x3d8bff);
      near(box.x + drawn.x * box.width, (await inPond(page, 7, 4)).x, 3);
      assert.deepEqual(await pixels(), expected);
      await call(page, "reset");
    }
  });
}

test("a lost WebGL context comes back, by itself or with one press", async () => {
  const page = await open("?k=321&paused=1");
  const lose = () =>
    page.$eval("canvas", (canvas) => {
      canvas.getContext("webgl").getExtension("WEBGL_lose_context").loseContext();
      return new Promise((resolve) => canvas.addEventListener("webglcontextlost", resolve));
    });
  await lose();
  await frames(page);
  assert.ok(findColor(await picture(page), ORANGE).count > 500);

  const retry = page.getByRole("button", { name: "Try again" });
  for (let i = 0; i < 5 && !(await retry.isVisible()); i++) await lose();
  await retry.click();
  await call(page, "play");
  await playFor(page, 0.1);
  assert.ok(findColor(await picture(page), ORANGE).count > 500);
  assert.equal(await call(page, "get", "k"), 321);
});

/** Serves the site from a sub-folder, with these headers on every file. */
function serveWith(headers) {
  return serve((request, response) => {
    const name = /^\/blog\/demo\/([\w.-]*)/.exec(request.url)?.[1];
    if (name === undefined) return response.writeHead(404).end();
    const type = {
      css: "text/css",
      js: "text/javascript",
      svg: "image/svg+xml",
      wasm: "text/plain",
    };
    response.writeHead(200, {
      "Content-Type": type[name.split(".")[1]] ?? "text/html",
      ...headers,
    });
    response.end(fs.readFileSync(`${dist}/${name || "index.html"}`));
  });
}

test("it runs from a sub-folder, with a wrong MIME type and under a strict CSP", async () => {
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  const origin = await serveWith({ "Content-Security-Policy": policy });
  const requests = [];
  const page = await open(`${origin}/blog/demo/`, LAPTOP, (p) => {
    p.on("request", (request) => requests.push(request.url()));
    return p.addInitScript(() => {
      window.violations = [];
      addEventListener("securitypolicyviolation", (e) => violations.push(e.violatedDirective));
    });
  });
  await playFor(page, 0.1);
  assert.ok(findColor(await picture(page), ORANGE).count > 500);
  await page.getByRole("button", { name: "Share" }).click();
  assert.deepEqual(await page.evaluate(() => violations), []);
  assert.deepEqual(
    requests.filter((url) => !url.startsWith(`${origin}/blog/demo/`)),
    [],
  );
});

test("leeway.html runs from disk, with the same keys", async () => {
  const page = await open(`${pathToFileURL(dist)}/leeway.html?k=55&paused=1`);
  assert.equal(await call(page, "get", "k"), 55);
  assert.ok(findColor(await picture(page), ORANGE).count > 500);
});

test("when it cannot start, it says why and ready rejects", async () => {
  const noWebGL = () => {
    HTMLCanvasElement.prototype.getContext = () => null;
  };
  const cases = [
    [
      /leeway-core.wasm.*404/,
      (p) => p.route(/leeway-core\.wasm/, (r) => r.fulfill({ status: 404 })),
    ],
    [
      /leeway-core.wasm is damaged/,
      (p) => p.route(/leeway-core\.wasm/, (r) => r.fulfill({ body: "<html>" })),
    ],
    [/WebGL/, (p) => p.addInitScript(noWebGL)],
    [/open leeway.html/, () => {}, `${pathToFileURL(dist)}/index.html`],
  ];
  for (const [message, prepare, address = site] of cases) {
    const page = await newPage();
    await prepare(page);
    await page.goto(address);
    await assert.rejects(
      page.evaluate(() => leeway.ready),
      message,
    );
    assert.match(await page.getByRole("alert").innerText(), message);
  }
  const page = await newPage();
  await page.route(/leeway\.js/, (route) => route.fulfill({ status: 404 }));
  await page.goto(site);
  await page.getByRole("alert").getByText("leeway.js is missing").waitFor();
});

test("the text and the controls work before the wasm arrives", async () => {
  const page = await newPage();
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/leeway-core\.wasm/, (route) => held.then(() => route.continue()));
  await page.goto(`${site}/?paused=1&offset=0&damping=0`);
  assert.match(await page.locator("#summary").innerText(), /gray one skids/);
  await page.locator("[name=k]").press("End");
  release();
  await page.evaluate(() => leeway.ready);
  const { readouts } = await call(page, "state");
  near(readouts.half_life_green, Math.LN2 / 50, 1e-5);
});
