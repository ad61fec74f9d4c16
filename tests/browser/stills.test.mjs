// The still pictures: what they show, where they stand in, and what comes out on paper.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import { root } from "../../scripts/site/bundle.mjs";
import { STILL } from "../../scripts/site/stills.mjs";
import {
  call,
  dist,
  findColor,
  frames,
  LAPTOP,
  newPage,
  open,
  PRINTER,
  paint,
  site,
  state,
} from "./harness.mjs";
import { colours, difference, print } from "./paper.mjs";
import { ask, frameOf, gap, linesFor, openPost, SCRIPT, withoutEmbedJs } from "./post.mjs";

const described = JSON.parse(fs.readFileSync(`${root}/build/wasm/described.json`));
const NO_SCRIPTS = { ...LAPTOP, javaScriptEnabled: false };
const NIGHT = 0x0c2535;

const fromDataUrl = (url) => PNG.sync.read(Buffer.from(url.split(",")[1], "base64"));

/** The scenes' stills by name, as the browser decodes them. */
const stills = {};
async function decodeStills() {
  if (stills.pond) return;
  const page = await newPage();
  await page.goto(`${site}/LICENSE.txt`);
  for (const { name } of described) {
    const url = await page.evaluate(async (file) => {
      const image = await createImageBitmap(await (await fetch(file)).blob());
      const { width, height } = image;
      const copy = Object.assign(document.createElement("canvas"), { width, height });
      copy.getContext("2d").drawImage(image, 0, 0);
      return copy.toDataURL();
    }, `leeway-${name}.jpg`);
    stills[name] = fromDataUrl(url);
  }
  await page.close();
}

const sceneOf = (picture) =>
  Object.keys(stills).find((name) => difference(picture, stills[name]).mean < 1);

/** What a page or a frame draws next. It is read before the browser shows it and clears it. */
async function drawn(frame) {
  await paint(frame);
  const url = await frame.evaluate(() => {
    leeway.step(0);
    return new Promise((done) => requestAnimationFrame(() => done(canvas.toDataURL())));
  });
  return fromDataUrl(url);
}

/** The files of the images that are displayed and have loaded. */
async function shown(frame) {
  const files = [];
  for (const image of await frame.locator("img:visible").all()) {
    assert.ok((await image.getAttribute("alt")).length > 20);
    assert.equal(await image.evaluate((img) => img.naturalWidth), STILL.width);
    files.push(/leeway-\w+\.jpg/.exec(await image.getAttribute("src"))[0]);
  }
  return files;
}

test("each still is small, and is what the browser draws of the same moment", async (t) => {
  await decodeStills();
  const { width, height, pixelRatio } = STILL;
  const page = await open("?paused=1", { ...LAPTOP, deviceScaleFactor: pixelRatio });
  const size = `width:${width / pixelRatio}px;height:${height / pixelRatio}px`;
  await page.addStyleTag({ content: `.page #stage #view{flex:none;${size}}` });
  for (const { name, still, actions } of described) {
    assert.ok(still > 0, `${name} names no moment`);
    await call(page, "load", name);
    await call(page, "act", actions[0].name);
    await call(page, "step", still);
    const { mean, worst } = difference(await drawn(page), stills[name]);
    const bytes = fs.statSync(`${dist}/leeway-${name}.jpg`).size;
    t.diagnostic(`${name}: ${bytes} bytes, mean ${mean.toFixed(1)}, worst ${worst.toFixed(1)}`);
    assert.ok(colours(stills[name]) > 100, name);
    // What JPEG loses. Hundreds of small boats cost it most.
    const most = name === "fleet" ? [8, 15, 60000] : [3, 15, 30000];
    assert.ok(mean < most[0] && worst < most[1] && bytes <= most[2], name);
  }
});

