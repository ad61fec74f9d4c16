// The embed among other people's themes, windows, servers and site generators.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";
import esbuild from "esbuild";
import {
  call,
  dist,
  findColor,
  fingers,
  LAPTOP,
  near,
  open,
  PHONE,
  picture,
  serve,
  sheets,
  site,
} from "./harness.mjs";
import {
  ask,
  cleanUrls,
  frameOf,
  gap,
  linesFor,
  openPost,
  SCRIPT,
  withoutEmbedJs,
} from "./post.mjs";

const SIDEWAYS = { ...PHONE, viewport: { width: 667, height: 331 } };
const THEME = `<style>
  html { font-size: 62.5% }
  body { font: 1.9rem/1.7 Georgia, serif }
  img, video, iframe { max-width: 100%; height: auto }
  figure { margin: 0; clear: both }
</style>`;

const manual = fs.readFileSync(`${dist}/../docs/embedding.md`, "utf8");
const blocks = [...manual.matchAll(/^```\w*\n(.*?)^```/gms)].map((match) => match[1]);
const fromManual = (text) => blocks.find((block) => block.includes(text));
const boxOf = (page, selector = "iframe") => page.locator(selector).first().boundingBox();

test("on a phone held sideways the figure fits the window, and a swipe can scroll on", async () => {
  const { iframe, element } = await linesFor("?k=400");
  const fixed = `<iframe src="${site}/?embed=1" width="100%" height="580" style="border:0"></iframe>`;
  for (const line of [element, iframe, fixed]) {
    const page = await openPost(gap(100) + line + gap(2000), SIDEWAYS);
    const frame = await frameOf(page);
    await frame.$eval("canvas", (canvas) => canvas.scrollIntoView({ block: "center" }));
    const [whole, scene] = [await boxOf(frame, "main"), await boxOf(frame, "canvas")];
    assert.ok(whole.height < 300 && scene.height > 180, `${whole.height}, ${scene.height}`);
    await frame.locator("canvas").tap();
    await frame.getByText(/tap to (play|join in)/i).waitFor({ state: "hidden" });
    const before = await page.evaluate(() => scrollY);
    await (await fingers(page)).swipe({ x: 200, y: 322 }, 0, -150);
    await page.waitForFunction((y) => scrollY > y + 80, before);
    await page.close();
  }
});

test("the element fills wrappers that shrink to fit, before and after its script runs", async () => {
  const { element } = await linesFor("?paused=1");
  const wrappers = [
    "display:flex;flex-direction:column;align-items:center",
    "display:flex;justify-content:center",
    "display:grid;justify-items:center",
    "display:table",
    "display:inline-block",
    "float:left",
    "width:fit-content",
  ];
  const html = wrappers.map((style) => `<figure style="${style}">${element}</figure>`).join("");
  for (const [width, arrives] of [
    [320, true],
    [900, true],
    [600, false],
  ]) {
    const column = `<style>body { max-width: ${width}px }</style>`;
    const page = await openPost(
      THEME + column + html,
      LAPTOP,
      arrives ? undefined : withoutEmbedJs,
    );
    const shown = page.locator(arrives ? "leeway-demo" : "leeway-demo a");
    for (const [i, style] of wrappers.entries()) {
      const box = await shown.nth(i).boundingBox();
      const height = Math.min(0.75 * width + 180, 0.9 * 800);
      assert.deepEqual([box.width, box.height], [width, height], style);
    }
    await page.close();
  }
});

test("an iframe keeps its height under a theme that resets it", async () => {
  for (const line of [(await linesFor("?paused=1")).iframe, fromManual("<iframe")])
    assert.equal((await boxOf(await openPost(THEME + line))).height, 580);
});

test("at 288 px nothing is clipped, and the tip covers nothing of the scene", async () => {
  const html = `${SCRIPT}<leeway-demo id="demo" style="width:288px" k="1234.57"></leeway-demo>`;
  const page = await openPost(html, PHONE);
  const frame = await frameOf(page);
  const clipped = () =>
    frame.$$eval("#buttons :is(button, a), input.value", (all) =>
      all
        .filter((e) => e.scrollWidth > e.clientWidth || e.getBoundingClientRect().right > 280)
        .map((e) => e.outerHTML),
    );
  assert.equal(await frame.locator("input.value").first().inputValue(), "1234.57");
  await frame.locator("canvas").tap();
  const [tip, scene] = [await boxOf(frame, "#tip"), await boxOf(frame, "canvas")];
  assert.ok(tip.y >= scene.y + scene.height - 0.5);
  assert.deepEqual(await clipped(), []);
  for (const { name } of sheets) {
    await ask(page, "load", name);
    assert.deepEqual(await clipped(), [], name);
  }
});

