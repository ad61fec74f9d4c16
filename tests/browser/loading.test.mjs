// What a browser fetches for the first frame, and the scenes that come later.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import {
  call,
  dist,
  LAPTOP,
  newPage,
  notice,
  open,
  playFor,
  press,
  sheets,
  site,
  state,
} from "./harness.mjs";
import { ask, openPost, SCRIPT } from "./post.mjs";

const LIMIT = 170000;
const embedLimit = (scene) => (scene === "pond" ? 135000 : LIMIT);

const fileOf = (url) => new URL(url, site).pathname.slice(1) || "index.html";
const slices = JSON.parse(fs.readFileSync(`${dist}/../build/wasm/slices.json`));
const gzipped = (name) => gzipSync(fs.readFileSync(`${dist}/${name}`), { level: 9 }).length;

/** window.drawn tells of the first frame, and window.late lists what was fetched after it. */
function watchFirstFrame() {
  const { drawArrays } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.drawArrays = function (...args) {
    window.drawn = true;
    return drawArrays.apply(this, args);
  };
  const { fetch } = window;
  window.late = [];
  new MutationObserver((changes) => {
    for (const { src } of changes.flatMap(({ addedNodes }) => [...addedNodes]))
      if (src && window.drawn) window.late.push(src);
  }).observe(document, { childList: true, subtree: true });
  window.fetch = (url, ...rest) => {
    if (window.drawn) window.late.push(url);
    return fetch(url, ...rest);
  };
}

/** Prepares a page, and fills the list with the site's files that it asks for. */
const watching = (files) => (page) => {
  page.on("request", (r) => r.url().startsWith(site) && files.push(fileOf(r.url())));
  return page.addInitScript(watchFirstFrame);
};

/** Waits without reading leeway.ready, which would fetch every scene. */
const firstFrame = (page) => page.waitForFunction(() => window.drawn, null, { polling: 50 });

async function embedded(scene, files = []) {
  const line = `${SCRIPT}<leeway-demo id="demo" scene="${scene}"></leeway-demo>`;
  const page = await openPost(line, LAPTOP, watching(files));
  const frame = await (await page.locator("iframe").elementHandle()).contentFrame();
  await firstFrame(frame);
  return { page, frame };
}

function weigh(t, files, limit = LIMIT) {
  const total = files.reduce((sum, name) => sum + gzipped(name), 0);
  t.diagnostic(`${total} bytes: ${files.map((name) => `${name} ${gzipped(name)}`).join(", ")}`);
  assert.ok(total <= limit, `${total} bytes`);
}

/** Runs every action and then the controls, from a fresh start, and draws after each. */
function exercise() {
  leeway.pause();
  leeway.reset();
  for (const { name } of leeway.actions()) {
    leeway.act(name);
    leeway.step(0.5);
  }
  leeway.drive({ x: 1, y: 1 });
  leeway.step(0.5);
  return leeway.state().bodies;
}

test("the share panel's iframe for a folder is as small", async (t) => {
  const author = await open("?scene=river");
  await author.getByRole("button", { name: "Share" }).click();
  await author.getByLabel("Hosted at").fill(site);
  const files = [];
  const line = await author.locator("#share-iframe").inputValue();
  await author.close();
  const page = await openPost(line, LAPTOP, watching(files));
  const frame = await (await page.locator("iframe").elementHandle()).contentFrame();
  await firstFrame(frame);
  assert.ok(files.includes("leeway-river.wasm"));
  weigh(t, files);
  const whole = gzipped("leeway.html");
  t.diagnostic(`leeway.html: ${whole} bytes`);
  assert.ok(whole > 2 * LIMIT && whole < 860000, "as the manual says");
});

for (const { name } of sheets) {
  test(`${name}: an embed fetches at most ${embedLimit(name) / 1000} KB gzip, and runs as the whole wasm does`, async (t) => {
    const files = [];
    const { page, frame } = await embedded(name, files);
    await playFor(frame, 0.1);
    const bodies = await frame.evaluate(exercise);
    assert.ok(files.includes(`leeway-${name}.wasm`));
    const late = files.filter((file) => /^leeway-.*\.js$/.test(file));
    assert.deepEqual(late, [`leeway-${name}.js`], "no other scene's words, and none of the page");
    weigh(t, files, embedLimit(name));
    await page.close();
    const whole = await open(`leeway.html?scene=${name}&paused=1`);
    assert.deepEqual(bodies, await whole.evaluate(exercise));
  });

  test(`${name}: the page draws its first frame on at most ${LIMIT / 1000} KB gzip`, async (t) => {
    const files = ["icon.svg"]; // which a headless browser does without
    const page = await newPage();
    await watching(files)(page);
    await page.goto(`${site}/?scene=${name}&paused=1`);
    await firstFrame(page);
    await page.evaluate(() => leeway.ready);
    const late = (await page.evaluate("late")).map(fileOf);
    const wasm = new Set(Object.values(slices).flat()).size - slices[name].length;
    const count = wasm + (sheets.length - 1) + 2;
    assert.equal(late.length, count, "the other scenes, the tools and the code follow");
    weigh(
      t,
      [...new Set(files)].filter((file) => !late.includes(file)),
    );
  });
}

