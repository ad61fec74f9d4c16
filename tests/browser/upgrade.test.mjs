// An upgrade of the site, with the last one still in caches and pasted into posts. released/embed/
// holds the source of version 0.1.0's embed.js, and lines that its share panel handed out.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { bundle } from "../../scripts/site/bundle.mjs";
import { call, dist, LAPTOP, newPage, open, sheets, site } from "./harness.mjs";
import { ask, frameOf, openPost, SCRIPT } from "./post.mjs";

const read = (name) => fs.readFileSync(`${dist}/${name}`, "latin1");
const [, stamp] = /name="leeway-build" content="(\w+)"/.exec(read("index.html"));

/** Answers for one file as if it were of another build. */
function serveForeign(page, name, change = (text) => text) {
  const body = Buffer.from(change(read(name).replaceAll(stamp, "0123456789")), "latin1");
  const contentType = { html: "text/html", css: "text/css" }[name.split(".")[1]];
  const matches = ({ pathname }) => pathname === `/${name}`;
  return page.route(matches, (route) => route.fulfill({ body, contentType }));
}

test("the files of one build are asked for by its hash", async () => {
  const asked = [];
  await open("?paused=1", LAPTOP, (page) => page.on("request", (r) => asked.push(r.url())));
  assert.deepEqual(
    asked.filter((url) => url.includes("/leeway")).sort(),
    [
      ".css",
      ".js",
      ...["page", ...sheets.map(({ name }) => name)].map((name) => `-${name}.js`),
      "-tools.js",
      "-code.js",
      ...["core", ...sheets.map(({ name }) => name)].map((name) => `-${name}.wasm`),
      ...[1, 2, 3].map((part) => `-shared-${part}.wasm`),
    ]
      .map((end) => `${site}/leeway${end}?v=${stamp}`)
      .sort(),
  );
});

for (const name of [
  "index.html",
  "leeway.js",
  "leeway.css",
  "leeway-core.wasm",
  "leeway-pond.wasm",
]) {
  test(`${name} from another build is named, and the demo does not start`, async () => {
    const page = await newPage();
    await serveForeign(page, name);
    await page.goto(`${site}/index.html`);
    await assert.rejects(
      page.evaluate(() => leeway.ready),
      /another build/,
    );
    const notice = page.getByText(/another build/);
    assert.ok((await notice.innerText()).split(". Reload")[0].includes(name));
  });
}

test("so is a page so different that the script fails in it", async () => {
  const page = await newPage();
  page.removeAllListeners("pageerror");
  await serveForeign(page, "index.html", (html) => html.replace(/<main.*<\/main>/s, ""));
  await page.goto(`${site}/index.html`);
  await page.getByText(/another build than index\.html/).waitFor();
});

test("the released embed.js drives this site", async () => {
  const body = await bundle("tests/browser/released/embed/element.ts", {});
  const page = await openPost(
    `${SCRIPT}<button data-leeway-for="demo" data-leeway-set="k=3 k2=4" data-leeway-act="shove">go</button>
    <leeway-demo id="demo" k="9"></leeway-demo>`,
    LAPTOP,
    (p) => p.route("**/embed.js", (route) => route.fulfill({ body })),
  );
  const frame = await frameOf(page);
  assert.equal(await ask(page, "get", "k"), 9);
  await page.evaluate(() => demo.setAttribute("offset", "1"));
  await page.getByText("go").click();
  for (const [name, value] of Object.entries({ k: 3, k2: 4, offset: 1 }))
    assert.equal(await ask(page, "get", name), value);
  await page.evaluate(() => demo.addEventListener("change", (e) => (window.tuned = e.detail)));
  await frame.locator("[name=k]").press("End");
  await page.waitForFunction(() => window.tuned?.value === 5000);
});

test("the released iframe and element lines open whole", async () => {
  const lines = JSON.parse(fs.readFileSync(new URL("released/embed/lines.json", import.meta.url)));
  for (const { scene, values, iframe, element } of lines) {
    for (const line of [iframe, element]) {
      const page = await openPost(line.replaceAll("https://example.com/leeway", site));
      const frame = await frameOf(page);
      assert.equal((await call(frame, "state")).scene, scene);
      for (const [name, value] of Object.entries(values))
        assert.equal(await call(frame, "get", name), value, `${scene}: ${name}`);
      assert.equal(await frame.locator("#notice-text").textContent(), "", scene);
      await page.close();
    }
  }
});
