// The share panel, and what it hands out when that is pasted into a post.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { siteHandler } from "../../scripts/site/server.mjs";
import { call, dist, findColor, LAPTOP, near, open, paint, serve, site } from "./harness.mjs";
import { frameOf, linesFor, openPost, withoutEmbedJs } from "./post.mjs";

const RECORDED = JSON.parse(fs.readFileSync(new URL("../fixtures/run-1.json", import.meta.url)));

async function openShare(address, device = LAPTOP, prepare = undefined) {
  const page = await open(address, device, prepare);
  await page.getByRole("button", { name: "Share" }).click();
  return page;
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByText(name).click()]);
  return fs.readFileSync(await file.path());
}

test("what is copied works in a post, with the same settings and no jump", async () => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await openShare("?k=123&offset=-0.5&paused=1", { ...LAPTOP, permissions });
  const copy = async (name) => {
    const button = page.getByRole("button", { name });
    await button.click();
    await button.locator("..").getByText("Copied.").waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  assert.match(await copy("Copy link"), /\/\?scene=pond&k=123&offset=-0\.5&/);
  await page.getByLabel("Language").selectOption("matter");
  assert.equal(await copy("Copy as code"), await call(page, "code", "matter"));

  const snippets = [await copy("Copy iframe"), await copy("Copy element")];
  for (const snippet of snippets) {
    assert.doesNotMatch(snippet, /\n/);
    const reader = await openPost(snippet, { ...LAPTOP, javaScriptEnabled: false });
    assert.match(await reader.getByRole("link", { name: /Leeway/ }).getAttribute("href"), /k=123/);
    const post = await openPost(snippet);
    assert.deepEqual(await call(await frameOf(post), "params"), await call(page, "params"));
    assert.match(await post.locator("iframe").getAttribute("title"), /Leeway: Pond/);
    const early = await openPost(snippet, LAPTOP, withoutEmbedJs);
    const [before, after] = await Promise.all(
      [early, post].map((p) => p.locator("body").boundingBox()),
    );
    assert.deepEqual(after, before);
  }
});

test("where the clipboard is refused, the text is selected and it says so", async () => {
  const page = await openShare("?paused=1", LAPTOP, (p) =>
    p.addInitScript(() => {
      navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
      document.execCommand = () => false;
    }),
  );
  await page.getByRole("button", { name: "Copy link" }).click();
  await page.getByText(/Ctrl\+C/).waitFor();
  const selected = await page.evaluate(() => {
    const { value, selectionStart, selectionEnd } = document.activeElement;
    return value.slice(selectionStart, selectionEnd);
  });
  assert.ok(selected.startsWith(site) && selected.endsWith("paused=1"));
});

