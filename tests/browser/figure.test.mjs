// What an author adds to a figure: a caption, no legend, a saved picture, and prose for several.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { PNG } from "pngjs";
import { anyCaption } from "../captions.mjs";
import { findColor, near, open, PHONE, paint, press, violations } from "./harness.mjs";
import { frameOf, openPost, SCRIPT } from "./post.mjs";

const captionIn = (frame) =>
  frame.locator("#caption").evaluate((p) => [p.textContent, p.children.length]);

test("a caption comes back as the same text through the link and both embed lines", async () => {
  const page = await open("?paused=1");
  await page.getByRole("button", { name: "Share" }).click();
  for (const caption of fc.sample(anyCaption, { seed: 20240611, numRuns: 4 })) {
    await page.getByLabel("Caption").fill(caption);
    const line = (name) => page.locator(`#share-${name}`).inputValue();
    const linked = await open(await line("link"));
    assert.deepEqual(await captionIn(linked), [caption, 0]);
    assert.ok(await linked.locator("#summary").isHidden());
    await linked.close();
    for (const name of ["iframe", "element"]) {
      const post = await openPost(await line(name));
      assert.deepEqual(await captionIn(await frameOf(post)), [caption, 0], name);
      await post.close();
    }
  }
  await page.getByLabel("Caption").fill("keel ".repeat(50));
  await page.getByText("it is cut to 160").waitFor();
  assert.deepEqual(await violations(page), []);
});

test("a caption stays with its scene", async () => {
  const page = await open("?paused=1&caption=Mine");
  await press(page, "Tank");
  assert.ok(await page.locator("#summary").isVisible());
  await press(page, "Pond");
  assert.equal(await page.locator("#caption").innerText(), "Mine");
});

test("the height follows the legend and the caption, and no caption pushes a control out", async () => {
  const page = await openPost(
    `${SCRIPT}<leeway-demo id="demo" paused style="width:288px"></leeway-demo>`,
    PHONE,
  );
  const frame = await frameOf(page);
  async function heightWith(name, value) {
    await page.evaluate(
      ([key, text]) => {
        demo.setAttribute(key, text);
        return demo.link();
      },
      [name, value],
    );
    const spill = await frame
      .locator("main")
      .evaluate((m) => m.scrollHeight - m.clientHeight + m.scrollWidth - m.clientWidth);
    assert.equal(spill, 0, `${name}=${value}`);
    return (await page.locator("#demo").boundingBox()).height;
  }
  const plain = await heightWith("legend", "1");
  for (const caption of ["Short", "W".repeat(160), "竜".repeat(160)])
    near(await heightWith("caption", caption), plain + 38, 0.1);
  near(await heightWith("caption", ""), plain, 0.1);
  near(await heightWith("legend", "0"), plain - 34, 0.1);
  assert.ok(await frame.locator("#legend").isHidden());
});

test("one press drives several figures, loaded or not, and names an unknown id", async () => {
  const warnings = [];
  const page = await openPost(
    `${SCRIPT}<button data-leeway-for="one tow  two" data-leeway-act="shove"
      data-leeway-set="k=77 caption=Now, k=77 + #1&amp;offset=1">Go</button>
    <leeway-demo id="one" paused></leeway-demo><div style="height:3000px"></div>
    <leeway-demo id="two" paused></leeway-demo>`,
    undefined,
    (post) => post.on("console", (message) => warnings.push(message.text())),
  );
  await press(page, "Go");
  for (const id of ["one", "two"]) {
    const frame = await frameOf(page, `#${id} iframe`);
    await frame.waitForFunction(() => leeway.get("k") === 77 && leeway.get("offset") === 1, null, {
      polling: 50,
    });
    assert.deepEqual(await captionIn(frame), ["Now, k=77 + #1", 0]);
    assert.ok(await frame.evaluate(() => leeway.state().bodies.gray.vx > 0));
  }
  assert.equal(await page.evaluate(() => scrollY), 0);
  assert.match(warnings.join(), /no figure has the id "tow"\. Did you mean "two"\?/);
});

test("the saved picture has the legend, the constants and the caption, in the theme", async () => {
  const watch = (page) =>
    page.addInitScript(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      window.words = [];
      CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
        words.push(text);
        fillText.call(this, text, ...place);
      };
    });
  for (const [theme, paper] of Object.entries({ light: 0xfbfaf6, dark: 0x10171d })) {
    const page = await open(`?paused=1&gray_k=80&caption=<b>Two&theme=${theme}`, PHONE, watch);
    const size = () => page.locator("canvas").evaluate(({ width, height }) => [width, height]);
    const before = await size();
    await page.getByRole("button", { name: "Share" }).click();
    await paint(page);
    const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Save PNG")]);
    const png = PNG.sync.read(fs.readFileSync(await file.path()));
    assert.deepEqual([png.width, png.height], [1600, 1400]);
    assert.ok(findColor(png, paper, 1).y > 0.8);
    const words = await page.evaluate(() => window.words);
    for (const word of [
      "K 80, offset 0 m",
      "<b>Two",
      "Keel drag K",
      "400",
      "N s/m",
      "Gray keel drag",
    ])
      assert.ok(words.includes(word), word);
    assert.ok(!words.includes("Damping"), "it is at its default");
    assert.deepEqual(await size(), before);
  }
});
