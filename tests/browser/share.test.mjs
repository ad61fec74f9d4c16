// The share panel, and what it hands out when that is pasted into a post.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { call, dist, findColor, LAPTOP, open, site } from "./harness.mjs";
import { frameOf, openPost } from "./post.mjs";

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
  assert.match(await copy("Copy link"), /index\.html\?scene=pond&k=123&offset=-0\.5&/);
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
    const [before, after] = await Promise.all(
      [reader, post].map((p) => p.locator("body").boundingBox()),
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
  assert.match(await value("link"), /^https:\/\/blog\.example\/demos\/leeway\/index\.html\?scene=/);
  assert.match(await value("element"), /src="https:\/\/blog\.example\/demos\/leeway\/embed\.js"/);
  await page.getByLabel("Hosted at").fill("javascript://x");
  assert.match(await warning(), /not a web address/);
  assert.match(await value("link"), /^https:\/\/blog\.example/);

  const file = await openShare(`${pathToFileURL(dist)}/leeway.html?paused=1`);
  assert.match(await file.locator("#host-warning").innerText(), /a file/);
});

test("it saves a PNG, and a leeway.html that is a whole embed", async (t) => {
  const page = await openShare("?paused=1");
  assert.ok(findColor(PNG.sync.read(await download(page, "Save PNG")), 0xff9a33).count > 500);
  assert.deepEqual(
    await download(page, "Download leeway.html"),
    fs.readFileSync(`${dist}/leeway.html`),
  );

  // The single file hands out itself, as it was before it ran.
  const single = await openShare(`${pathToFileURL(dist)}/leeway.html?paused=1&k=1`);
  const copy = `${dist}/../build/copy-of-leeway.html`;
  fs.writeFileSync(copy, await download(single, "Download leeway.html"));
  t.after(() => fs.rmSync(copy));
  const again = await open(`${pathToFileURL(copy)}?paused=1`);
  assert.equal(await call(again, "get", "k"), 400);
  assert.equal(await again.getByRole("button", { name: "Pond" }).count(), 1);
});