test("each scene's page previews that scene, and opens it with the link's settings", async () => {
  for (const { name, title } of described) {
    const html = fs.readFileSync(`${dist}/leeway-${name}.html`, "utf8");
    assert.ok(html.includes(`"og:image" content="leeway-${name}.jpg"`));
    assert.ok(html.includes(`"og:title" content="Leeway: ${title}"`));
  }
  const { headers } = await fetch(`${site}/leeway-car.jpg`);
  assert.equal(headers.get("Content-Type"), "image/jpeg");
  const { preview } = await linesFor("?scene=car&lift=0.5&paused=1");
  assert.match(preview, /\/leeway-car\.html#/);
  assert.equal(await call(await open(preview), "get", "lift"), 0.5);
  assert.equal((await state(await open("leeway-tank.html"))).scene, "tank");
});

test("with scripts and WebGL, no still is fetched while embed.js is on its way", async () => {
  const { iframe, element } = await linesFor("?scene=tank&paused=1");
  const images = [];
  const watch = async (page) => {
    page.on("request", (r) => /leeway-\w+\.(jpg|svg)/.test(r.url()) && images.push(r.url()));
    // A slow machine must not use up the moment for which a still waits.
    const session = await page.context().newCDPSession(page);
    await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
    await page.route(/embed\.js/, (route) => setTimeout(() => route.continue(), 400));
  };
  for (const line of [iframe, element]) await frameOf(await openPost(line, LAPTOP, watch));
  for (const file of ["", "leeway.html", "leeway-car.html"])
    await open(`${file}?paused=1`, LAPTOP, watch);
  const guide = await newPage({ ...LAPTOP, reducedMotion: "reduce" });
  await watch(guide);
  await guide.goto(`${site}/guide.html`);
  await frameOf(guide);
  assert.deepEqual(images, []);
});

test("without scripts, the pages, the pasted lines and the guide show stills", async () => {
  const { iframe, element } = await linesFor("?scene=tank&paused=1&caption=A+%3Cb%3E+%26+c");
  const page = await newPage(NO_SCRIPTS);
  const pages = { "": "pond", "leeway.html": "pond", "leeway-car.html": "car" };
  for (const [file, scene] of Object.entries(pages)) {
    await page.goto(`${site}/${file}`);
    assert.deepEqual(await shown(page), [`leeway-${scene}.jpg`]);
    assert.equal(await page.locator("button:visible").count(), 0);
  }
  await page.goto(`${site}/guide.html`);
  assert.equal(
    await page.locator("leeway-demo > a").count(),
    await page.locator("leeway-demo").count(),
  );
  assert.equal(await page.locator("leeway-demo:is([k],[show]) img").count(), 0);
  for (const line of [iframe, element]) {
    const post = await openPost(line, NO_SCRIPTS);
    assert.deepEqual(await shown(post), ["leeway-tank.jpg"]);
    assert.match(await post.locator("a:has(img)").getAttribute("href"), /scene=tank/);
    assert.equal(await post.locator("iframe:visible").count(), 0, "it would show the pond");
    await post.locator("img").hover(); // it has come to its place
    const caption = await post.getByText("A <b> & c").boundingBox();
    const picture = await post.locator("img").boundingBox();
    assert.ok(caption.y - picture.y - picture.height < 30, "only the link stands between");
  }
});

test("with embed.js blocked, the element shows its still and caption in the demo's room", async () => {
  const { iframe, element } = await linesFor("?scene=tank&paused=1&caption=Mine");
  assert.doesNotMatch(iframe + element, /scripting/, "which needs Chrome 120 or Safari 17");
  const post = await openPost(element + iframe, LAPTOP, withoutEmbedJs);
  const room = await post.locator("leeway-demo a").boundingBox();
  const still = post.locator("leeway-demo img");
  await post.waitForFunction(() => document.querySelector("leeway-demo img").naturalWidth);
  assert.deepEqual(await shown(post), ["leeway-tank.jpg"]);
  for (const part of [still, post.locator("leeway-demo").getByText("Mine", { exact: true })]) {
    const { y, height } = await part.boundingBox();
    assert.ok(y >= room.y && y + height <= room.y + room.height);
  }
  assert.ok((await still.boundingBox()).height > room.height / 2);
  assert.deepEqual(await post.locator("leeway-demo a").boundingBox(), room);
});

test("a feed reader, which runs scripts of its own and strips the post's, shows the still", async () => {
  const { iframe, element } = await linesFor("?scene=tank&paused=1");
  for (const line of [iframe, element]) {
    const stripped = line.replace(/<(script|style|iframe).*?<\/\1>|<\/?leeway-demo.*?>/g, "");
    const post = await openPost(stripped);
    await post.locator("img").evaluate((image) => image.decode());
    assert.deepEqual(await shown(post), ["leeway-tank.jpg"]);
  }
});

test("without WebGL, the page and an embed show the scene's still and say why", async () => {
  const noWebGl = (page) =>
    page.addInitScript(() => {
      HTMLCanvasElement.prototype.getContext = () => null;
    });
  const page = await newPage();
  await noWebGl(page);
  await page.goto(`${site}/?scene=oars`);
  const post = await openPost(`${SCRIPT}<leeway-demo scene="oars"></leeway-demo>`, LAPTOP, noWebGl);
  for (const frame of [page, post.frameLocator("iframe")]) {
    await frame.getByRole("alert").getByText(/WebGL/).waitFor();
    await frame.locator("#still").evaluate((image) => image.decode());
    assert.deepEqual(await shown(frame), ["leeway-oars.jpg"]);
  }
  await page.getByRole("button", { name: "Car" }).click();
  await page.locator("#still").evaluate((image) => image.decode());
  assert.deepEqual(await shown(page), ["leeway-car.jpg"]);
});

test("a post that is printed without scrolling has each figure as it is set up", async () => {
  const line = (k) => `<leeway-demo k="${k}" controls="k" paused></leeway-demo>`;
  const far = "<style>@media screen { leeway-demo { margin-top: 3000px } }</style>";
  const page = await openPost(SCRIPT + far + [11, 2222, 11].map(line).join(""), PRINTER);
  await page.locator("leeway-demo .drawn").nth(2).waitFor();
  const { pictures, text } = await print(page);
  assert.equal(pictures.length, 3);
  assert.match(text, /\b11\b.*\b2222\b.*\b11\b/s);
  assert.ok(difference(pictures[0], pictures[2]).worst < 1);
  assert.ok(difference(pictures[0], pictures[1]).worst > 20, "at the start they would be alike");
  const { time, paused } = await state(await frameOf(page));
  assert.deepEqual([time, paused], [0, true]);
});

test("the still never stands in for another tuning", async () => {
  const { iframe, element } = await linesFor("?k=123&paused=1");
  assert.doesNotMatch(iframe + element, /\.jpg/);
  for (const line of [iframe, element]) {
    const post = await openPost(line, NO_SCRIPTS);
    assert.match(await post.innerText("body"), /Keel drag K 123/);
    assert.equal(await post.locator("iframe:visible").count(), 0);
  }
});

test("a figure that has run prints as it was last seen, in view or out of it", async () => {
  const line = '<leeway-demo id="demo" k="123" paused theme="dark"></leeway-demo>';
  const page = await openPost(SCRIPT + line + gap(3000), PRINTER);
  const frame = await frameOf(page);
  await ask(page, "act", "shove");
  await ask(page, "step", 1.5);
  const seen = await drawn(frame);
  assert.ok(colours(seen) > 100);
  for (const top of [0, 2000]) {
    await page.evaluate((y) => scrollTo(0, y), top);
    if (top) await frame.waitForFunction(() => !canvas.getContext("webgl"), null, { polling: 50 });
    const { pictures, text, firstPage } = await print(page);
    assert.equal(pictures.length, 1);
    assert.ok(difference(pictures[0], seen).worst < 1, `scrolled to ${top}`);
    assert.match(text, /Keel drag K.*123/);
    assert.doesNotMatch(text, /Shove|to play|Pictured/i);
    assert.ok(findColor(firstPage(), NIGHT, 4).count > 2000, "the legend keeps its ground");
  }
  await page.evaluate(() => scrollTo(0, 0));
  await frame.waitForFunction(() => canvas.getContext("webgl"));
  assert.ok(difference(await drawn(frame), seen).worst < 1, "and it goes on afterwards");
});

test("iframes that were never scrolled to print a picture each", async () => {
  await decodeStills();
  const { iframe } = await linesFor("?scene=car&paused=1");
  const page = await openPost(gap(1000) + iframe + gap(8000) + iframe, PRINTER);
  await frameOf(page);
  const { pictures } = await print(page);
  // The first has loaded, and draws over the still that lies behind each.
  assert.deepEqual(pictures.map(sceneOf), ["car", undefined, "car"]);
  assert.ok(colours(pictures[1]) > 100);
});

test("the page prints its scene, legend and every constant on one sheet, in dark ink", async () => {
  const page = await open("?paused=1&k=123", { ...PRINTER, colorScheme: "dark" });
  await frames(page);
  const seen = await drawn(page);
  const { pictures, text, firstPage } = await print(page);
  assert.equal(pictures.length, 1);
  assert.ok(difference(pictures[0], seen).worst < 1);
  assert.equal(text.split("\f").length - 1, 1);
  for (const { label } of [...described[0].params, described[0].legend[0]])
    assert.ok(text.includes(label), label);
  assert.doesNotMatch(text, /Share|Shove|Restore|Harbour/);
  const sheet = firstPage();
  assert.ok(findColor(sheet, 0xffffff, 2).count > 0.3 * sheet.width * sheet.height);
  assert.equal(await page.locator("#more").getAttribute("open"), null);
});

test("four figures print on two sheets, with plain legends and captions on their own line", async () => {
  const { iframe } = await linesFor("?paused=1");
  const line = '<leeway-demo k="2000" caption="Big keel" paused></leeway-demo>';
  const far = "<style>@media screen { leeway-demo + leeway-demo { margin-top: 3000px } }</style>";
  const page = await openPost(`${SCRIPT}${far}<h1>Keels</h1>${line.repeat(3)}${iframe}`, PRINTER);
  await page.locator("leeway-demo .drawn").nth(2).waitFor();
  const { text, firstPage } = await print(page);
  assert.equal(text.split("\f").length - 1, 2);
  assert.equal(text.match(/^\s*Big keel$/gm).length, 3);
  const sheet = firstPage();
  const dark = findColor(sheet, NIGHT, 4).count / (sheet.width * sheet.height);
  assert.ok(dark < 0.05, `only the two legends are dark, not ${dark} of the sheet`);
});