test("Hosted at warns of loopback and files, and rewrites the snippets", async () => {
  const page = await openShare("?paused=1");
  const warning = () => page.locator("#host-warning").innerText();
  const value = (id) => page.locator(`#share-${id}`).inputValue();
  assert.match(await warning(), /loopback/);
  await page.getByLabel("Hosted at").fill("blog.example/demos/leeway");
  assert.equal(await warning(), "");
  assert.match(await value("link"), /^https:\/\/blog\.example\/demos\/leeway\/index\.html#scene=/);
  assert.match(await value("element"), /src="https:\/\/blog\.example\/demos\/leeway\/embed\.js"/);
  for (const text of ["javascript://x", "leeway/", "my blog", "./leeway", "leeway.html", ""]) {
    await page.getByLabel("Hosted at").fill(text);
    assert.match(await warning(), /a web address like .* or a path/, text);
    for (const name of ["link", "iframe", "element"]) {
      assert.equal(await value(name), "", text);
      assert.ok(await page.getByRole("button", { name: `Copy ${name}` }).isDisabled(), text);
    }
  }

  const file = await openShare(`${pathToFileURL(dist)}/leeway.html?paused=1`);
  assert.match(await file.locator("#host-warning").innerText(), /a file/);
});

test("Hosted at takes a path from the site's root, and its lines work there", async () => {
  const { link, iframe, element } = await linesFor("?k=77", "/leeway/");
  assert.equal(link, "", "a path is no link to post");
  assert.match(iframe, /^<iframe src="\/leeway\//);
  assert.match(element, /^<script src="\/leeway\/embed\.js"/);
  for (const line of [iframe, element])
    assert.equal(await call(await frameOf(await openPost(line)), "get", "k"), 77);
});

test("where only leeway.html is hosted, the iframe works and no element is offered", async () => {
  const files = siteHandler(dist);
  const host = await serve((request, response) =>
    request.url === "/leeway.html" ? files(request, response) : response.writeHead(404).end(),
  );
  for (const address of [`${pathToFileURL(dist)}/leeway.html?k=77`, "?k=77"]) {
    const page = await openShare(`${address}&paused=1`);
    await page.getByLabel("Hosted at").fill(`${host}/`);
    if (address.startsWith("?")) await page.getByLabel("only leeway.html").check();
    const post = await openPost(await page.locator("#share-iframe").inputValue());
    assert.equal(await call(await frameOf(post), "get", "k"), 77);
    assert.equal(await page.getByRole("button", { name: "Copy element" }).count(), 0);
  }
  assert.equal((await linesFor("?paused=1", `${host}/leeway.html`)).element, "");
});

test("the backdrop closes the panel; its margin and a drag that ends outside do not", async () => {
  const page = await openShare("?paused=1");
  const dialog = page.getByRole("dialog");
  const { x, y } = await dialog.boundingBox();
  await page.mouse.click(x + 6, y + 100);
  await page.getByLabel("Hosted at").hover();
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  assert.ok(await dialog.isVisible());
  await page.mouse.click(5, 5);
  await dialog.waitFor({ state: "hidden" });
});

test("it saves a PNG", async () => {
  const page = await openShare("?paused=1");
  await paint(page);
  assert.ok(findColor(PNG.sync.read(await download(page, "Save PNG")), 0xff9a33).count > 500);
});

test("a downloaded leeway.html opens as it was tuned, and so does its own download", async (t) => {
  const file = `${dist}/../build/copy-of-leeway.html`;
  t.after(() => fs.rmSync(file, { force: true }));
  let page = await open("?scene=tank&paused=1");
  for (const density of [0.25, 0.75]) {
    await call(page, "set", "density", density);
    await page.getByRole("button", { name: "Share" }).click();
    fs.writeFileSync(file, await download(page, "Download leeway.html"));
    page = await open(`${pathToFileURL(file)}`);
    assert.equal(await call(page, "get", "density"), density);
    assert.equal(await page.locator("#share").count(), 0, "it is the page as it was before it ran");
  }
  assert.equal(await call(await open(`${pathToFileURL(file)}?k=5`), "get", "k"), 5);
});

test("a downloaded leeway.html replays the recording that it was saved with", async (t) => {
  const file = `${dist}/../build/recorded-leeway.html`;
  t.after(() => fs.rmSync(file, { force: true }));
  const saver = await openShare(`${RECORDED.link}&paused=1`);
  fs.writeFileSync(file, await download(saver, "Download leeway.html"));
  const page = await open(`${pathToFileURL(file)}`);
  await call(page, "pause");
  await call(page, "replay");
  await call(page, "step", RECORDED.time - (await call(page, "state")).time);
  const { bodies } = await call(page, "state");
  for (const [name, pose] of Object.entries(RECORDED.bodies))
    for (const [key, value] of Object.entries(pose)) near(bodies[name][key], value, 1e-6, name);
});

test("a download that fails says so", async () => {
  const page = await openShare("?paused=1");
  await page.route(/leeway\.html/, (route) => route.fulfill({ status: 404 }));
  await page.getByText("Download leeway.html").click();
  await page.getByText(/Could not get .*leeway\.html/).waitFor();
});

test("the recording can be left out, and the lines and the clip's outcome are in view", async () => {
  for (const viewport of [LAPTOP.viewport, { width: 390, height: 844 }]) {
    const page = await openShare(`${RECORDED.link}&paused=1`, { viewport }, (p) =>
      p.addInitScript(() => delete window.VideoEncoder),
    );
    const carrying = () =>
      page.$$eval(".line-to-copy textarea", (all) => all.map(({ value }) => /run=/.test(value)));
    assert.deepEqual(await carrying(), [true, true, true, true]);
    await page.getByLabel("Include recording").uncheck();
    assert.deepEqual(await carrying(), [false, false, false, false]);
    assert.match(await call(page, "link"), /run=/);
    await page.locator("#save-clip").dispatchEvent("click");
    const outcome = await page.getByText(/no clip can be saved/).boundingBox();
    const [last, files] = await Promise.all(
      ["#share-element", "#saving"].map((id) => page.locator(id).boundingBox()),
    );
    assert.ok(outcome.y + outcome.height < viewport.height - 8);
    assert.ok(last.y + last.height <= files.y);
    await page.close();
  }
});
