// Firefox and WebKit: it starts, draws, is steered, takes a slider and saves a clip.
// Each gets a virtual display.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import http from "node:http";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";
import puppeteer from "puppeteer-core";
import { listen } from "../../scripts/site/server.mjs";
import { findColor, sheets, site } from "./harness.mjs";

const { LEEWAY_FIREFOX, LEEWAY_WEBKIT } = process.env;

/** The environment of a new display. */
async function display() {
  const flags = "-displayfd 1 -nolisten tcp -screen 0 1280x900x24".split(" ");
  const xvfb = spawn("Xvfb", flags, { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(xvfb.stdout, "data");
  return { env: { ...process.env, DISPLAY: `:${`${number}`.trim()}` }, close: () => xvfb.kill() };
}

async function play({ run, keyDown, keyUp, click, screenshot }) {
  await run("leeway.ready");
  await keyDown("w");
  for (let i = 0; (await run("leeway.state().bodies.circle.y")) < -2.5; i++) {
    assert.ok(i < 300, "W moves the circle");
    await sleep(100);
  }
  await keyUp("w");
  const box = await run("document.querySelector('[name=k]').getBoundingClientRect().toJSON()");
  await click(Math.round(box.x + 0.9 * box.width), Math.round(box.y + box.height / 2));
  assert.ok((await run("leeway.get('k')")) > 3000);
  assert.ok(findColor(PNG.sync.read(await screenshot()), 0xff9a33).count > 500, "the square shows");
  for (const { name } of sheets)
    assert.equal(
      await run(`(leeway.pause(), leeway.load("${name}"), leeway.step(0.5), leeway.state().time)`),
      0.5,
    );

  // The file is kept from the browser, which would ask where to put it.
  await run("(HTMLAnchorElement.prototype.click = () => {}, leeway.load('pond'))");
  await run("(leeway.record(), leeway.step(0.05), leeway.replay())");
  const element = (id) => `document.getElementById("${id}")`;
  await run(`${element("share-open")}.click()`);
  while (!(await run(`Boolean(${element("save-clip")})`))) await sleep(100);
  await run(`${element("save-clip")}.click()`);
  while (await run(`${element("save-clip")}.textContent === "Cancel"`)) await sleep(200);
  assert.match(await run(`${element("clip-outcome")}.textContent`), /^Saved 0\.6 s of the replay/);
}

test("Firefox", { skip: !LEEWAY_FIREFOX && "SKIPPED: Firefox is not installed" }, async () => {
  const screen = await display();
  let firefox;
  try {
    firefox = await puppeteer.launch({
      browser: "firefox",
      executablePath: LEEWAY_FIREFOX,
      headless: false,
      defaultViewport: { width: 1100, height: 700 },
      env: screen.env,
    });
    const page = await firefox.newPage();
    await page.goto(site);
    await play({
      run: (source) => page.evaluate(source),
      keyDown: (key) => page.keyboard.down(key),
      keyUp: (key) => page.keyboard.up(key),
      click: (x, y) => page.mouse.click(x, y),
      screenshot: async () => Buffer.from(await page.screenshot()),
    });
  } finally {
    await firefox?.close();
    screen.close();
  }
});

async function freePort() {
  const probe = http.createServer();
  const port = await listen(probe, 0, "127.0.0.1");
  await once(probe.close(), "close");
  return port;
}

test("WebKit", { skip: !LEEWAY_WEBKIT && "SKIPPED: WebKit is not installed" }, async () => {
  const screen = await display();
  const port = await freePort();
  const driver = spawn(LEEWAY_WEBKIT, [`--port=${port}`], { env: screen.env, stdio: "ignore" });
  let address = `http://127.0.0.1:${port}`;
  async function send(method, path, body) {
    const response = await fetch(address + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  }
  const act = (type, actions) =>
    send("POST", "/actions", { actions: [{ type, id: type, actions }] });
  try {
    for (let i = 0; i < 100 && !(await send("GET", "/status").catch(() => null)); i++)
      await sleep(100);
    address += `/session/${(await send("POST", "/session", { capabilities: {} })).sessionId}`;
    await send("POST", "/url", { url: site });
    await play({
      run: (source) => send("POST", "/execute/sync", { script: `return ${source}`, args: [] }),
      keyDown: (value) => act("key", [{ type: "keyDown", value }]),
      keyUp: (value) => act("key", [{ type: "keyUp", value }]),
      click: (x, y) =>
        act("pointer", [
          { type: "pointerMove", x, y },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ]),
      screenshot: async () => Buffer.from(await send("GET", "/screenshot"), "base64"),
    });
  } finally {
    await send("DELETE", "").catch(() => {});
    driver.kill();
    screen.close();
  }
});
