// What only a browser can tell: memory with the picture on screen, and the time to first frame.

import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "../../scripts/site/bundle.mjs";
import { listen, siteFiles } from "../../scripts/site/server.mjs";
import { countDraws, launchChromium, watchMemory } from "../browser/chromium.mjs";
import { median } from "./race.mjs";

/** Lighthouse's "slow 4G". */
const THROTTLE = { latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };

/** Compressed, as any host would serve it. */
function gzipHandler() {
  const dist = path.join(root, "dist");
  const zipped = (name) => [name, gzipSync(fs.readFileSync(path.join(dist, name)))];
  const files = new Map(siteFiles(dist).map(zipped));
  return (request, response) => {
    const name = request.url.replace(/^\/|\?.*/g, "") || "index.html";
    const type = TYPES[path.extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Encoding": "gzip", "Content-Type": type });
    response.end(files.get(name));
  };
}

async function firstLoad(page, site) {
  const network = await page.context().newCDPSession(page);
  await network.send("Network.enable");
  await network.send("Network.emulateNetworkConditions", { offline: false, ...THROTTLE });
  await page.addInitScript(() => {
    const { drawArrays } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.drawArrays = function (...args) {
      window.frame ??= performance.now();
      return drawArrays.apply(this, args);
    };
  });
  await page.goto(site);
  return page.evaluate(async () => {
    await leeway.ready; // which also waits for the other scenes
    return { frame, controls: performance.getEntriesByType("navigation")[0].domInteractive };
  });
}

async function fleet(page, site, count) {
  await page.addInitScript(countDraws);
  await page.addInitScript(watchMemory);
  await page.goto(`${site}?scene=fleet&count=${count}&paused=1`);
  return page.evaluate(async () => {
    await leeway.ready;
    for (let i = 0; i < 10; i++) leeway.step(2);
    const before = draws;
    leeway.step(0);
    return { bytes: memory.buffer.byteLength, calls: draws - before };
  });
}

export async function inBrowser() {
  const server = http.createServer(gzipHandler()).unref();
  const site = `http://127.0.0.1:${await listen(server, 0, "127.0.0.1")}/`;
  const browser = await launchChromium();
  const visit = async (measure, ...args) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    return measure(page, site, ...args).finally(() => page.close());
  };
  try {
    const loads = [];
    for (let i = 0; i < 5; i++) loads.push(await visit(firstLoad));
    return {
      controls: median(loads.map((load) => load.controls)),
      frame: median(loads.map((load) => load.frame)),
      small: await visit(fleet, 1000),
      large: await visit(fleet, 10000),
    };
  } finally {
    await browser.close();
  }
}
