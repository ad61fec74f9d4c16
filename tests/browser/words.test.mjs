// Words in a post that are tied to a figure: live numbers, numbers to drag, and terms.

import assert from "node:assert/strict";
import { test } from "node:test";
import { centreOf, fingers, LAPTOP, PHONE, violations } from "./harness.mjs";
import { ask, frameOf, gap, openPost, SCRIPT } from "./post.mjs";

const word = (id, kind, name, text) =>
  `<span id="${id}" data-leeway-for="demo" data-leeway-${kind}="${name}">${text}</span>`;
const POST = `${SCRIPT}<main><h1>Keels</h1><p>With ${word("k", "drag", "k", "1 N s/m")} the
  ${word("force", "term", "keel_force", "force")} leaves ${word("slip", "read", "slip_green", "9°")}
  <span id="end">of slip.</span></p><leeway-demo id="demo" k="400" paused></leeway-demo>${gap(2000)}</main>`;
const reads = (page, id, text) => page.locator(`#${id}`, { hasText: text }).waitFor();

test("numbers follow the figure, and move it by mouse and keys, while the line holds still", async () => {
  const page = await openPost(POST);
  await reads(page, "k", /^400 N s\/m$/);
  const end = await page.locator("#end").boundingBox();
  await ask(page, "seek", 0.3);
  const { slip_green } = (await ask(page, "state")).readouts;
  const degrees = Number.parseFloat((await page.innerText("#slip")).replace("−", "-"));
  assert.ok(slip_green && Math.abs(degrees - (slip_green * 180) / Math.PI) <= 0.5);
  const slider = page.getByRole("slider", { name: "Keel drag K" });
  for (const [key, value] of Object.entries({ End: 5000, Home: 0 })) {
    await slider.press(key);
    await reads(page, "k", RegExp(`^${value} N`));
    assert.equal(await ask(page, "get", "k"), value);
    assert.deepEqual(await page.locator("#end").boundingBox(), end);
  }
  const { x, y, width } = await slider.boundingBox();
  await page.mouse.move(x + width / 2, y + 8);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 140, y + 8);
  await page.mouse.up();
  assert.equal(await ask(page, "get", "k"), Math.round(5000 * 0.5 ** 2.5), "half its slider");
  assert.deepEqual(await violations(page), []);
});

test("a finger drags a number sideways, scrolls the post from it, and taps a term", async () => {
  const page = await openPost(gap(300) + POST, PHONE);
  await reads(page, "k", "400");
  const frame = await frameOf(page);
  await page.tap("#force");
  await frame.locator("#legend .faded").first().waitFor({ state: "attached" });
  const hand = await fingers(page);
  const from = await centreOf(page.locator("#k"));
  await hand.swipe(from, 100, 0);
  await page.waitForFunction(() => k.ariaValueNow > 1500);
  const dragged = await ask(page, "get", "k");
  await hand.swipe(from, 0, -150);
  await page.waitForFunction(() => scrollY > 50);
  assert.equal(await ask(page, "get", "k"), dragged);
});

test("later words work, terms suit a new background, and a wrong name is told once", async () => {
  const warnings = [];
  const fetched = [];
  const page = await openPost(
    `${SCRIPT}<leeway-demo id="demo" k="7" paused></leeway-demo>`,
    LAPTOP,
    (p) => {
      p.on("console", (line) => /data-leeway/.test(line.text()) && warnings.push(line.text()));
      p.on(
        "request",
        (request) => /prose|words/.test(request.url()) && fetched.push(request.url()),
      );
    },
  );
  await frameOf(page);
  assert.deepEqual(fetched, []);
  const html =
    word("k", "read", "k", "?") +
    word("aft", "read", "offset", "70 cm aft") +
    word("force", "term", "keel_force", "force") +
    word("bad", "read", "ofset", "1");
  await page.evaluate((more) => document.body.insertAdjacentHTML("afterbegin", more), html);
  await reads(page, "k", /^7$/);
  await reads(page, "aft", /^0.3 m aft$/);
  await ask(page, "set", "k", 8);
  await reads(page, "k", /^8$/);
  await page.evaluate(() => document.body.setAttribute("style", "background:#000;color:#fff"));
  assert.equal(await page.evaluate(() => getComputedStyle(force).color), "rgb(255, 221, 85)");
  assert.equal(await page.innerText("#bad"), "1");
  assert.equal(warnings.length, 1);
  assert.match(warnings[0], /"ofset" is not a parameter or readout of pond. Did you mean "offset"/);
});
