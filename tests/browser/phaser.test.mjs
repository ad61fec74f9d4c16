// The page's texts for Phaser, in Phaser 3.60, 3.90 and 4: headless, and stepped by hand.

import assert from "node:assert/strict";
import fs from "node:fs";
import { after, test } from "node:test";
import { near, testEngine, testSituations } from "../node/ports/js/suite.mjs";
import { pageCode } from "../node/ports/page.mjs";
import { launchChromium } from "./chromium.mjs";

const browser = await launchChromium();
after(() => browser.close());

const read = (file) => fs.readFileSync(new URL(file, import.meta.url), "utf8");
const addressOf = (text) => `data:text/javascript,${encodeURIComponent(text)}`;
const modules = ["rigs", "runs"].map((name) => addressOf(read(`../node/ports/js/${name}.mjs`)));

async function openGame(folder) {
  const page = await browser.newPage();
  const imports = { "leeway/phaser": addressOf(read("../../dist/engines/leeway-phaser.js")) };
  await page.addScriptTag({ type: "importmap", content: JSON.stringify({ imports }) });
  await page.addScriptTag({ content: read(`${folder}/dist/phaser.min.js`) });
  await page.evaluate(async (urls) => {
    const [{ phaserRig }, runs] = await Promise.all(urls.map((url) => import(url)));
    const config = { type: Phaser.HEADLESS, audio: { noAudio: true }, banner: false };
    window.game = new Phaser.Game({ ...config, physics: { default: "matter" } });
    while (!game.loop.running) await new Promise((done) => setTimeout(done, 10));
    game.loop.stop();
    // A module that is given as data has no folder to import from.
    const mapped = (text) => runs.asModule(text).replace("./leeway-phaser.js", "leeway/phaser");
    window.load = (text) => import(`data:text/javascript,${encodeURIComponent(mapped(text))}`);
    window.run = async (...what) =>
      JSON.stringify(await runs.makeRun(runs, phaserRig(Phaser, game), load, ...what));
  }, modules);
  return page;
}

for (const [name, page, suite] of [
  ["Phaser 3.60", await openGame("../node_modules/phaser360"), testSituations],
  ["Phaser 3.90", await openGame("../node_modules/phaser3"), testSituations],
  ["Phaser 4", await openGame("../../node_modules/phaser"), testEngine],
]) {
  suite({ name, language: "phaser", sizes: [20, 50], gravity: 1000 }, async (...what) =>
    JSON.parse(await page.evaluate((all) => run(...all), what)),
  );

  test(`${name}: a scene sails the same after a restart, and an Arcade sprite is refused`, async () => {
    const texts = await Promise.all(["pond", "harbour", "tank"].map((s) => pageCode(s, "phaser")));
    const { ends, hasMatter, refusal } = await page.evaluate(async (all) => {
      const [{ addKeel }, { addBoat }, { addFloater }] = await Promise.all(all.map(load));
      let [sprites, time] = [[], 0];
      function create() {
        sprites = [0, 1, 2].map((i) => this.matter.add.image(i ? 0 : -3000, 500 * i, "__DEFAULT"));
        for (const sprite of sprites) sprite.setScale(2.5, 1);
        addKeel(sprites[0]).throttle = 1;
        addBoat(sprites[1].setIgnoreGravity(true), { throttle: 1 });
        addFloater(sprites[2], { level: 1100 }, { density: 0.25 });
        sprites[2].setRectangle(80, 16); // which gives it a new body
      }
      const scene = game.scene.add("again", { create }, true);
      const ends = [0, 1].map(() => {
        scene.scene.restart();
        game.scene.processQueue();
        for (let i = 0; i < 600; i++) {
          time += 1000 / 60;
          game.headlessStep(time, 1000 / 60);
        }
        return sprites.map(({ x, y }) => [x, y]);
      });
      const arcade = game.scene.add("arcade", { physics: { arcade: {} } }, true);
      try {
        addBoat(arcade.physics.add.sprite(0, 0, "__DEFAULT"));
      } catch ({ message }) {
        return { ends, hasMatter: "Matter" in window, refusal: message };
      }
    }, texts);
    for (const [keel, boat, floater] of ends) {
      assert.ok(keel[1] > 100 && boat[0] > 50);
      near(boat[0] / ends[0][1][0], 1, 0.01);
      near(boat[1], 500, 1e-3);
      near(floater[1], 1100 - 4, 0.08);
    }
    assert.equal(hasMatter, false);
    assert.match(refusal, /this\.matter\.add.*Arcade/);
  });
}
