// When something fails, the page says what, and offers a way on.

import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import fs from "node:fs";
import { test } from "node:test";
import { siteHandler } from "../../scripts/site/server.mjs";
import {
  call,
  dist,
  findColor,
  frames,
  LAPTOP,
  newPage,
  open,
  picture,
  playFor,
  press,
  serve,
  site,
  state,
} from "./harness.mjs";
import { ask, openPost, SCRIPT } from "./post.mjs";

/** While window.broken is set, the wasm traps as it does when memory runs out. */
function breakable() {
  const { instantiate } = WebAssembly;
  const cores = new WeakMap();
  WebAssembly.instantiate = async (bytes, imports) => {
    // A scene's file gets the core's own functions, some of which JavaScript cannot call.
    const whole = new Proxy({}, { get: (_, name) => cores.get(imports[name]) ?? imports[name] });
    const { instance } = await instantiate(bytes, whole);
    const wrap =
      (member) =>
      (...given) => {
        if (window.broken) throw new WebAssembly.RuntimeError("memory access out of bounds");
        return member(...given);
      };
    const pairs = Object.entries(instance.exports).map(([name, member]) => [
      name,
      typeof member === "function" ? wrap(member) : member,
    ]);
    const exports = Object.fromEntries(pairs);
    cores.set(exports, instance.exports);
    return { instance: { exports } };
  };
}

test("a trap gives a notice, and a way to start again with the settings kept", async () => {
  const page = await open("?k=321", LAPTOP, (p) => p.addInitScript(breakable));
  for (const offset of [1, -1]) {
    await page.evaluate("broken = true");
    await page.getByText(/has stopped \(memory access out of bounds\)/).waitFor();
    await assert.rejects(state(page), /has stopped/);
    await page.keyboard.press("w");
    await call(page, "set", "offset", offset);
    await page.evaluate("broken = false");
    await press(page, "Start again");
    await page.getByRole("alert").waitFor({ state: "hidden" });
    await playFor(page, 0.2);
    assert.ok(findColor(await picture(page), 0xff9a33).count > 500);
    assert.deepEqual(
      [await call(page, "get", "k"), await call(page, "get", "offset")],
      [321, offset],
    );
  }
});

test("a wasm that did not arrive can be asked for again", async () => {
  const page = await newPage();
  await page.route("**/*.wasm*", (route) => route.fulfill({ status: 503 }), { times: 1 });
  await page.goto(site);
  await press(page, "Try again");
  await page.getByRole("alert").waitFor({ state: "hidden" });
  await playFor(page, 0.1);
});

/** The site, on a host that answers the first request for one file with half of it. */
function serveHalf(name, finish, onSpoilt) {
  const files = siteHandler(dist);
  let spoilt = false;
  return serve((request, response) => {
    if (spoilt || !request.url.startsWith(`/${name}`)) return files(request, response);
    spoilt = true;
    const whole = fs.readFileSync(`${dist}/${name}`);
    response.setHeader("Cache-Control", "max-age=31536000");
    response[finish ? "end" : "write"](whole.subarray(0, whole.length / 2), onSpoilt);
  });
}

// These use no routes, because a page with routes has no cache.
for (const [fault, finish] of Object.entries({ "is half a file": true, stalls: false })) {
  async function openSpoilt(name) {
    const page = await newPage();
    page.removeAllListeners("pageerror"); // half a script has a syntax error
    await page.clock.install();
    const events = new EventEmitter();
    const host = await serveHalf(name, finish, () => events.emit("spoilt"));
    await Promise.all([
      once(events, "spoilt"),
      page.goto(`${host}/?paused=1`, { waitUntil: "commit" }),
    ]);
    return page;
  }

  for (const name of ["leeway-core.wasm", "leeway-pond.wasm", "leeway-pond.js", "leeway-page.js"]) {
    test(`when ${name} ${fault}, Try again fetches it afresh`, async () => {
      const page = await openSpoilt(name);
      if (!finish) await page.clock.fastForward(10000);
      await press(page, "Try again");
      await page.evaluate(() => leeway.ready);
      await page.reload();
      await page.evaluate(() => leeway.ready);
      assert.equal((await state(page)).scene, "pond");
    });
  }

  test(`when leeway-tools.js ${fault}, the share panel still opens`, async () => {
    const page = await openSpoilt("leeway-tools.js");
    if (finish) await page.evaluate(() => leeway.ready);
    await press(page, "Share / code");
    if (!finish) {
      await page.clock.fastForward(10000);
      await press(page, "Try again");
    }
    await page.getByRole("dialog").waitFor();
    await page.evaluate(() => leeway.ready);
  });
}

const FAULTS = { "is missing": (route) => route.fulfill({ status: 404 }), "never comes": () => {} };
for (const [fault, answer] of Object.entries(FAULTS)) {
  test(`a scene that ${fault} stops no other, on the page`, async () => {
    const page = await newPage();
    await page.route(/leeway-oars/, answer);
    await page.goto(`${site}/?scene=oars`, { waitUntil: "commit" });
    for (const [title, name] of [
      ["Pond", "pond"],
      ["Car", "car"],
    ]) {
      await page
        .getByRole("alert")
        .getByText(/Loading|HTTP 404/i)
        .waitFor();
      await press(page, title);
      await page.getByRole("alert").waitFor({ state: "hidden" });
      await playFor(page, 0.1);
      assert.equal((await state(page)).scene, name);
      await press(page, "Oars");
    }
  });

  test(`a scene that ${fault} stops no other, in the element`, async () => {
    const page = await openPost(
      `${SCRIPT}<leeway-demo id="demo" k="900" paused></leeway-demo>
      <button data-leeway-for="demo" data-leeway-set="scene=pond" data-leeway-act="shove">back</button>`,
      LAPTOP,
      (p) => p.route(/leeway-oars/, answer),
    );
    await ask(page, "load", "car");
    assert.equal((await ask(page, "state")).scene, "car");
    await ask(page, "load", "oars");
    await press(page, "back");
    await ask(page, "step", 0.1);
    assert.ok((await ask(page, "state")).bodies.green.vx > 0, "the press is not lost");
    assert.equal(await ask(page, "get", "k"), 900);
  });
}

test("with no WebGL, Try again stays, and works once there is some", async () => {
  const page = await newPage();
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...args) {
      return window.allowed ? getContext.apply(this, args) : null;
    };
  });
  await page.goto(site);
  await assert.rejects(
    page.evaluate(() => leeway.ready),
    /WebGL/,
  );
  await page.evaluate("allowed = true");
  await press(page, "Try again");
  await playFor(page, 0.1);
});

test("without its style sheet the canvas does not grow", async () => {
  const page = await newPage({ ...LAPTOP, deviceScaleFactor: 2 });
  await page.route("**/leeway.css*", (route) => route.fulfill({ status: 404 }));
  await page.goto(site);
  await page.evaluate(() => leeway.ready.catch(() => {}));
  await frames(page, 20);
  assert.ok((await page.$eval("canvas", (canvas) => canvas.height)) < 1000);
});

test("a step that would take over a minute is refused at once", async () => {
  const page = await open("?scene=fleet&count=10000&paused=1");
  await assert.rejects(
    call(page, "step", 3600),
    /10000 bodies.*over a minute.*at most \d+ seconds/,
  );
  assert.equal((await state(page)).time, 0);
});
