// When something fails, the page says what, and offers a way on.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  call,
  findColor,
  frames,
  LAPTOP,
  newPage,
  open,
  picture,
  playFor,
  press,
  site,
  state,
} from "./harness.mjs";

/** While window.broken is set, the wasm traps as it does when memory runs out. */
function breakable() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const { instance } = await instantiate(...args);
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
    return { instance: { exports: Object.fromEntries(pairs) } };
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
