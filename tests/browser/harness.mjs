// What the browser tests share: Chromium, servers on loopback, real touches, and pixels.

import assert from "node:assert/strict";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { after, afterEach } from "node:test";
import axe from "axe-core";
import { PNG } from "pngjs";
import { root } from "../../scripts/site/bundle.mjs";
import { listen, siteHandler } from "../../scripts/site/server.mjs";
import { launchChromium, paintOnRequest } from "./chromium.mjs";

export { countDraws, watchMemory } from "./chromium.mjs";

export const dist = path.join(root, "dist");
export const sheets = JSON.parse(fs.readFileSync(path.join(root, "build/wasm/sheets.json")));

export const LAPTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
/** The headless shell leaves a frame from another site blank on paper, so this is all of Chromium. */
export const PRINTER = { ...LAPTOP, whole: true };

/** Serves until the file's tests are over. */
export async function serve(handler, host = "127.0.0.1") {
  const server = http.createServer(handler).unref();
  return `http://${host}:${await listen(server, 0, host)}`;
}

export const site = await serve(siteHandler(dist));

export const browser = await launchChromium();
let wholeBrowser;
const browsers = () => [browser, wholeBrowser].filter(Boolean);
after(() => Promise.all(browsers().map((one) => one.close())));

const errors = [];
afterEach(async () => {
  await Promise.all(browsers().flatMap((one) => one.contexts().map((context) => context.close())));
  assert.deepEqual(errors.splice(0), [], "uncaught errors on the page");
});

export async function newPage({ whole, ...device } = LAPTOP) {
  if (whole) wholeBrowser ??= await launchChromium({ whole });
  const context = await (whole ? wholeBrowser : browser).newContext(device);
  if (!whole) await context.addInitScript(paintOnRequest);
  const page = await context.newPage();
  page.setDefaultTimeout(30000);
  page.on("pageerror", (error) => errors.push(error.message));
  return page;
}

/** Opens the demo as a reader does, and waits until it runs. `prepare` gets the page first. */
export async function visit(query = "", device = LAPTOP, prepare = () => {}) {
  const page = await newPage(device);
  await prepare(page);
  await page.goto(query.includes("://") ? query : `${site}/${query}`);
  await page.evaluate(() => leeway.ready);
  return page;
}

/** As `visit`. If it opens paused, the pause is made a script's, which steering does not end. */
export async function open(...how) {
  const page = await visit(...how);
  await page.evaluate(() => leeway.state().paused && leeway.pause());
  return page;
}

/** Calls a method of window.leeway in a page or a frame. */
export function call(page, method, ...args) {
  return page.evaluate(([name, list]) => leeway[name](...list), [method, args]);
}

export const state = (page) => call(page, "state");
export const body = async (page, name) => (await state(page)).bodies[name];

export const notice = (page) => page.getByRole("status").innerText();

/** Presses a button with a finger where there is one, and otherwise with the mouse. */
export async function press(page, name) {
  const touch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  return page.getByRole("button", { name, exact: true })[touch ? "tap" : "click"]();
}

/** Types into a value box, over what is in it, and leaves the focus there. */
export async function typeInto(page, label, text) {
  await page.getByRole("textbox", { name: label }).click({ clickCount: 3 });
  await page.keyboard.type(text);
}

export async function reload(page) {
  await page.reload();
  await page.evaluate(() => leeway.ready);
}

/** Waits for simulated time, so that a slow machine changes no outcome. */
export async function playFor(page, seconds) {
  const until = (await state(page)).time + seconds;
  await page.waitForFunction((time) => leeway.state().time >= time, until, { timeout: 120000 });
}

export function frames(page, count = 3) {
  return page.evaluate(async (n) => {
    for (let i = 0; i < n; i++) await new Promise(requestAnimationFrame);
  }, count);
}

export function near(actual, expected, tolerance, what = "value") {
  const message = `${what} is ${actual}, not within ${tolerance} of ${expected}`;
  assert.ok(Math.abs(actual - expected) <= tolerance, message);
}

/** Real touches, through the browser's input pipeline: they scroll, and they make pointer events. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const down = new Map();
  const send = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const put =
    (type) =>
    (point, id = 0) => {
      down.set(id, { x: point.x, y: point.y, id });
      return send(type, [...down.values()]);
    };
  const hand = {
    press: put("touchStart"),
    // The browser holds a move back until the next frame.
    move: (point, id) => put("touchMove")(point, id).then(() => frames(page, 2)),
    lift(id = 0) {
      const point = down.get(id);
      down.delete(id);
      return send("touchEnd", [point]);
    },
    cancel() {
      down.clear();
      return send("touchCancel", []);
    },
    /** Sends all of it at once, as a quick finger would, however slow the machine is. */
    async swipe(from, dx, dy) {
      const events = [hand.press(from)];
      for (let i = 1; i <= 8; i++)
        events.push(put("touchMove")({ x: from.x + (dx * i) / 8, y: from.y + (dy * i) / 8 }));
      await Promise.all(events);
      await page.waitForTimeout(150); // no fling
      await hand.lift();
    },
  };
  return hand;
}

/** Touches that carry their own times, so that their speed does not depend on the machine's. */
export async function timedFinger(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, point, time) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: point ? [point] : [],
      timestamp: time / 1000,
    });
  return {
    /** Rests on `from`, slides by `dx` and `dy` in 80 ms, and lifts. */
    stroke(from, { rest = 0, dx = 0, dy = 0 }) {
      const began = Date.now() - rest - 80;
      const at = (i) => ({ x: from.x + (dx * i) / 5, y: from.y + (dy * i) / 5 });
      return Promise.all([
        send("touchStart", from, began),
        ...[1, 2, 3, 4, 5].map((i) => send("touchMove", at(i), began + rest + 16 * i)),
        send("touchEnd", null, began + rest + 80),
      ]);
    },
  };
}

/** A place on the canvas, by fractions from its top left, in the top page's pixels. */
export async function onCanvas(page, x, y) {
  const box = await page.locator("canvas").boundingBox();
  return { x: box.x + x * box.width, y: box.y + y * box.height };
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Where a point of the pond is on the screen: the pond and 0.55 m of shore fit the canvas. */
export async function inPond(page, x, y) {
  const box = await page.locator("canvas").boundingBox();
  const scale = Math.min(box.width / 21.1, box.height / 16.1);
  return { x: box.x + box.width / 2 + x * scale, y: box.y + box.height / 2 - y * scale };
}

/** The canvas is blank until this: see paintOnRequest. */
export const paint = (page) => page.locator("canvas").evaluate(() => window.paintFromNowOn?.());

export async function picture(page, options) {
  await paint(page);
  return PNG.sync.read(await page.locator("canvas").screenshot(options));
}

/** How many pixels are close to a colour, and their centre as fractions of the picture. */
export function findColor({ data, width, height }, hex, tolerance = 14) {
  const wanted = [16, 8, 0].map((shift) => (hex >> shift) & 255);
  const found = { count: 0, x: 0, y: 0 };
  for (let i = 0; i < width * height; i++) {
    if (wanted.some((channel, c) => Math.abs(data[4 * i + c] - channel) > tolerance)) continue;
    found.count++;
    found.x += ((i % width) + 0.5) / width;
    found.y += (Math.floor(i / width) + 0.5) / height;
  }
  return { count: found.count, x: found.x / found.count, y: found.y / found.count };
}

export async function violations(page) {
  await page.evaluate(axe.source);
  const results = await page.evaluate(() => axe.run({ iframes: false }));
  return results.violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`);
}
