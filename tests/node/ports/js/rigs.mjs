// Each JavaScript engine behind one face, used as its text's steps say. A rig's world has the
// engine's default settings, and its terms are a trial's: metres with y up, `size` units to each.
// This file also runs in a browser.

const DT = 1 / 60;

/** The one function that a text offers, as a classic script with these globals would see it. */
const load = (code, globals = {}) =>
  new Function(...Object.keys(globals), `return ${/^function (\w+)/m.exec(code)[1]};\n${code}`)(
    ...Object.values(globals),
  );

/** What Matter.js and Phaser share. `make` turns a body into what the game holds. */
function matterWorld({ Bodies, Body, Composite }, engine, size, sleep, { make, ...rest }) {
  engine.enableSleeping = sleep;
  const bodyOf = (thing) => thing.body ?? thing;
  return {
    up: -1,
    create({ length, height, mass, start, fixed, round }) {
      const at = [start.x * size, -start.y * size];
      const body = round
        ? Bodies.circle(...at, (length * size) / 2)
        : Bodies.rectangle(...at, length * size, height * size);
      Body.setMass(body, mass);
      if (fixed) Body.setInertia(body, Infinity);
      Body.setAngle(body, -start.angle);
      Body.setVelocity(body, { x: start.vx * size * DT, y: -start.vy * size * DT });
      Body.setAngularVelocity(body, -start.spin * DT);
      return make(body);
    },
    pose(thing) {
      const { position, angle } = bodyOf(thing);
      return [position.x / size, -position.y / size, -angle];
    },
    asleep: (thing) => bodyOf(thing).isSleeping,
    settings: (thing) => [bodyOf(thing).frictionAir],
    remains: () => [Composite.allBodies(engine.world), Object.values(engine.events).flat()],
    ...rest,
  };
}

export const matterRig = (Matter) => (code, size, sleep) => {
  const engine = Matter.Engine.create();
  const add = load(code, { Matter });
  return matterWorld(Matter, engine, size, sleep, {
    make: (body) => Matter.Composite.add(engine.world, body) && body,
    add: (...what) => add(engine, ...what),
    step: () => Matter.Engine.update(engine, 1000 * DT),
    destroy: (body) => Matter.Composite.remove(engine.world, body),
  });
};

export const phaserRig = (Phaser, game) => (code, size, sleep) => {
  if (game.scene.getScene("water")) game.scene.remove("water");
  const scene = game.scene.add("water", {}, true);
  const { world } = scene.matter;
  const rig = matterWorld(Phaser.Physics.Matter.Matter, world.engine, size, sleep, {
    make: (body) => scene.matter.add.sprite(0, 0, "__DEFAULT").setExistingBody(body),
    add: load(code, { Phaser }),
    step: () => world.step(1000 * DT),
    destroy: (sprite) => sprite.destroy(),
  });
  const emitters = [world, scene.events];
  const listeners = () => emitters.flatMap((e) => e.eventNames().flatMap((n) => e.listeners(n)));
  return { ...rig, remains: () => [...rig.remains(), listeners(), scene.children.list] };
};

export const planckRig = (planck) => (code, size) => {
  const add = load(code);
  const byHalves = add.name === "keel";
  const world = new planck.World(byHalves ? undefined : { x: 0, y: -10 });
  const keels = new Map();
  const half = () => {
    for (const [body, rest] of keels) add(body, DT / 2, ...rest);
  };
  return {
    up: 1,
    create({ length, height, mass, start, fixed, round }) {
      const body = world.createDynamicBody({
        position: { x: start.x * size, y: start.y * size },
        angle: start.angle,
        linearVelocity: { x: start.vx * size, y: start.vy * size },
        angularVelocity: start.spin,
        fixedRotation: Boolean(fixed),
      });
      const [x, y] = [(length * size) / 2, (height * size) / 2];
      body.createFixture(round ? new planck.Circle(x) : new planck.Box(x, y), mass / (4 * x * y));
      return body;
    },
    add(body, ...rest) {
      if (!byHalves) return add(body, ...rest);
      const orders = { remove: () => keels.get(body)[2] === orders && keels.delete(body) };
      keels.set(body, [rest[0], rest[1], orders]);
      return orders;
    },
    step() {
      half();
      world.step(DT);
      half();
    },
    pose: (body) => [body.getPosition().x / size, body.getPosition().y / size, body.getAngle()],
    asleep: (body) => !body.isAwake(),
    settings: (body) => [body.getGravityScale(), body.getLinearDamping()],
    destroy: (body) => world.destroyBody(body) && keels.delete(body),
    remains: () => [Array(world.getBodyCount()), Object.values(world._listeners ?? {}).flat()],
  };
};

export const rapierRig = (RAPIER) => (code, size) => {
  const world = new RAPIER.World({ x: 0, y: -9.81 });
  const add = load(code);
  const handles = [];
  return {
    up: 1,
    create({ length, height, mass, start, fixed, round }) {
      const desc = RAPIER.RigidBodyDesc.dynamic()
        .setTranslation(start.x * size, start.y * size)
        .setRotation(start.angle)
        .setLinvel(start.vx * size, start.vy * size)
        .setAngvel(start.spin);
      const body = world.createRigidBody(fixed ? desc.lockRotations() : desc);
      const [x, y] = [(length * size) / 2, (height * size) / 2];
      const shape = round ? RAPIER.ColliderDesc.ball(x) : RAPIER.ColliderDesc.cuboid(x, y);
      world.createCollider(shape.setMass(mass), body);
      return body;
    },
    add: (...what) => handles[handles.push(add(world, ...what)) - 1],
    step() {
      for (const handle of handles) handle.step(); // even those replaced, or whose body is gone
      world.step();
    },
    pose: (body) => [body.translation().x / size, body.translation().y / size, body.rotation()],
    asleep: (body) => body.isSleeping(),
    settings: (body) => [body.gravityScale(), body.linearDamping()],
    destroy: (body) => world.removeRigidBody(body),
    remains: () => [world.bodies.getAll(), world.colliders.getAll()],
  };
};
