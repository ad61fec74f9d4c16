// A saved picture or clip says what the page says over the scene.

import assert from "node:assert/strict";
import { test } from "node:test";
import { frames, open, paint, press } from "./harness.mjs";

const SMALL = { viewport: { width: 900, height: 600 } };

/** window.words lists all that is written on any canvas. */
const watchWords = (page) =>
  page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.words = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      words.push(text);
      fillText.call(this, text, ...place);
    };
  });

/** All the text over the scene and in its legend, but for controls and the page's own messages. */
function wordsOnScreen() {
  const texts = document.createTreeWalker(document.getElementById("stage"), NodeFilter.SHOW_TEXT);
  const found = [];
  while (texts.nextNode()) {
    const { parentElement: parent, data } = texts.currentNode;
    const ours = parent.closest("button, #pads, #invite, #tip, #status, #notice");
    if (data.trim() && parent.checkVisibility() && !ours) found.push(data.trim());
  }
  return found;
}

async function saved(page, button) {
  await press(page, "Share / code");
  await Promise.all([page.waitForEvent("download", { timeout: 240000 }), press(page, button)]);
  return (await page.evaluate("words")).join(" ");
}

const MOMENTS = {
  "a sea trial": {
    query: "scene=harbour&tow=on",
    expected: /Circle [\d.]+ lengths.*towing.*Top speed.*Coast [\d.]+ lengths/,
    play() {
      leeway.act("trial");
      const done = () => /^Coast /.test(document.getElementById("coast").textContent);
      for (let i = 0; i < 200 && !done(); i++) leeway.step(2);
    },
  },
  "the task of berthing": {
    query: "scene=harbour",
    expected: /Stop gently/,
    play() {
      leeway.act("berth");
      leeway.step(0.5);
    },
  },
  "a call at a gate": {
    query: "scene=river&course=slalom",
    expected: /incl\. \+\d+.*Bronze/,
    play() {
      leeway.reset();
      leeway.drive({ y: 1 });
      const called = () => document.querySelector("#call:is(.touched, .missed)");
      for (let i = 0; i < 100 && !called(); i++) leeway.step(1);
    },
  },
  "a finish": {
    query: "scene=river",
    expected: /Finished in/,
    play() {
      leeway.reset();
      leeway.drive({ y: 1 });
      for (let i = 0; i < 30 && document.getElementById("finish").hidden; i++) leeway.step(10);
    },
  },
  "a sailing race": {
    query: "scene=sail",
    expected: /Mark 1.*Rival.*Wind.*Race starts in/,
    play() {
      leeway.act("race");
      leeway.step(0.5);
    },
  },
  "a slow replay under another constant": {
    query: "slow=4",
    expected: /Replay 0\.5.*↑.*4× slower/,
    play() {
      leeway.record();
      leeway.drive({ y: 1 });
      leeway.step(1);
      leeway.drive(null);
      leeway.replay();
      leeway.step(1);
      leeway.set("k", 50);
      leeway.step(0.5);
    },
  },
};

for (const [moment, { query, expected, play }] of Object.entries(MOMENTS)) {
  test(`a picture of ${moment} has all that is written over the scene`, async () => {
    const page = await open(`?paused=1&${query}`, SMALL, watchWords);
    await page.evaluate(play);
    await frames(page);
    const onScreen = await page.evaluate(wordsOnScreen);
    assert.match(onScreen.join(" "), expected);
    await paint(page);
    const written = await saved(page, "Save PNG");
    assert.deepEqual(
      onScreen.filter((text) => !written.includes(text)),
      [],
    );
  });
}

/** window.corners has how many corners of triangles each WebGL canvas drew first. */
function watchCorners() {
  const { drawArrays } = WebGLRenderingContext.prototype;
  const seen = new Set();
  window.corners = [];
  WebGLRenderingContext.prototype.drawArrays = function (mode, first, count) {
    if (!seen.has(this)) corners.push(count);
    seen.add(this);
    drawArrays.call(this, mode, first, count);
  };
}

test("a clip of a race has its running clock, and the ghost of the best run", async () => {
  const page = await open("?paused=1&scene=river", SMALL, async (p) => {
    await watchWords(p);
    await p.addInitScript(watchCorners);
  });
  await page.evaluate(() => {
    leeway.record();
    leeway.drive({ y: 1 });
    leeway.step(0.3);
    leeway.drive(null);
    leeway.replay();
  });
  assert.match(await saved(page, "Save a clip"), / 0\.0 s Bronze.* 0\.1 s Bronze.* 0\.3 s Bronze/);
  await press(page, "Close");

  await page.evaluate(MOMENTS["a finish"].play);
  assert.match(await saved(page, "Save a clip"), / 0\.3 s Best \d/);
  const [, alone, haunted] = await page.evaluate("corners");
  assert.ok(haunted > alone, `the ghost adds to ${alone} corners, and there are ${haunted}`);
});
