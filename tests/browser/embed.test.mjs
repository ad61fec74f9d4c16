// The demo as a guest in a post on another origin.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  body,
  call,
  countDraws,
  findColor,
  fingers,
  frames,
  inPond,
  LAPTOP,
  near,
  onCanvas,
  PHONE,
  picture,
  playFor,
  sheets,
  site,
  state,
} from "./harness.mjs";
import { frameOf, gap, openPost, SCRIPT } from "./post.mjs";

const element = (attributes = "") => `<leeway-demo id="demo" ${attributes}></leeway-demo>`;
const iframe = (query = "", more = "", file = "index.html") =>
  `<iframe src="${site}/${file}?embed=1&${query}" width="100%" height="520" ${more}></iframe>`;
const KINDS = { element: SCRIPT + element(), iframe: iframe() };

const invited = (frame) => frame.getByText(/tap to (play|join in)/i).isVisible();
const untilInvited = (frame, state = "visible") =>
  frame.getByText(/tap to (play|join in)/i).waitFor({ state });
const scrolled = (page) => page.evaluate(() => scrollY);
async function circleSpeed(frame) {
  const { vx, vy } = await body(frame, "circle");
  return Math.hypot(vx, vy);
}

for (const [kind, html] of Object.entries(KINDS)) {
  test(`${kind}: swipes scroll until a tap engages; a tap elsewhere lets go`, async () => {
    const page = await openPost(gap(200) + html + gap(2000), PHONE);
    const frame = await frameOf(page);
    const hand = await fingers(page);
    assert.ok(await invited(frame));
    await hand.swipe(await onCanvas(frame, 0.5, 0.7), 0, -100);
    await page.waitForFunction(() => scrollY > 50);
    assert.ok(await invited(frame));
    assert.equal(await page.evaluate(() => document.activeElement.tagName), "BODY");

    const at = await inPond(frame, 6, 4);
    await page.touchscreen.tap(at.x, at.y);
    await untilInvited(frame, "hidden");
    await playFor(frame, 0.1);
    assert.ok((await circleSpeed(frame)) > 0, "the tap that engages also sends the circle");
    await call(frame, "reset");

    const before = await scrolled(page);
    await hand.swipe(await onCanvas(frame, 0.5, 0.7), 0, -100);
    await playFor(frame, 0.1);
    assert.equal(await scrolled(page), before);
    assert.ok((await circleSpeed(frame)) > 0);

    await page.touchscreen.tap(100, 800);
    await untilInvited(frame);
    await hand.swipe(await onCanvas(frame, 0.5, 0.7), 0, -100);
    await page.waitForFunction((y) => scrollY > y + 50, before);
  });

  test(`${kind}: keys go to the post or the demo, whichever was clicked`, async () => {
    const page = await openPost(`<input autofocus>${html}${gap(2000)}`);
    const frame = await frameOf(page);
    await page.keyboard.type("wasd");
    assert.equal(await page.locator("input").inputValue(), "wasd");
    assert.equal(await circleSpeed(frame), 0);

    for (let round = 0; round < 2; round++) {
      await frame.locator("canvas").click();
      await call(frame, "reset");
      await page.keyboard.down("w");
      await playFor(frame, 0.2);
      assert.ok((await body(frame, "circle")).vy > 1);
      await page.mouse.click(640, 750); // with the key still down
      await untilInvited(frame);
      await page.keyboard.up("w");
      await call(frame, "reset");
      await playFor(frame, 0.1);
      assert.equal(await circleSpeed(frame), 0);
    }
    await page.keyboard.press("ArrowDown");
    await page.waitForFunction(() => scrollY > 10);
  });
}

test("a still hold engages and attracts at once, and then drags without scrolling", async () => {
  const page = await openPost(gap(200) + KINDS.element + gap(2000), PHONE);
  const frame = await frameOf(page);
  await call(frame, "reset");
  const hand = await fingers(page);
  await hand.press(await inPond(frame, 3, -3));
  await untilInvited(frame, "hidden");
  for (let y = -2; y <= 4; y++) await hand.move(await inPond(frame, 3, y));
  await playFor(frame, 3);
  near((await body(frame, "circle")).y, 4, 0.1);
  assert.equal(await scrolled(page), 0);
});

test("the wheel scrolls; a mouse press attracts at once; scrolling away lets go", async () => {
  const page = await openPost(gap(200) + KINDS.element + gap(2000));
  const frame = await frameOf(page);
  const at = await inPond(frame, 3, 3);
  await page.mouse.move(at.x, at.y);
  await page.mouse.wheel(0, 60);
  await page.waitForFunction(() => scrollY === 60);
  assert.ok(await invited(frame));
  await page.mouse.down();
  await playFor(frame, 0.3);
  await page.mouse.up();
  assert.ok((await circleSpeed(frame)) > 1);
  assert.equal(await invited(frame), false);
  await page.mouse.wheel(0, 420);
  await untilInvited(frame);
});

