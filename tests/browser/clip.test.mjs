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
    near(duration, 2 * 0.4 + 0.5, 0.002);
    assert.ok(looks[1].x - looks[0].x > 15, `the boat went from ${looks[0].x} to ${looks[1].x}`);
    assert.ok(looks[1].ink > 500, "the constants are written under the scene");
  });
}

test("a clip can be cancelled, and without an encoder the panel says so", async () => {
  const page = await open("?paused=1", SMALL);
  page.on("download", () => assert.fail("nothing should be saved"));
  await press(page, "Share / code");
  await press(page, "Save a clip");
  await page.waitForFunction(() => document.getElementById("clip-progress").value > 0);
  assert.match(await said(page).innerText(), /the main action/);
  await press(page, "Cancel");
  await said(page).getByText("Cancelled").waitFor();
  await page.evaluate(() => delete window.VideoEncoder);
  await press(page, "Save a clip");
  await said(page).getByText("no video encoder").waitFor();
  await call(page, "play");
  await page.waitForFunction(() => leeway.state().time > 0);
});
