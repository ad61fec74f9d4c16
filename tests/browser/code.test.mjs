// The code to copy: how it arrives, and its part of the share panel.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { siteHandler } from "../../scripts/site/server.mjs";
import { catalogue, pageCode } from "../node/ports/page.mjs";
import {
  call,
  dist,
  LAPTOP,
  notice,
  open,
  PHONE,
  press,
  reload,
  serve,
  sheets,
  violations,
} from "./harness.mjs";
import { ask, openPost, SCRIPT } from "./post.mjs";
import { downloadProject } from "./project.mjs";

const languagesOf = (scene) => Object.keys(catalogue.scenes[scene].languages);
const menu = (page) => page.getByLabel("Engine or language");
const shown = (page) => page.locator("#share-code").inputValue();
const stored = (page) => page.evaluate(() => localStorage.getItem("leeway.code"));

const TUNED = {
  pond: { k: 123.5, offset: -0.5, current: 1 },
  harbour: { length: 30, turning: 4, current: 0.5 },
  sail: { keel_area: 0.5, trim: "manual", surface: "ice" },
  tank: { shape: "plank", ballast: 0.1, method: "bounds", waves: 0.5 },
};

for (const file of ["index.html", "leeway.html"])
  test(`${file} gives every text that the engines' tests run, at once after ready`, async () => {
    const page = await open(`${file}?paused=1`);
    for (const { name } of sheets) {
      await call(page, "load", name);
      for (const params of [{}, TUNED[name] ?? {}]) {
        for (const pair of Object.entries(params)) await call(page, "set", ...pair);
        const languages = languagesOf(name);
        const texts = await page.evaluate(
          (all) => all.map((one) => `${leeway.code(one)}`),
          languages,
        );
        for (const [i, language] of languages.entries()) {
          assert.equal(texts[i], await pageCode(name, language, params), `${name} in ${language}`);
          assert.doesNotMatch(
            texts[i],
            /\{\{=?[a-z]\w*(:flag)?\??\}\}|undefined\.0|NaN\.0|Infinity\.0/,
          );
        }
      }
    }
  });

/** A zip's files, or else the file's own bytes. */
const contentsOf = (name, file) =>
  name.endsWith(".zip") ? unzipSync(fs.readFileSync(file)) : fs.readFileSync(file);
const builtAs = (name) => contentsOf(name, `${dist}/engines/${name}`);

for (const file of ["index.html", "leeway.html"])
  test(`${file} gives each engine's package`, async () => {
    const page = await open(`${file}?scene=harbour&paused=1`);
    if (file === "leeway.html") await page.route(/engines/, (route) => route.abort());
    await press(page, "Share / code");
    for (const engine of catalogue.engines) {
      await menu(page).selectOption(engine.name);
      for (const name of engine.package) {
        const [saved] = await Promise.all([
          page.waitForEvent("download"),
          page.getByRole("link", { name }).click(),
        ]);
        assert.equal(saved.suggestedFilename(), name);
        assert.deepEqual(contentsOf(name, await saved.path()), builtAs(name), name);
        await page.waitForTimeout(150); // Chromium drops downloads that come in a burst
      }
    }
  });

test("a project's zip library comes only when asked, and a file that fails is named", async () => {
  const { languages } = catalogue.scenes.harbour;
  const engine = catalogue.engines.find(({ name }) => languages[name].examples);
  const asked = [];
  const page = await open("?scene=harbour&length=30&paused=1", LAPTOP, (p) =>
    p.on("request", (request) => /leeway-project/.test(request.url()) && asked.push(request)),
  );
  await press(page, "Share / code");
  await menu(page).selectOption("c");
  assert.ok(await page.locator("#save-project").isHidden());
  await menu(page).selectOption(engine.name);
  assert.equal(asked.length, 0);
  await page.route(/examples/, (route) => route.fulfill({ status: 404 }));
  await press(page, "Download a project");
  await page.getByText(`Could not load engines/${languages[engine.name].examples}`).waitFor();
  await page.unrouteAll();
  await press(page, "Close");

  const folder = await downloadProject(page, engine.name);
  const tuning = await pageCode("harbour", engine.name, { length: 30 });
  const holders = fs
    .readdirSync(folder, { withFileTypes: true })
    .filter((it) => it.isFile() && fs.readFileSync(`${folder}/${it.name}`).includes(tuning));
  assert.equal(holders.length, 1);
});

test("no code is in the page's script, and an element fetches it only when asked", async () => {
  for (const file of ["leeway.js", "leeway-tools.js"])
    assert.doesNotMatch(
      fs.readFileSync(`${dist}/${file}`, "utf8"),
      /lw_boat_step|lw_core_boat|keel1_linear/,
    );
  const asked = [];
  const page = await openPost(
    `${SCRIPT}<leeway-demo id="demo" paused></leeway-demo>`,
    LAPTOP,
    (p) => p.on("request", (request) => /leeway-code/.test(request.url()) && asked.push(request)),
  );
  await ask(page, "load", "harbour");
  assert.equal(asked.length, 0);
  assert.equal(await ask(page, "code", "c"), await pageCode("harbour", "c"));
  assert.equal(asked.length, 1);
});