test("it fits columns from 300 to 1000 px, and the post never jumps", async () => {
  const page = await openPost(
    `<style>body { max-width: none }</style>${SCRIPT}<div id="column">
    ${element("paused=1")}</div>`,
    { viewport: { width: 1100, height: 1400 } },
  );
  const frame = await frameOf(page);
  const set = (attributes) =>
    page.evaluate(async (pairs) => {
      for (const [name, value] of Object.entries(pairs))
        value === null ? demo.removeAttribute(name) : demo.setAttribute(name, value);
      await demo.state();
    }, attributes);
  const layouts = sheets.map(({ name }) => ({ scene: name, controls: null }));
  layouts.push({ scene: "pond", controls: "none" }, { controls: "k,k2,current,steer", plot: "1" });
  for (const layout of layouts) {
    await set(layout);
    for (const width of [300, 640, 1000]) {
      await page.evaluate((w) => column.style.setProperty("width", `${w}px`), width);
      await frame.waitForFunction((w) => innerWidth === w, width);
      const what = `${JSON.stringify(layout)} at ${width}`;
      const overflow = await frame.$$eval("html, main", (all) =>
        all.map((e) => e.scrollWidth - e.clientWidth + e.scrollHeight - e.clientHeight),
      );
      assert.deepEqual(overflow, [0, 0], what);
      assert.ok((await frame.locator("canvas").boundingBox()).height > 195, what);
    }
  }
  assert.equal(await frame.locator("input[type=range]:visible, select:visible").count(), 4);
  assert.ok(await frame.locator("#plot").isVisible());
});

test("the element loads only when near or called, at the height it already had", async () => {
  const html = `${SCRIPT + gap(3000) + element("k=9") + gap(3000)}<leeway-demo id="far"></leeway-demo>`;
  const page = await openPost(html);
  await frames(page, 10);
  assert.equal(page.frames().length, 1);
  const height = () => page.evaluate(() => document.body.offsetHeight);
  const before = await height();
  assert.equal(await page.evaluate(() => far.set("k", 12)), 12);
  assert.equal(page.frames().length, 2);
  await page.evaluate(() => scrollTo(0, 2800));
  assert.equal(await call(await frameOf(page, "#demo iframe"), "get", "k"), 9);
  assert.equal(await height(), before);
});

test("off screen or in a hidden tab it takes no steps and draws no frames", async () => {
  const page = await openPost(KINDS.iframe + gap(3000), LAPTOP, (p) => p.addInitScript(countDraws));
  const frame = await frameOf(page);
  const work = () => frame.evaluate(() => [leeway.state().time, draws]);
  const setHidden = (hidden) =>
    frame.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  const ways = [(away) => page.evaluate((y) => scrollTo(0, y), away ? 1500 : 0), setHidden];
  for (const setAway of ways) {
    await playFor(frame, 0.1);
    await setAway(true);
    await page.waitForTimeout(700);
    const before = await work();
    await page.waitForTimeout(500);
    assert.deepEqual(await work(), before);
    await setAway(false);
    await playFor(frame, 0.1);
    assert.ok((await work())[1] > before[1]);
  }
});

test("with reduced motion it starts paused, and a tap plays it", async () => {
  const page = await openPost(KINDS.element, { ...PHONE, reducedMotion: "reduce" });
  const frame = await frameOf(page);
  await frames(page, 10);
  assert.deepEqual(await frame.evaluate(() => [leeway.state().paused, leeway.state().time]), [
    true,
    0,
  ]);
  await frame.locator("canvas").tap();
  await playFor(frame, 0.1);
});

test("twenty on one page all work when reached, and again on the way back", async () => {
  const figures = Array.from({ length: 20 }, (_, i) => `<leeway-demo id="d${i}"></leeway-demo>`);
  const page = await openPost(SCRIPT + figures.join(gap(300)), {
    viewport: { width: 320, height: 480 },
  });
  for (const i of [...figures.keys(), 0, 1]) {
    await page.locator(`#d${i}`).scrollIntoViewIfNeeded();
    const frame = await frameOf(page, `#d${i} iframe`);
    await playFor(frame, 0.05);
    assert.ok(findColor(await picture(frame), 0xff9a33).count > 100, `figure ${i}`);
  }
});

test("it runs in a sandbox: the single file, or the site with a CORS header", async () => {
  for (const file of ["leeway.html", "index.html"]) {
    const page = await openPost(iframe("k=42", 'sandbox="allow-scripts"', file));
    const frame = await frameOf(page);
    await frame.locator("[name=k]").press("End");
    await page.keyboard.down("w");
    await playFor(frame, 0.5);
    assert.ok((await body(frame, "circle")).vy > 1);
    assert.equal(await call(frame, "get", "k"), 5000);
    assert.equal(await frame.getByRole("button", { name: "Full screen" }).count(), 0);
    await page.close();
  }
});

