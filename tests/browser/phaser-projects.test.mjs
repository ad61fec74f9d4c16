// Each Phaser project: downloaded through the page, opened as a file with no network, and played.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { browser, LAPTOP, open, press } from "./harness.mjs";
import { downloadProject } from "./project.mjs";

/** Runs a game by its own clock, and draws only the last frame. Gives the player's pose. */
const playFor = (game, seconds) =>
  game.evaluate((steps) => {
    for (let i = steps; i >= 0; i--) {
      window.now += 1000 / 60;
      window.game[i ? "headlessStep" : "step"](window.now, 1000 / 60);
    }
    const { x, rotation } = window.game.scene.scenes[0].children.getByName("player");
    return { x, rotation };
  }, 60 * seconds);

for (const [scene, key, turns, params = {}] of [
  ["pond", "w", true],
  ["fleet", "w", true],
  ["harbour", "w", true],
  ["sail", "w", true],
  ["oars", "w", true],
  ["arrows", "Space", false],
  ["tank", "d", false, { waves: 0.4 }],
])
  test(`the ${scene}'s project plays from its file`, async () => {
    const page = await open(`?${new URLSearchParams({ scene, paused: 1, ...params })}`);
    const folder = await downloadProject(page, "phaser");
    await page.close();

    const [game, errors] = [await browser.newPage({ ...LAPTOP, offline: true }), []];
    game.on("pageerror", ({ message }) => errors.push(message));
    game.on("requestfailed", (request) => errors.push(request.url()));
    game.on("console", (line) => {
      if (line.type() === "error" || line.text().startsWith("leeway")) errors.push(line.text());
    });
    await game.goto(`${pathToFileURL(path.join(folder, "index.html"))}`);
    assert.deepEqual(errors, []);
    await game.waitForFunction(() => {
      if (!window.game?.loop.running || !window.game.scene.scenes[0]?.children.length) return false;
      window.game.loop.stop();
      window.now = performance.now();
      return true;
    });

    await game.keyboard.down(key);
    const ahead = await playFor(game, turns ? 3 : 2);
    assert.ok(ahead.x > 40, `it got to ${ahead.x}`);
    if (turns) {
      await game.keyboard.down("d");
      assert.ok((await playFor(game, 1.5)).rotation > ahead.rotation + 0.1, "D turns it right");
    }
    assert.deepEqual(errors, []);
  });

test("leeway.html does not carry Phaser, and so offers no project for it", async () => {
  const single = await open("leeway.html?scene=harbour&paused=1");
  await press(single, "Share / code");
  await single.locator("#language").selectOption("phaser");
  assert.match(await single.locator("#share-code").inputValue(), /leeway-phaser\.js/);
  assert.ok(await single.locator("#save-project").isHidden());
});
