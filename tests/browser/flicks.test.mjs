// The touch after a flick: it does nothing if it stops a glide, and counts if nothing glides.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  call,
  centreOf,
  fingers,
  frames,
  onCanvas,
  open,
  PHONE,
  press,
  site,
  timedFinger,
} from "./harness.mjs";
import { frameOf, gap, openPost, SCRIPT } from "./post.mjs";

const iframe = (host) =>
  `<iframe src="${host}/index.html?embed=1&paused=1" width="100%" height="520"></iframe>`;
/** The figure stays under the finger, however far the post glides. */
const pinned = (figure) => `<div style="position:sticky;top:0">${figure}</div>${gap(200000)}`;
// Each shows its glide in another way: by the element's report, the post's own events, and the share
// of the frame that shows. For the last, an edge of the figure slides slowly off the screen.
const POSTS = {
  "the element": pinned(`${SCRIPT}<leeway-demo paused></leeway-demo>`),
  "an iframe from the same site": pinned(iframe("/leeway")),
  "an iframe from another site": `${pinned(iframe(site))}<script>let slid = 0; onscroll = () => {
    document.querySelector("iframe").style.translate = "0 -" + (slid += 7) % 30 + "px" }</script>`,
};

/** Keeps a frame from drawing, as a slow phone does when a figure loads. Resolves part of the way in. */
async function hitch(page, frame) {
  const begun = page.waitForEvent("console", (message) => message.text() === "busy");
  await frame.evaluate(() => {
    setTimeout(() => {
      console.log("busy");
      for (const until = performance.now() + 400; performance.now() < until; );
    });
  });
  await begun;
  await new Promise((done) => setTimeout(done, 150));
}

for (const [kind, post] of Object.entries(POSTS))
  for (const way of ["dab", "rest", "dab on a slider", "dab on a busy page"])
    test(`${kind}: a ${way} that stops the post's glide changes nothing`, async () => {
      const page = await openPost(post, PHONE);
      const frame = await frameOf(page);
      const hand = await fingers(page);
      const track = await centreOf(frame.locator("[name=k]"));
      const water = await onCanvas(frame, 0.5, 0.6);
      const at = /slider/.test(way) ? { x: track.x + 40, y: track.y - 15 } : water;
      await (await timedFinger(page)).stroke({ x: 200, y: 830 }, { dy: -700 });
      await page.waitForFunction(() => scrollY > 700);
      await frames(frame, 8); // the reader watches it glide, however few frames a second there are
      if (/busy/.test(way)) await hitch(page, frame);
      await Promise.all([hand.press(at), way === "rest" || hand.lift()]);
      await page.waitForTimeout(600); // a hold or a click would have come by now
      assert.equal(await call(frame, "get", "k"), 400);
      assert.equal(await frame.locator("body.engaged").count(), 0);

      const from = await page.evaluate(() => scrollY);
      const moves = way === "rest" ? [] : [hand.press(water)];
      for (const up of [40, 80, 120]) moves.push(hand.move({ x: water.x, y: water.y - up }));
      await Promise.all(moves);
      await page.waitForFunction((y) => scrollY > y + 60, from);
      await frames(frame, 20); // the post is at rest
      await hand.lift();
      await page.touchscreen.tap(at.x, at.y);
      await frame.waitForFunction(
        () => leeway.get("k") > 400 || document.querySelector(".engaged"),
      );
    });

test("a few jumps of the page are no glide, and a move in every frame is", async () => {
  const page = await open("?paused=1", { ...PHONE, viewport: { width: 320, height: 568 } });
  const swallowsTapAfter = async (jumps) => {
    await frames(page, 20);
    return page.evaluate(async (count) => {
      for (let i = 1; i <= count; i++) {
        scrollTo(0, scrollY ? 0 : 200);
        await new Promise(requestAnimationFrame);
        await new Promise((done) => setTimeout(done));
      }
      dispatchEvent(new Event("touchstart"));
      return !dispatchEvent(new Event("touchend", { cancelable: true }));
    }, jumps);
  };
  assert.equal(await swallowsTapAfter(4), false);
  assert.equal(await swallowsTapAfter(8), true);
  assert.equal(await swallowsTapAfter(0), false);
});

async function inEditor() {
  const page = await open("?scene=river&course=custom", PHONE);
  await press(page, "Edit course");
  return page;
}
const pond = () => open("?paused=1", PHONE);
const prose = () =>
  openPost(
    `${SCRIPT}<h1>Keels</h1><p>Drag <span data-leeway-for="demo" data-leeway-drag="k">400</span>.</p>
    <leeway-demo id="demo" paused></leeway-demo>${gap(2000)}`,
    PHONE,
  );
const DRAGGED = {
  "the water": [pond, "#canvas"],
  "a slider": [pond, "[name=k]"],
  "the keel's point": [pond, "#keel-point"],
  "a pad": [() => open("?scene=oars&paused=1", PHONE), "#pads div"],
  "the editor's map": [inEditor, "#editor"],
  "a point of a course": [inEditor, "#editor [aria-label^='Point 2']"],
  "a number in a post": [prose, "[data-leeway-drag][role=slider]"],
};

for (const [name, [begin, selector]] of Object.entries(DRAGGED))
  test(`a tap counts straight after a flick of ${name}`, async () => {
    const page = await begin();
    await page.locator(selector).first().waitFor();
    const title = page.locator("h1");
    await title.evaluate((heading) => {
      heading.onclick = () => heading.classList.add("tapped");
    });
    const [from, { x, y }] = [
      await centreOf(page.locator(selector).first()),
      await centreOf(title),
    ];
    await (await timedFinger(page)).stroke(from, { dx: 120 });
    await frames(page, 6);
    await page.touchscreen.tap(x, y);
    await page.locator("h1.tapped").waitFor({ timeout: 5000 });
  });
