// What the examples share: starting Phaser, the keys, and pictures that are drawn in code.
// None of it is Leeway's, so replace it with your own game's.

window.Art = {
  /** `create` sets the scene up, and returns what to do in each frame. */
  play(gravity, create) {
    let update;
    window.game = new Phaser.Game({
      backgroundColor: "#cfe9f7",
      scale: {
        width: 1280,
        height: 800,
        mode: Phaser.Scale.FIT,
        autoCenter: Phaser.Scale.CENTER_BOTH,
      },
      physics: { default: "matter", matter: { gravity: { x: 0, y: gravity / 1000 } } },
      audio: { noAudio: true },
      scene: {
        create() {
          update = create(this);
        },
        update: () => update(),
      },
    });
  },

  /** WASD or the arrow keys, as two numbers from -1 to 1. */
  keys(scene) {
    const keys = scene.input.keyboard.addKeys("W,A,S,D,UP,LEFT,DOWN,RIGHT");
    const held = (a, b) => Number(keys[a].isDown || keys[b].isDown);
    return {
      right: () => held("D", "RIGHT") - held("A", "LEFT"),
      up: () => held("W", "UP") - held("S", "DOWN"),
    };
  },

  /** Makes a texture once, and gives its name. */
  texture(scene, name, width, height, draw) {
    if (scene.textures.exists(name)) return name;
    const pen = scene.make.graphics();
    draw(pen);
    pen.generateTexture(name, width, height).destroy();
    return name;
  },

  /** Water seen from above, which fills the view wherever the camera goes. */
  sea(scene) {
    const random = new Phaser.Math.RandomDataGenerator(["ripples"]);
    const ripples = Art.texture(scene, "ripples", 512, 512, (pen) => {
      pen.fillStyle(0x2a7fa8).fillRect(0, 0, 512, 512);
      for (let i = 0; i < 60; i++) {
        const [x, y, size] = [
          random.between(24, 488),
          random.between(0, 488),
          random.between(10, 22),
        ];
        pen.lineStyle(2, 0xffffff, random.realInRange(0.08, 0.25));
        pen.beginPath().arc(x, y, size, 0.8, 2.3).strokePath();
      }
    });
    const sea = scene.add.tileSprite(640, 400, 1280, 800, ripples).setScrollFactor(0).setDepth(-2);
    const view = scene.cameras.main;
    view.on("followupdate", () => sea.setTilePosition(view.scrollX, view.scrollY));
  },

  /** Islands to steer round, which keep clear of the start. */
  islands(scene) {
    const island = Art.texture(scene, "island", 200, 200, (pen) => {
      pen
        .fillStyle(0x7cc4d6, 0.5)
        .fillCircle(100, 100, 100)
        .fillStyle(0xeedfae)
        .fillCircle(100, 100, 84);
      pen.fillStyle(0x6aa85c).fillCircle(96, 98, 62).fillStyle(0x3f8347);
      pen.fillCircle(78, 84, 22).fillCircle(112, 76, 16).fillCircle(108, 118, 20);
    });
    for (let i = 1; i <= 40; i++) {
      const [far, angle] = [430 * Math.sqrt(i), 2.4 * i];
      const options = { isStatic: true, shape: { type: "circle", radius: 84 } };
      scene.matter.add.image(far * Math.cos(angle), far * Math.sin(angle), island, null, options);
    }
  },

  /** A boat seen from above, with its bow to the right. */
  boat(scene, x, y, { length = 120, beam = 42, colour = 0xe8563f } = {}) {
    const side = [
      [0, 0.15],
      [0.3, 0],
      [0.62, 0.02],
      [0.85, 0.22],
    ];
    const outline = [...side, [1, 0.5], ...side.map(([u, v]) => [u, 1 - v]).reverse()];
    const points = (size) =>
      outline.map(([u, v]) => ({
        x: length * (0.47 + (u - 0.47) * (0.5 + size / 2)),
        y: beam * (0.5 + (v - 0.5) * size),
      }));
    const hull = Art.texture(scene, `boat ${length} ${colour}`, length, beam, (pen) => {
      pen
        .fillStyle(colour)
        .fillPoints(points(1), true)
        .fillStyle(0xf6e7c8)
        .fillPoints(points(0.72), true);
      pen.fillStyle(0xb98a56);
      for (const u of [0.2, 0.52])
        pen.fillRect(u * length, 0.17 * beam, 0.07 * length, 0.66 * beam);
    });
    return scene.matter.add.image(x, y, hull, null, {
      chamfer: { radius: [0, beam / 2.2, beam / 2.2, 0] },
    });
  },

  /** Has the camera follow a boat, which leaves foam behind it. */
  follow(scene, sprite) {
    scene.cameras.main.startFollow(sprite.setName("player"), false, 0.08, 0.08);
    const foam = Art.spray(scene, {
      speed: { min: 2, max: 14 },
      lifespan: 2500,
      scale: { start: 0.8, end: 2.4 },
    });
    foam.setDepth(-1);
    scene.events.on("update", () => {
      const stern = sprite.getLeftCenter();
      if (sprite.body.speed > 0.3) foam.explode(1, stern.x, stern.y);
    });
  },

  spray(scene, settings) {
    const drop = Art.texture(scene, "drop", 12, 12, (pen) =>
      pen.fillStyle(0xffffff).fillCircle(6, 6, 6),
    );
    return scene.add.particles(0, 0, drop, {
      emitting: false,
      alpha: { start: 0.3, end: 0 },
      ...settings,
    });
  },

  /** Clouds, for a scene that is seen from the side. */
  clouds(scene) {
    const cloud = Art.texture(scene, "cloud", 180, 70, (pen) => {
      pen
        .fillStyle(0xffffff)
        .fillRoundedRect(0, 34, 180, 36, 18)
        .fillCircle(66, 34, 34)
        .fillCircle(116, 40, 26);
    });
    for (let i = -20; i < 40; i++)
      scene.add
        .image(370 * i, 170 + 80 * Math.sin(5 * i), cloud)
        .setScrollFactor(0.3, 0)
        .setDepth(-2);
  },
};
