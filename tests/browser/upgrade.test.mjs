// An upgrade of the site, with the last one still in caches and pasted into posts.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { call, dist, LAPTOP, newPage, open, sheets, site } from "./harness.mjs";
import { frameOf, openPost, SCRIPT } from "./post.mjs";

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
      ...[1, 2, 3, 4, 5].map((slice) => `-shared-${slice}.wasm`),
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

test("a stale embed.js, whose messages mean nothing now, still shows a working figure", async () => {
  const body = `customElements.define("leeway-demo", class extends HTMLElement {
    connectedCallback() {
      const frame = this.appendChild(document.createElement("iframe"));
      frame.src = "${site}/index.html?embed=1&k=" + this.getAttribute("k");
      frame.style = "width: 700px; height: 600px";
    }
  });`;
  const page = await openPost(`${SCRIPT}<leeway-demo k="9"></leeway-demo>`, LAPTOP, (p) =>
    p.route("**/embed.js", (route) => route.fulfill({ body })),
  );
  const frame = await frameOf(page);
  await page.evaluate(() => {
    for (const message of [{ leeway: "gone" }, { leeway: "call", id: 1, method: "gone", args: [] }])
      frames[0].postMessage(message, "*");
  });
  assert.equal(await call(frame, "get", "k"), 9);
  await frame.locator("[name=k]").press("End");
  assert.equal(await call(frame, "get", "k"), 5000);
  assert.equal(await frame.locator("#notice-text").textContent(), "");
});

test("the released iframe and element lines open whole", async () => {
  const lines = JSON.parse(
    fs.readFileSync(new URL("../fixtures/embed-lines-0.1.0.json", import.meta.url)),
  );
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
