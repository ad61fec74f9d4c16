// The page's texts for Phaser, in Phaser 3 and 4: headless, and stepped by hand.

import assert from "node:assert/strict";
import fs from "node:fs";
import { after, test } from "node:test";
import { near, testEngine } from "../node/ports/js/suite.mjs";
import { pageCode } from "../node/ports/page.mjs";
import { launchChromium } from "./chromium.mjs";

const browser = await launchChromium();
after(() => browser.close());

const read = (file) => fs.readFileSync(new URL(file, import.meta.url), "utf8");
const modules = ["rigs", "runs"].map(
  (name) => `data:text/javascript,${encodeURIComponent(read(`../node/ports/js/${name}.mjs`))}`,
);

async function openGame(folder) {
  const page = await browser.newPage();
  await page.addScriptTag({ content: read(`../node_modules/${folder}/dist/phaser.min.js`) });
  await page.evaluate(async (urls) => {
    const [{ phaserRig }, runs] = await Promise.all(urls.map((url) => import(url)));
    const config = { type: Phaser.HEADLESS, audio: { noAudio: true }, banner: false };
    window.game = new Phaser.Game({ ...config, physics: { default: "matter" } });
    while (!game.loop.running) await new Promise((done) => setTimeout(done, 10));
    game.loop.stop();
    window.run = (name, ...what) => JSON.stringify(runs[name](phaserRig(Phaser, game), ...what));
  }, modules);
  return page;
}

const pages = { "Phaser 3": await openGame("phaser3"), "Phaser 4": await openGame("phaser") };

for (const [name, page] of Object.entries(pages)) {
  testEngine({ name, language: "phaser", sizes: [20, 50], gravity: 1000 }, async (...what) =>
    JSON.parse(await page.evaluate((all) => run(...all), what)),
  );

  test(`${name}: a scene sails the same after a restart, and an Arcade sprite is refused`, async () => {
    for (const scene of ["pond", "harbour", "tank"])
      await page.addScriptTag({ content: await pageCode(scene, "phaser") });
    const { ends, hasMatter, refusal } = await page.evaluate(() => {
      let [sprites, time] = [[], 0];
      function create() {
        sprites = [0, 1, 2].map((i) => this.matter.add.image(0, 500 * i, "__DEFAULT"));
        for (const sprite of sprites) sprite.setScale(2.5, 1);
        addKeel(sprites[0]).throttle = 1;
        addBoat(sprites[1].setIgnoreGravity(true), { throttle: 1 });
        addFloater(sprites[2], { level: 1100 }, { density: 0.25 });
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
    });
    for (const [keel, boat, floater] of ends) {
      assert.ok(keel[0] > 100 && boat[0] > 50);
      near(keel[0] / ends[0][0][0], 1, 0.01);
      near(keel[1], 0, 1e-3);
      near(boat[1], 500, 1e-3);
      near(floater[1], 1100 - 8, 0.08);
    }
    assert.equal(hasMatter, false);
    assert.match(refusal, /this\.matter\.add.*Arcade/);
  });
}
