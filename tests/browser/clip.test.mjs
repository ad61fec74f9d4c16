// "Save a clip": the file is played by the browser's own decoder.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { call, near, open, press, state } from "./harness.mjs";

const SMALL = { viewport: { width: 640, height: 400 } };
const said = (page) => page.locator("#clip-outcome");

/** The size and duration, and in the first and last frames the green boat's place and the ink. */
async function watch(base64) {
  const video = document.createElement("video");
  const event = (name) =>
    new Promise((resolve, reject) => {
      video[name] = resolve;
      video.onerror = () => reject(new Error(video.error.message));
    });
  video.src = URL.createObjectURL(
    new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]),
  );
  await event("onloadeddata");
  const { duration, videoWidth: width, videoHeight: height } = video;
  const pen = new OffscreenCanvas(width, height).getContext("2d");
  const looks = [];
  for (const time of [0.01, duration - 0.01]) {
    video.currentTime = time;
    await event("onseeked");
    pen.drawImage(video, 0, 0);
    const { data } = pen.getImageData(0, 0, width, height);
    let [sum, green, ink] = [0, 0, 0];
    for (let i = 0; i < width * height; i++) {
      const [r, g, b] = data.subarray(4 * i);
      if (i > 0.92 * width * height) ink += r < 90;
      else if (r < 90 && g > 150 && g > b + 50) [sum, green] = [sum + (i % width), green + 1];
    }
    looks.push({ x: sum / green, ink });
  }
  return { duration, width, height, looks };
}

function withoutH264() {
  const ask = VideoEncoder.isConfigSupported;
  VideoEncoder.isConfigSupported = async (config) => (/avc/.test(config.codec) ? {} : ask(config));
}

for (const [extension, file, prepare] of [
  ["mp4", "", undefined],
  ["webm", "leeway.html", (page) => page.addInitScript(withoutH264)],
]) {
  test(`a replay is saved as ${extension}, moves, and leaves the scene as it was`, async (t) => {
    const page = await open(`${file}?paused=1&slow=2`, SMALL, prepare);
    const h264 = { codec: "avc1.42e028", width: 1080, height: 900 };
    const { supported } = await page.evaluate((c) => VideoEncoder.isConfigSupported(c), h264);
    if (extension === "mp4" && !supported) return t.skip("this Chromium cannot encode H.264");
    await page.evaluate(() => {
      leeway.record();
      leeway.act("shove");
      leeway.step(0.4);
      leeway.replay();
      leeway.step(0.1);
    });
    const look = async () => [
      await state(page),
      await page.locator("#canvas").getAttribute("width"),
    ];
    const before = await look();
    await press(page, "Share / code");
    const saving = page.waitForEvent("download", { timeout: 120000 });
    await press(page, "Save a clip");
    const download = await saving;
    assert.equal(download.suggestedFilename(), `leeway-pond.${extension}`);
    assert.match(await said(page).innerText(), RegExp(`1.3 s of the replay as ${extension}`, "i"));
    assert.deepEqual(await look(), before);

    const bytes = fs.readFileSync(await download.path(), "base64");
    const { duration, width, height, looks } = await page.evaluate(watch, bytes);
    assert.deepEqual([width, height], [1080, 900]);
    const head = Buffer.from(bytes, "base64").toString("hex", 0, 400);
    if (extension === "webm") assert.match(head, /55b0..55b1/, "a Colour element, with its matrix");
    near(duration, 2 * 0.4 + 0.5, 0.002);
    assert.ok(looks[1].x - looks[0].x > 15, `the boat went from ${looks[0].x} to ${looks[1].x}`);
    assert.ok(looks[1].ink > 500, "the constants are written under the scene");
  });
}

/** As Firefox's encoder does (Mozilla bug 2031056), this doubles the first byte of the SPS and PPS. */
function doubleHeaders() {
  const doubled = (set) => [0, set.length + 1, set[0], ...set];
  function spoil(description) {
    const record = new Uint8Array(description);
    const sps = record.subarray(8, 8 + record[7]);
    const pps = record.subarray(11 + sps.length, 11 + sps.length + record[10 + sps.length]);
    window.sets = [[...sps], [...pps]];
    return new Uint8Array([...record.subarray(0, 6), ...doubled(sps), 1, ...doubled(pps)]);
  }
  window.VideoEncoder = class extends VideoEncoder {
    constructor({ output, error }) {
      const spoilt = ({ decoderConfig: config }) =>
        config ? { decoderConfig: { ...config, description: spoil(config.description) } } : {};
      super({ output: (chunk, metadata) => output(chunk, spoilt(metadata)), error });
    }
  };
}

test("Firefox's doubled header bytes do not reach the MP4", async (t) => {
  const firefox = { ...SMALL, userAgent: "Mozilla/5.0 Gecko/20100101 Firefox/140.0" };
  const page = await open("?paused=1", firefox, (p) => p.addInitScript(doubleHeaders));
  const h264 = { codec: "avc1.42e028", width: 1080, height: 900 };
  const { supported } = await page.evaluate((c) => VideoEncoder.isConfigSupported(c), h264);
  if (!supported) return t.skip("this Chromium cannot encode H.264");
  await page.evaluate(() => [leeway.record(), leeway.step(0.05), leeway.replay()]);
  await press(page, "Share / code");
  const saving = page.waitForEvent("download", { timeout: 120000 });
  await press(page, "Save a clip");
  const file = fs.readFileSync(await (await saving).path());
  const [sps, pps] = await page.evaluate("sets");
  const sets = [0, sps.length, ...sps, 1, 0, pps.length, ...pps];
  const start = file.indexOf("avcC") + 10;
  assert.deepEqual([...file.subarray(start, start + sets.length)], sets);
});

test("the encoder is fetched only for a clip, and again after it has stalled or failed", async () => {
  const asked = [];
  const page = await open("?paused=1", SMALL, async (p) => {
    await p.clock.install();
    await p.route(/leeway-clip/, (route) => asked.push(route));
  });
  await press(page, "Share / code");
  await page.getByRole("dialog").waitFor();
  assert.equal(asked.length, 0);
  await press(page, "Save a clip");
  await press(page, "Cancel");
  await said(page).getByText("Cancelled").waitFor();
  await page.clock.fastForward(10000);
  await page.route(/leeway-clip/, (route) => route.abort(), { times: 1 });
  await press(page, "Save a clip");
  await said(page).getByText("Could not load leeway-clip.js").waitFor();
  await page.route(/leeway-clip/, (route) => route.continue());
  await press(page, "Save a clip");
  await said(page).getByText("Filming").waitFor();
  // The failure also has the file fetched past the cache, which the first route may catch.
  assert.equal(asked.filter((route) => route.request().resourceType() === "script").length, 1);
});

test("a clip can be cancelled, and without an encoder the panel says so", async () => {
  const page = await open("?paused=1", SMALL);
  page.on("download", () => assert.fail("nothing should be saved"));
  await press(page, "Share / code");
  await press(page, "Save a clip");
  await page.waitForFunction(() => document.getElementById("clip-progress").value > 0);
  assert.match(await said(page).innerText(), /the main action/);
  await press(page, "Cancel");
  await said(page).getByText("Cancelled").waitFor();
  await page.reload();
  await page.evaluate(() => delete window.VideoEncoder);
  await page.evaluate(() => leeway.ready);
  await press(page, "Share / code");
  await press(page, "Save a clip");
  await said(page).getByText("no video encoder").waitFor();
  await call(page, "play");
  await page.waitForFunction(() => leeway.state().time > 0);
});
