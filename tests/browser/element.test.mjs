// The element in an author's hands: scripts, prose and mistakes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { call, LAPTOP, playFor, site } from "./harness.mjs";
import { ask, frameOf, gap, openPost, SCRIPT } from "./post.mjs";

const element = (attributes = "") => `<leeway-demo id="demo" ${attributes}></leeway-demo>`;
const prose = (label, attributes) =>
  `<button data-leeway-for="demo" ${attributes}>${label}</button>`;

/** Opens a post and keeps its warnings. `warned` waits for one. */
async function openWatched(html) {
  const warnings = [];
  const page = await openPost(html, LAPTOP, (p) =>
    p.on("console", (line) => /leeway|Did you/.test(line.text()) && warnings.push(line.text())),
  );
  async function warned(wrong, right) {
    const fits = (text) => text.includes(`"${wrong}"`) && text.includes(`mean "${right}"`);
    if (!warnings.some(fits)) await page.waitForEvent("console", (line) => fits(line.text()));
  }
  return { page, warnings, warned };
}

test("a misspelt attribute or query key is named, with the nearest right name", async () => {
  const { page, warned } = await openWatched(
    `${SCRIPT + element('sceen="tank" spin-damping="3" paused')}
    <iframe src="${site}/?embed=1&paused=1&ofset=1"></iframe>`,
  );
  await warned("sceen", "scene");
  await warned("spin-damping", "spin_damping");
  await warned("ofset", "offset");
  await page.evaluate(() => demo.setAttribute("curent", "1"));
  await warned("curent", "current");
});

test("HTML's own attributes never warn, and never reach the frame", async () => {
  const own =
    'class="a" dir="ltr" role="img" tabindex="0" slot="k" data-k="1" aria-label="x" is="k"';
  const { page, warnings } = await openWatched(SCRIPT + element(`${own} paused`));
  const frame = await frameOf(page);
  await page.evaluate(() => demo.setAttribute("data-plot", "1"));
  await ask(page, "state");
  assert.deepEqual([warnings, new URL(frame.url()).search], [[], "?embed=1&paused="]);
});

test("a mistake in prose is named, and the rest of it still acts", async () => {
  const { page, warned } = await openWatched(
    `${SCRIPT + prose("a", 'data-leeway-set="offset=1 keel=10 spin-damping=3"')}
    ${prose("b", 'data-leeway-act="shov"') + prose("c", 'data-leeway-sett="k=1"')}
    <button data-leeway-for="deno">d</button>${element()}`,
  );
  for (const button of await page.locator("button").all()) await button.click();
  await warned("keel", "k");
  await warned("spin-damping", "spin_damping");
  await warned("shov", "shove");
  await warned("data-leeway-sett", "data-leeway-set");
  await warned("deno", "demo");
  assert.equal(await ask(page, "get", "offset"), 1);
});

test("attributes and calls act in the order in which they were made", async () => {
  const page = await openPost(SCRIPT + element("paused"));
  for (const when of ["as it loads", "once it runs"]) {
    const values = await page.evaluate(() => {
      demo.set("k", 5);
      const first = demo.get("k");
      demo.setAttribute("k", "10");
      const second = demo.get("k");
      demo.set("k", 20);
      return Promise.all([first, second, demo.get("k")]);
    });
    assert.deepEqual(values, [5, 10, 20], when);
  }
});

test("a moved element keeps what was set or tuned, and every call settles", async () => {
  const page = await openPost(`${SCRIPT + element('k="50" paused')}<div id="other"></div>`);
  const early = await page.evaluate(async () => {
    const calls = [demo.ready, demo.set("k", 1000)];
    other.append(demo);
    return (await Promise.all(calls))[1];
  });
  assert.equal(early, 1000);
  await (await frameOf(page)).locator("[name=offset]").press("Home");
  const tuned = await ask(page, "get", "offset");
  const after = await page.evaluate(() => {
    const waiting = demo.get("k");
    document.body.append(demo);
    demo.setAttribute("k2", "7");
    return Promise.all([waiting, demo.get("offset"), demo.get("k2")]);
  });
  assert.deepEqual(after, [1000, tuned, 7]);
  assert.ok(tuned < 0);

  const unsendable = page.evaluate(() => demo.set("k", () => {}));
  await assert.rejects(unsendable, /clone/);
  const removed = page.evaluate(() => {
    const waiting = demo.get("k");
    demo.remove();
    return waiting;
  });
  await assert.rejects(removed, /was removed/);
});