test("after ready, a script in an embed can use any scene at once", async () => {
  const { frame } = await embedded("pond");
  const opened = await frame.evaluate(async () => {
    await leeway.ready;
    return leeway.scenes().map(({ name }) => {
      leeway.load(name);
      return leeway.state().scene;
    });
  });
  assert.deepEqual(
    opened,
    sheets.map(({ name }) => name),
  );
});

test("the element's calls keep their order while a scene is fetched", async () => {
  const { page } = await embedded("pond");
  const [, { scene }] = await page.evaluate(() => Promise.all([demo.load("car"), demo.state()]));
  assert.equal(scene, "car");
  const other = await embedded("pond");
  await other.page.evaluate(() => demo.setAttribute("scene", "tank"));
  assert.equal((await ask(other.page, "state")).scene, "tank");
});

test("a scene that is opened before it has arrived starts when it does", async () => {
  const page = await newPage();
  await page.addInitScript(watchFirstFrame);
  let release;
  const arrival = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/leeway-oars/, (route) => arrival.then(() => route.continue()));
  await page.goto(site);
  await firstFrame(page);
  await press(page, "Oars");
  await page.getByText("Loading…").waitFor();
  await call(page, "set", "rate", 20);
  release();
  await page.evaluate(() => leeway.ready);
  await playFor(page, 0.1);
  assert.deepEqual([(await state(page)).scene, await call(page, "get", "rate")], ["oars", 20]);
  await call(page, "load", "car");
  assert.equal((await state(page)).scene, "car");
});

test("a scene that does not arrive gives a notice, and can be asked for again", async () => {
  const page = await newPage();
  await page.route(/leeway-oars\.wasm/, (route) => route.fulfill({ status: 503 }));
  await page.goto(site);
  await assert.rejects(
    page.evaluate(() => leeway.ready),
    /leeway-oars\.wasm: HTTP 503/,
  );
  assert.match(await notice(page), /leeway-oars\.wasm: HTTP 503/);
  await playFor(page, 0.1);
  await press(page, "Oars");
  await page
    .getByRole("alert")
    .getByText(/HTTP 503/)
    .waitFor();
  await page.unrouteAll();
  await press(page, "Try again");
  await page.evaluate(() => leeway.ready);
  assert.equal((await state(page)).scene, "oars");
});

test("a scene from a later build is refused", async () => {
  const { page, frame } = await embedded("pond");
  const slice = fs.readFileSync(`${dist}/leeway-car.wasm`);
  const body = Buffer.concat([slice.subarray(0, -10), Buffer.from("0123456789")]);
  await page.route(/leeway-car\.wasm/, (route) => route.fulfill({ body }));
  await ask(page, "load", "car");
  await assert.rejects(ask(page, "state"), /another build than leeway-car\.wasm/);
  assert.match(await frame.getByRole("alert").innerText(), /Reload the page/);
});

test("tools that are missing or of another build give a notice, and open once they are right", async () => {
  const script = fs.readFileSync(`${dist}/leeway-tools.js`, "utf8");
  const [, stamp] = /\?v=(\w+)/.exec(fs.readFileSync(`${dist}/index.html`, "utf8"));
  for (const [answer, message] of [
    [{ status: 404 }, /Could not load leeway-tools\.js/],
    [{ body: script.replaceAll(stamp, "0123456789") }, /another build than leeway-tools\.js/],
  ]) {
    const page = await open("?paused=1", LAPTOP, (p) =>
      p.route(/leeway-tools/, (route) => route.fulfill(answer)),
    );
    await press(page, "Share / code");
    await page.getByRole("status").getByText(message).waitFor();
    await page.unrouteAll();
    await press(page, "Share / code");
    await page.getByRole("dialog").waitFor();
    assert.equal(await page.locator("#notice-text").textContent(), "");
  }
});