test("the element: methods, live attributes, change events, links and full screen", async () => {
  const page = await openPost(SCRIPT + element('K="250" controls="k" theme="dark" paused'));
  const frame = await frameOf(page);
  const ask = (method, ...args) => page.evaluate(([m, a]) => demo[m](...a), [method, args]);
  await page.evaluate(() => {
    window.changes = [];
    demo.addEventListener("change", (event) => changes.push(event.detail));
  });
  assert.equal(await ask("get", "k"), 250);
  assert.equal(
    await frame.$eval("body", (b) => getComputedStyle(b).backgroundColor),
    "rgb(16, 23, 29)",
  );
  await ask("set", "offset", 1);
  await ask("step", 0.5);
  assert.deepEqual(await ask("state"), await state(frame));
  await assert.rejects(ask("set", "keel", 1), /keel/);
  await assert.rejects(ask("set", "k", Number.NaN), /k must/);

  await page.evaluate(() => demo.setAttribute("k", "−3"));
  assert.deepEqual([await ask("get", "k"), await ask("get", "offset")], [0, 1]);
  assert.match(await frame.getByRole("status").innerText(), /k: .*out of range/);
  await page.evaluate(() => demo.removeAttribute("k"));
  assert.deepEqual([await ask("get", "k"), (await ask("state")).time], [400, 0.5]);

  await frame.locator("[name=k]").press("End");
  await page.waitForFunction(() => changes.length);
  assert.deepEqual(await page.evaluate(() => changes), [{ name: "k", value: 5000 }]);
  const full = await frame.getByRole("link", { name: "Open the full page" }).getAttribute("href");
  assert.ok(full.includes("k=5000&offset=1") && !/embed|controls/.test(full));
  await frame.getByRole("button", { name: "Full screen" }).click();
  await frame.waitForFunction(() => document.fullscreenElement);
});

test("messages count only from its own parent or frame, and only when well formed", async () => {
  const page = await openPost(
    `${SCRIPT + element("paused=1")}<iframe id="other" srcdoc="x"></iframe>`,
  );
  const frame = await frameOf(page, "#demo iframe");
  const other = await (await page.locator("#other").elementHandle()).contentFrame();
  await page.evaluate(() => {
    window.changes = 0;
    demo.addEventListener("change", () => changes++);
  });
  const set = { leeway: "call", id: 900, method: "set", args: ["k", 1] };
  await other.evaluate((message) => {
    parent.demo.shadowRoot.querySelector("iframe").contentWindow.postMessage(message, "*");
    parent.postMessage({ leeway: "change", name: "k", value: 1 }, "*");
  }, set);
  const send = (messages) =>
    page.evaluate((all) => {
      for (const m of all)
        demo.shadowRoot.querySelector("iframe").contentWindow.postMessage(m, "*");
    }, messages);
  await send([
    null,
    "set",
    { ...set, method: "constructor" },
    { ...set, args: "k" },
    { ...set, id: {} },
  ]);
  await frame.evaluate(() => parent.postMessage({ leeway: "change", name: {}, value: 1 }, "*"));
  await page.waitForTimeout(200);
  assert.deepEqual(await page.evaluate(async () => [await demo.get("k"), changes]), [400, 0]);
  await send([set]); // the same message from the parent does act
  assert.equal(await page.evaluate(() => demo.get("k")), 1);
});

test("prose sets constants and presses actions, with no script of the author's", async () => {
  const page = await openPost(
    `${SCRIPT}${SCRIPT}
    <button data-leeway-for="demo" data-leeway-set="k=0&amp;offset=-1" data-leeway-act="shove">none</button>
    <a href="#nowhere" data-leeway-for="demo" data-leeway-set="k=900, damping=0,5"><b>firm</b></a>
    ${gap(2000) + element()}`,
    { ...LAPTOP, reducedMotion: "reduce" },
  );
  await page.getByText("none").click();
  const frame = await frameOf(page);
  await frame.waitForFunction(() => leeway.state().bodies.green.x > -6);
  assert.deepEqual([await call(frame, "get", "k"), await call(frame, "get", "offset")], [0, -1]);
  await page.getByText("firm").click();
  await frame.waitForFunction(() => leeway.get("k") === 900 && leeway.get("damping") === 0.5);
  assert.ok(!page.url().includes("#"));
});

test("before its script has run, an embed shows nothing of the page and raises no alarm", async () => {
  const page = await openPost(iframe(), PHONE, (p) => p.route(/leeway\.js/, (r) => r.abort()));
  const words = async (ms) => {
    const frame = page.frames()[1];
    await frame.evaluate((time) => {
      for (const wait of document.getAnimations()) wait.currentTime = time;
    }, ms);
    return (await frame.locator("body").innerText()).trim();
  };
  assert.equal(await words(4000), "Starting…");
  assert.match(await words(10000), /^Starting…\s+If this stays, leeway.js is missing.$/);
});

test("only a figure that stands still invites the reader to play it", async () => {
  const frame = await frameOf(await openPost(iframe("paused=1"), PHONE));
  assert.equal(await frame.locator("#invite").innerText(), "Tap to play");
  await call(frame, "play");
  assert.equal(await frame.locator("#invite").innerText(), "Tap to join in");
});
