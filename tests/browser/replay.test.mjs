// Recording, replay and slow motion, as readers, authors and scripts meet them.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { ownDisplay, show } from "./display.mjs";
import {
  call,
  centreOf,
  fingers,
  frames,
  near,
  newPage,
  notice,
  onCanvas,
  open,
  PHONE,
  playFor,
  press,
  reload,
  sheets,
  site,
  state,
  violations,
  visit,
} from "./harness.mjs";
import { ask, frameOf, openPost, SCRIPT } from "./post.mjs";
import { inList, openItem } from "./work.mjs";

const fixture = JSON.parse(fs.readFileSync(new URL("../fixtures/run-1.json", import.meta.url)));
const RUN = new URLSearchParams(fixture.link).get("run");
const SMALL = { viewport: { width: 640, height: 400 } };

const runOf = async (page) => new URL(await call(page, "link")).searchParams.get("run");
const deck = (page) => page.locator("#deck");
const outcome = ({ time, bodies }) => ({ time, bodies });

const click = (page, id) => page.locator(id).dispatchEvent("click");

test("every scene replays exactly, in another page, at other display rates and through step", async () => {
  const phone = await visit("", PHONE, ownDisplay);
  const other = await visit("", SMALL, ownDisplay);
  const hand = await fingers(phone);
  await phone.touchscreen.tap(...Object.values(await onCanvas(phone, 0.5, 0.5))); // shows the pads
  for (const { name, actions } of sheets) {
    await call(phone, "load", name);
    await call(phone, "record");
    await show(phone, 3);
    await call(phone, "act", actions[0].name);
    await phone.keyboard.down("w");
    await show(phone, 12);
    await phone.keyboard.up("w");
    const at = await onCanvas(phone, 0.55, 0.55);
    await hand.press(at);
    await show(phone, 5);
    await hand.swipe({ x: at.x + 5, y: at.y }, 60, -40);
    await show(phone, 7, 47);
    await hand.press(await onCanvas(phone, 0.4, 0.5));
    await show(phone, 2);
    await hand.lift();
    await show(phone, 5);
    const pad = phone.locator("#pads div:visible").first();
    if (await pad.count()) {
      await hand.press(await centreOf(pad));
      await show(phone, 9);
      await hand.lift();
    }
    await call(phone, "drive", { x: -0.37, y: 0.8 });
    await call(phone, "step", 1);
    await call(phone, "drive", null);
    await show(phone, 6);
    const recorded = outcome(await state(phone));
    await call(phone, "replay");
    assert.equal((await state(phone)).time, 0);
    const link = await call(phone, "link");
    for (const event of ["-a", "-p", "-l", "-c"]) assert.ok(link.includes(event), name + event);

    await other.evaluate((query) => {
      location.hash = query;
      history.replaceState(null, "", location.pathname + location.hash);
    }, new URL(link).search.slice(1));
    await other.waitForFunction((scene) => leeway.state().scene === scene, name, { polling: 20 });
    for (const rate of [24, 144]) {
      const ended = await other.evaluate(
        ([hertz, time]) => {
          for (let i = 0; i < 2000 && leeway.state().time < time; i++) show(1, hertz);
          const ended = leeway.state();
          leeway.replay();
          return ended;
        },
        [rate, recorded.time],
      );
      assert.deepEqual(outcome(ended), recorded, `${name} at ${rate} Hz`);
    }
    await call(other, "step", recorded.time);
    assert.deepEqual(outcome(await state(other)), recorded, `${name} through step`);
    await call(other, "reset");
    await call(other, "step", recorded.time);
    assert.notDeepEqual(outcome(await state(other)), recorded, `${name} without the input`);
  }
});

test("version 1 plays to its pinned state, and a set starts it again", async () => {
  const page = await open(`${fixture.link}&paused=1`, SMALL);
  await call(page, "step", fixture.time);
  const { bodies } = await state(page);
  for (const [name, pose] of Object.entries(fixture.bodies))
    for (const [key, value] of Object.entries(pose)) near(bodies[name][key], value, 1e-6, name);
  await call(page, "set", "k", 20);
  assert.equal((await state(page)).time, 0);
  await call(page, "step", 0.5);
  assert.deepEqual(await page.locator("kbd.played").allInnerTexts(), ["↑", "→"]);
  assert.deepEqual(await violations(page), []);
  await call(page, "step", fixture.time - 0.5);
  assert.ok(Math.abs((await state(page)).bodies.green.y - bodies.green.y) > 0.1);
  await press(page, "Canoe");
  assert.equal((await state(page)).time, 0);
});