test("embed.js loads as a module", async () => {
  const page = await openPost(
    `<script type="module" src="/leeway/embed.js"></script>${element('k="9" paused')}`,
  );
  assert.equal(await ask(page, "get", "k"), 9);
});

test("when prose changes the plot, controls or scene, the height follows", async () => {
  const changes = { "plot=1": 284, "plot=0 controls=k,k2,offset,current": 268, "scene=tank": 224 };
  const buttons = Object.keys(changes).map((keys) => prose(keys, `data-leeway-set="${keys}"`));
  const html = SCRIPT + buttons.join("") + element();
  const page = await openPost(html, { viewport: { width: 600, height: 1000 } });
  for (const [keys, panel] of Object.entries(changes)) {
    await page.getByText(keys, { exact: true }).click();
    await ask(page, "state");
    assert.equal((await page.locator("#demo").boundingBox()).height, 450 + panel, keys);
  }
});

test("prose opens the details round a figure, and plays one that the reader paused", async () => {
  const page = await openPost(
    `${SCRIPT + prose("go", 'data-leeway-act="shove"')}
    <details><summary>a</summary><details><summary>b</summary>${element()}</details></details>`,
  );
  await page.getByText("go").click();
  const frame = await frameOf(page);
  await frame.getByRole("button", { name: "Pause" }).click();
  assert.ok((await call(frame, "state")).paused);
  await page.getByText("go").click();
  await playFor(frame, 0.2);
});

test("prose leaves the post where it is while most of the scene shows", async () => {
  const html = SCRIPT + element() + prose("go", 'data-leeway-act="shove"') + gap(2000);
  const page = await openPost(html, { viewport: { width: 1366, height: 650 } });
  for (const [from, to] of [
    [120, 120],
    [500, 0],
  ]) {
    await page.evaluate((y) => scrollTo(0, y), from);
    await page.getByText("go", { exact: true }).click();
    assert.equal(await page.evaluate(() => scrollY), to);
  }
});

test("the author's figure is back when prose, a script or an attribute returns to it", async () => {
  const page = await openPost(
    `${SCRIPT + prose("away", 'data-leeway-set="scene=river plot=1 legend=0 slow=3"')}
    ${prose("back", 'data-leeway-set="scene=pond"')}
    ${element('k="900" controls="k" caption="Mine" vectors="1"')}`,
  );
  const figure = await ask(page, "link");
  assert.match(figure, /k=900&.*controls=k&caption=Mine/);
  const setScene = (scene) => page.evaluate((name) => demo.setAttribute("scene", name), scene);
  const ways = {
    prose: [() => page.getByText("away").click(), () => page.getByText("back").click()],
    load: [() => ask(page, "load", "river"), () => ask(page, "load", "pond")],
    attribute: [() => setScene("river"), () => setScene("pond")],
  };
  const keys = async () => new URL(await ask(page, "link")).search;
  const trips = [
    ["prose", "prose"],
    ["load", "load"],
    ["prose", "load"],
    ["load", "prose"],
    ["prose", "attribute"],
    ["attribute", "attribute"],
  ];
  for (const [out, home] of trips) {
    await ways[out][0]();
    assert.match(await keys(), /scene=river/);
    await ways[home][1]();
    assert.equal(await keys(), new URL(figure).search, `out by ${out}, back by ${home}`);
  }

  // While it is away, the author changes it, and then a framework moves the element.
  for (const [k, moves] of [
    [700, false],
    [500, true],
  ]) {
    await ways.prose[0]();
    await page.evaluate((value) => demo.setAttribute("k", value), k);
    await ask(page, "state");
    if (moves) await page.evaluate(() => document.body.append(demo));
    await ways.prose[1]();
    assert.equal(await keys(), new URL(figure).search.replace("k=900", `k=${k}`));
  }
});