test("a sandboxed frame gets it with a CORS header on the wasm alone", async () => {
  const files = siteHandler(dist);
  const host = await serve((request, response) => {
    if (request.url.startsWith("/leeway.wasm"))
      response.setHeader("Access-Control-Allow-Origin", "*");
    files(request, response);
  });
  const page = await openPost(
    `<iframe sandbox="allow-scripts" src="${host}/?embed=1&paused=1"></iframe>`,
  );
  const frame = await (await page.locator("iframe").elementHandle()).contentFrame();
  await frame.waitForFunction(() => window.leeway, null, { polling: 50 });
  const text = await frame.evaluate(() => leeway.ready.then(() => leeway.code("c")));
  assert.equal(text, await pageCode("pond", "c"));
});

test("a missing or stale file fails only what needs it, with a notice, until it is right", async () => {
  const script = fs.readFileSync(`${dist}/leeway-code.js`, "utf8");
  const [, stamp] = /\?v=(\w+)/.exec(fs.readFileSync(`${dist}/index.html`, "utf8"));
  for (const [answer, message] of [
    [{ status: 404 }, /Could not load leeway-code\.js/],
    [{ body: script.replaceAll(stamp, "0123456789") }, /another build than leeway-code\.js/],
  ]) {
    const page = await open("?paused=1", LAPTOP, (p) =>
      p.route(/leeway-code/, (route) => route.fulfill(answer)),
    );
    assert.equal(await notice(page), "");
    await assert.rejects(call(page, "code", "c"), message);
    assert.match(await notice(page), message);
    await press(page, "Share / code");
    await page.getByRole("dialog").getByText(message).waitFor();
    assert.match(await page.locator("#share-link").inputValue(), /scene=pond/);
    assert.ok(await page.locator("#save-code").isDisabled());
    await press(page, "Close");
    await page.unrouteAll();
    await page.evaluate(() => leeway.ready);
    assert.equal(await call(page, "code", "c"), await pageCode("pond", "c"));
    assert.equal(await page.locator("#notice-text").textContent(), "");
  }
});

test("the panel lists each language's steps, and downloads its text under its name", async () => {
  const page = await open("?scene=harbour&paused=1");
  await press(page, "Share / code");
  await menu(page).waitFor();
  const offered = await menu(page).evaluate(({ options }) =>
    [...options].map(({ value }) => value),
  );
  assert.deepEqual(offered.toSorted(), languagesOf("harbour").sort());
  for (const language of offered) {
    await menu(page).selectOption(language);
    const text = await pageCode("harbour", language);
    assert.equal(await shown(page), text);
    const steps = await page.getByRole("dialog").getByRole("listitem").allInnerTexts();
    const given = catalogue.scenes.harbour.languages[language].steps;
    assert.deepEqual(
      steps,
      given.map((step) => step.replaceAll("`", "")),
    );
    const untried = /has not been run in/.test(await page.locator("#code-untried").textContent());
    assert.equal(untried, Boolean(catalogue.engines.find(({ name }) => name === language).standIn));
    const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
    assert.equal(file.suggestedFilename(), catalogue.scenes.harbour.languages[language].file);
    assert.equal(fs.readFileSync(await file.path(), "utf8"), text);
    await page.waitForTimeout(150); // Chromium drops downloads that come in a burst
  }
  assert.deepEqual(await violations(page), []);
});

test("the choice of engine outlives a reload, and a scene that lacks it", async () => {
  const page = await open("?paused=1");
  const chosenIn = async (scene) => {
    await call(page, "load", scene);
    await press(page, "Share / code");
    await page.getByRole("dialog").waitFor();
    return menu(page).inputValue();
  };
  assert.equal(await chosenIn("pond"), "c");
  assert.equal(await stored(page), null);
  await menu(page).selectOption("matter");
  assert.equal(await chosenIn("car"), "c");
  const lacking = page.locator("#code-lacking");
  const others = await menu(page).locator("option").allTextContents();
  assert.match(
    await lacking.innerText(),
    RegExp(`no code for Matter\\.js\\. .*${others.join(".*")}\\.$`),
  );
  assert.equal(await stored(page), '{"version":1,"language":"matter"}');
  await reload(page);
  assert.equal(await chosenIn("pond"), "matter");
  assert.equal(await shown(page), await pageCode("pond", "matter"));
  assert.equal(await lacking.textContent(), "");
});

test("on a laptop, no line of a tuning is cut off, and a barge is said to be left out", async () => {
  const page = await open("?scene=harbour&tow=on&paused=1");
  await page.setViewportSize({ width: 1280, height: 800 });
  await press(page, "Share / code");
  await menu(page).selectOption("matter");
  assert.match(await page.locator("#code-lacking").innerText(), /barge is left out/);
  assert.ok(
    await page.locator("#share-code").evaluate((box) => box.scrollWidth <= box.clientWidth),
  );
});

test("on a phone, one tap brings the code and its buttons into sight", async () => {
  const page = await open("?paused=1", PHONE);
  await press(page, "Share / code");
  await press(page, "Code");
  for (const id of ["language", "code-steps", "save-code", "share-code"]) {
    const { x, y, width, height } = await page.locator(`#${id}`).boundingBox();
    assert.ok(x >= 0 && x + width <= 390 && y >= 0 && y + height <= 844, id);
  }
});