test("30 s of dragging adds under 2 KB, and at the limit what there is stays and plays", async () => {
  const page = await visit("", SMALL, ownDisplay);
  await assert.rejects(call(page, "replay"), /nothing is recorded/);
  const bare = (await call(page, "link")).length;
  const drag = async (seconds) => {
    await call(page, "record");
    await page.mouse.move(200, 200);
    await page.mouse.down();
    await page.evaluate((count) => {
      for (let i = 0; i < count && document.body.matches(".recording"); i++) {
        const [clientX, clientY] = [200 + 110 * Math.sin(i / 5), 200 + 90 * Math.cos(i / 7)];
        const move = { pointerId: 1, pointerType: "mouse", buttons: 1, clientX, clientY };
        dispatchEvent(new PointerEvent("pointermove", move));
        show(1, 30);
      }
    }, 30 * seconds);
    await page.mouse.up();
  };
  await drag(30);
  await call(page, "replay");
  const added = (await call(page, "link")).length - bare;
  assert.ok(added > 1500 && added <= 2000, `${added} characters`);

  await drag(100);
  assert.match(await notice(page), /stopped at its limit/);
  await show(page, 5);
  assert.match(await deck(page).innerText(), /Replay 0\.\d \/ 6\d\.\d s/);
  near((await runOf(page)).length, 4000, 20);
});

test("a recording loops, yields to the reader, and outlasts all but Discard", async () => {
  const page = await visit("?k=300", SMALL);
  assert.equal(await page.locator("#take").isVisible(), false);
  await press(page, "Record");
  await page.keyboard.down("d");
  await playFor(page, 0.2);
  await page.keyboard.up("d");
  assert.match(await deck(page).innerText(), /Recording \d/);
  await press(page, "Stop");
  const run = await runOf(page);
  await playFor(page, 0.1);
  await page.waitForFunction(() => {
    const [before, now] = [window.before, leeway.state().time];
    window.before = now;
    return now < before;
  });
  await page.keyboard.press("a");
  await deck(page).waitFor({ state: "hidden" });

  await call(page, "pause");
  for (const id of ["#reset", "#defaults"]) await click(page, id);
  await press(page, "Car");
  assert.equal(await runOf(page), null);
  await reload(page);
  await press(page, "Pond");
  assert.equal(await runOf(page), run);
  await press(page, "Discard");
  assert.equal(await runOf(page), null);
  await inList(page, async (list) => {
    await list.locator("summary").click();
    await press(page, "Restore");
  });
  assert.equal(await runOf(page), run);

  // Someone else's link replaces nothing.
  await page.goto(`${site}/${fixture.link}&paused=1`);
  await press(page, "Discard");
  await page.goto(`${site}/?paused=1`);
  await page.evaluate(() => leeway.ready);
  await press(page, "Replay");
  assert.equal(await runOf(page), run);
});

test("a reload, or a wasm that fails, keeps the recording that is under way", async () => {
  const page = await open("?paused=1", SMALL);
  const record = () => {
    leeway.record();
    leeway.drive({ x: 1 });
    leeway.step(1);
    return leeway.state();
  };
  const recorded = outcome(await page.evaluate(record));
  await reload(page);
  await call(page, "replay");
  await call(page, "step", 1);
  assert.deepEqual(outcome(await state(page)), recorded);

  await page.evaluate(() => {
    const { drawArrays } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.drawArrays = () => {
      WebGLRenderingContext.prototype.drawArrays = drawArrays;
      throw new Error("broken");
    };
    leeway.replay();
  });
  await press(page, "Start again");
  await deck(page).getByText("Replay 0.0 / 1.0 s").waitFor();
  await call(page, "step", 1);
  assert.deepEqual(outcome(await state(page)), recorded);
});

test("a bad run is named before the wasm has come", async () => {
  const page = await newPage();
  await page.route(/\.wasm/, () => {});
  for (const [query, cause] of [
    [`run=${RUN.slice(0, -5)}`, /cut short/],
    [`run=${RUN.slice(0, -1)}z`, /damaged/],
    [`run=2${RUN.slice(1)}`, /later version/],
    [`scene=tank&run=${RUN}`, /made in the scene “pond”/],
  ]) {
    await page.goto(`${site}/?${query}`);
    assert.match(await notice(page), cause);
    assert.equal(await runOf(page), null);
  }
});