test("without a legend, the tip lies over the scene and blanks none of it", async () => {
  const html = `${SCRIPT}<leeway-demo scene="tank" legend="0"></leeway-demo>`;
  const frame = await frameOf(await openPost(html, PHONE));
  await frame.addStyleTag({ content: "#tip { animation-duration: 1000s !important }" });
  await frame.locator("canvas").tap();
  await frame.locator("#tip").waitFor();
  const { data, width } = await picture(frame);
  const sky = { data: data.subarray(4 * 4 * width), width, height: 4 };
  assert.ok(findColor(sky, 0x78b4dc, 16).count > 3 * width);
});

test("its controls and its height follow the browser's font size, not the post's", async () => {
  // The emulated setting reaches only frames of the post's own origin.
  const html = `${THEME}<script src="/leeway/embed.js"></script><leeway-demo paused></leeway-demo>`;
  const page = await openPost(html, { viewport: { width: 600, height: 1000 } }, async (p) => {
    const session = await p.context().newCDPSession(p);
    await session.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  });
  const frame = await frameOf(page);
  assert.equal((await boxOf(page)).height, 450 + 1.5 * 180);
  assert.equal((await boxOf(frame, ".param")).height, 1.5 * 44);
  near((await boxOf(frame, "canvas")).height, 450, 6);
});

test("on a host with clean URLs the element, the lines and the page all work", async () => {
  const host = `${await serve(cleanUrls)}/leeway`;
  const typed = await linesFor("?k=77&paused=1", host);
  const own = await linesFor(`${host}?k=77&paused=1`);
  for (const { link, iframe, element } of [typed, own]) {
    for (const line of [iframe, element]) {
      const page = await openPost(line);
      const frame = await frameOf(page);
      assert.equal(await call(frame, "get", "k"), 77, line);
      assert.equal(await frame.locator("#share-open").isVisible(), false);
      await page.close();
    }
    const page = await open(link, LAPTOP);
    assert.equal(await call(page, "get", "k"), 77);
    await page.close();
  }
});

test("the manual's shortcode works in Hugo", { skip: !process.env.LEEWAY_HUGO }, async (t) => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "leeway-hugo-"));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  const files = {
    "hugo.toml": 'baseURL = "/"',
    "layouts/shortcodes/leeway.html": fromManual("relURL"),
    "layouts/index.html": "{{ .Content }}",
    "content/_index.md": `---\n---\n${fromManual("{{< leeway")}\n{{< leeway title="a & <b>" caption="<i>\\"K\\" &amp; 水" k=5 >}}`,
  };
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
  execFileSync(process.env.LEEWAY_HUGO, ["--quiet", "--source", folder]);
  const page = await openPost(fs.readFileSync(`${folder}/public/index.html`, "utf8"));
  const figures = await page.$$eval("leeway-demo", (all) =>
    Promise.all(all.map(async (demo) => [demo.title, await demo.get("k")])),
  );
  assert.deepEqual(figures, [
    ['The "keel"', 400],
    ["a & <b>", 5],
  ]);
  const fallbacks = await page.$$eval("leeway-demo > a", (all) =>
    all.map((link) => [link.pathname, link.textContent, /&k=.*/.exec(link.hash)[0]]),
  );
  assert.deepEqual(fallbacks, [
    ["/leeway/leeway-pond.html", 'The "keel"', "&k=400&scene=pond"],
    ["/leeway/leeway-pond.html", "a & <b>", "&k=5&scene=pond"],
  ]);
  const links = await page.$$eval("leeway-demo", (all) => Promise.all(all.map((d) => d.link())));
  const captions = links.map((link) => new URL(link).searchParams.get("caption"));
  assert.deepEqual(captions, ["Drag K & watch", '<i>"K" &amp; 水']);
});

test("the manual's MDX form is JSX with no style as text, and both its figures run", async () => {
  const jsx = `window.nodes = <div>${fromManual("style={{")}</div>`;
  const { code } = await esbuild.transform(jsx, { loader: "jsx", jsxFactory: "create" });
  const page = await openPost(THEME);
  await page.evaluate(() => {
    window.create = (tag, props, ...children) => {
      const { style = {}, ...attributes } = props ?? {};
      if (typeof style !== "object") throw new Error("React takes a style only as an object");
      const element = document.createElement(tag);
      for (const pair of Object.entries(attributes)) element.setAttribute(...pair);
      Object.assign(element.style, style);
      element.append(...children);
      return element;
    };
  });
  await page.evaluate(`${code}document.body.append(nodes)`);
  assert.equal((await boxOf(page)).height, 580);
  for (const selector of ["iframe", "leeway-demo iframe"])
    assert.equal(await call(await frameOf(page, selector), "get", "k"), 400);
});