test("an element plays its run, waits under reduced motion, and offers it again", async () => {
  const page = await openPost(
    `${SCRIPT}<leeway-demo id="demo" run="${RUN}" slow="2"></leeway-demo>
     <button data-leeway-for="demo" data-leeway-set="k=20">soft</button>`,
    { ...PHONE, reducedMotion: "reduce" },
  );
  const frame = await frameOf(page);
  await frames(frame);
  assert.equal((await state(frame)).time, 0);
  assert.match(await deck(frame).innerText(), /Replay 0\.0[\s\S]*2× slower/);
  assert.equal(await frame.locator("#record").isVisible(), false);
  await ask(page, "step", 1);
  await press(page, "soft");
  await frame.waitForFunction(() => leeway.get("k") === 20 && leeway.state().time === 0);
  await ask(page, "play");
  await frame.locator("canvas").tap();
  const again = frame.getByRole("button", { name: "Replay" });
  const lightness = (button) => {
    const { color, backgroundColor } = getComputedStyle(button);
    return [color, backgroundColor].map((rgb) => Number(rgb.match(/\d+/g)[1]));
  };
  const [ink, ground] = await again.evaluate(lightness);
  assert.ok(ground - ink > 150, `its words are ${ink} on ${ground}`);
  await again.tap();
  await deck(frame).getByText("Replay").waitFor();
  await page.evaluate(() => ["run", "slow"].map((key) => demo.removeAttribute(key)));
  await deck(frame).waitFor({ state: "hidden" });
  await assert.rejects(ask(page, "replay"), /nothing is recorded/);
  await ask(page, "record");
  await ask(page, "replay");
  assert.match(await ask(page, "link"), /run=1-/);
});

test("slow motion slows frames and not step, and neither it nor a replay sets a best time", async () => {
  const page = await visit("?scene=river", SMALL, ownDisplay);
  await page.keyboard.press("t");
  assert.match(await call(page, "link"), /slow=4/);
  await page.locator("[name=slow]").evaluate((slider) => {
    slider.value = 5;
    slider.dispatchEvent(new Event("input"));
  });
  await call(page, "reset");
  await show(page, 61);
  near((await state(page)).time, 1 / 5, 1 / 60);
  assert.equal(await deck(page).innerText(), "5× slower");
  const row = async () => {
    await call(page, "drive", { y: 1 });
    await show(page, 20);
    await call(page, "step", 100);
  };
  const result = () => page.locator("#finish p").innerText();
  await row();
  near((await state(page)).time, 100.27, 0.02);
  assert.match(await result(), /slow motion sets no best time/);

  await page.keyboard.press("t");
  await call(page, "record");
  await row();
  assert.match(await result(), /a new best/);
  await page.evaluate(() => localStorage.removeItem("leeway.best-times"));
  await call(page, "replay");
  await show(page, 1);
  await call(page, "step", 101);
  assert.match(await result(), /A replay sets no best time/);
  assert.equal(await page.evaluate(() => localStorage["leeway.best-times"]), undefined);
});

test("an untouched recording keeps the old one, and so does recording anew", async () => {
  const page = await visit("", SMALL, ownDisplay);
  const record = async (action) => {
    await click(page, "#record");
    await show(page, 10);
    if (action) await call(page, "act", action);
    await show(page, 10);
    await click(page, "#record");
    return runOf(page);
  };
  assert.equal(await record(), null);
  assert.match(await notice(page), /Nothing was recorded.*Press Record/);
  const first = await record("shove");
  assert.equal(await notice(page), "");
  assert.equal(await record(), first);
  assert.match(await notice(page), /Nothing was recorded.*is kept/);

  await call(page, "record");
  await call(page, "step", 1);
  await call(page, "replay");
  const second = await runOf(page);
  assert.notEqual(second, first, "a script needs no input");
  await openItem(page, "Pond recording 1");
  assert.equal(await runOf(page), first);
});

test("on a phone a longer legend moves no slider, and no key is named", async () => {
  const page = await open(`${fixture.link}&paused=1`, PHONE);
  const boxes = () => Promise.all(["#legend", "#panel"].map((s) => page.locator(s).boundingBox()));
  const before = await boxes();
  await call(page, "step", 1);
  await call(page, "set", "gray_k", 1500);
  await call(page, "step", 0.5);
  const after = await boxes();
  assert.ok(after[0].height > before[0].height);
  assert.equal(after[1].y, before[1].y);
  await page.locator("#more summary").tap();
  assert.doesNotMatch(await page.locator("#more").innerText(), /T key/);
});
