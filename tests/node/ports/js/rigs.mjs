// Each JavaScript engine behind one face, used as its texts' steps say. A rig's terms are the demo's:
// metres with y up, `size` units to each. Its world has the engine's defaults, and the engine's usual
// gravity unless another is given in m/s^2. This file also runs in a browser.

const DT = 1 / 60;

/** What Matter.js and Phaser share. `make` turns a body into what the game holds. */
function matterWorld(
  { Bodies, Body, Composite },
  engine,
  { size, sleep, gravity },
  { make, ...rest },
) {
  engine.enableSleeping = sleep;
  if (gravity !== undefined) engine.gravity.y = (gravity * size) / 1000;
  const bodyOf = (thing) => thing.body ?? thing;
  return {
    up: -1,
    create({ length, height, mass, density, layer = 1, start, fixed, round }) {
      const at = [start.x * size, -start.y * size];
      const body = round
        ? Bodies.circle(...at, (length * size) / 2)
        : Bodies.rectangle(...at, length * size, height * size);
      if (mass) Body.setMass(body, mass);
      if (density) Body.setDensity(body, 0.002 * density);
      if (fixed) Body.setInertia(body, Infinity);
      body.collisionFilter.category = layer;
      Body.setAngle(body, -start.angle);
      Body.setVelocity(body, { x: start.vx * size * DT, y: -start.vy * size * DT });
      Body.setAngularVelocity(body, -start.spin * DT);
      return make(body);
    },
    pose(thing) {
      const { position, angle } = bodyOf(thing);
      return [position.x / size, -position.y / size, -angle];
    },
    place(thing, at, angle) {
      Body.setPosition(bodyOf(thing), at);
      Body.setAngle(bodyOf(thing), angle);
    },
    kick(thing, { x, y }) {
      const now = Body.getVelocity(bodyOf(thing));
      if (bodyOf(thing).isSleeping)
        Body.applyForce(bodyOf(thing), bodyOf(thing).position, { x: 1e-30, y: 0 });
      Body.setVelocity(bodyOf(thing), { x: now.x + x * DT, y: now.y + y * DT });
    },
    scale: (thing, by) => (thing.setScale ? thing.setScale(by) : Body.scale(thing, by, by)),
    setGravityScale: (thing, y) => Object.assign(bodyOf(thing).gravityScale, { y }),
    mass: (thing) => bodyOf(thing).mass,
    asleep: (thing) => bodyOf(thing).isSleeping,
    settings: (thing) => [bodyOf(thing).frictionAir, Math.fround(bodyOf(thing).mass)],
    remains: () => [Composite.allBodies(engine.world), Object.values(engine.events ?? {}).flat()],
    ...rest,
  };
}

export const matterRig = (Matter) => (setup) => {
  const engine = Matter.Engine.create();
  return matterWorld(Matter, engine, setup, {
    make: (body) => Matter.Composite.add(engine.world, body) && body,
    add: (add, ...what) => add(engine, ...what),
    addWater: (add, ...what) => add(engine, ...what),
    step: (dt = DT) => Matter.Engine.update(engine, 1000 * dt),
    destroy: (body) => Matter.Composite.remove(engine.world, body),
  });
};

export const phaserRig = (Phaser, game) => (setup) => {
  if (game.scene.getScene("water")) game.scene.remove("water");
  const scene = game.scene.add("water", {}, true);
  const { world } = scene.matter;
  const rig = matterWorld(Phaser.Physics.Matter.Matter, world.engine, setup, {
    make: (body) => scene.matter.add.sprite(0, 0, "__DEFAULT").setExistingBody(body),
    add: (add, ...what) => add(...what),
    addWater: (add, ...what) => add(scene, ...what),
    step: (dt = DT) => world.step(1000 * dt),
    destroy: (sprite) => sprite.destroy(),
  });
  const emitters = [world, scene.events];
  const listeners = () => emitters.flatMap((e) => e.eventNames().flatMap((n) => e.listeners(n)));
  return { ...rig, remains: () => [...rig.remains(), listeners(), scene.children.list] };
};

export const planckRig =
  (planck) =>
  ({ size, gravity }) => {
    const world = new planck.World({ x: 0, y: gravity === undefined ? -10 : -gravity * size });
    const keels = new Map();
    const half = (dt) => {
      for (const [body, [keel, ...rest]] of keels) keel(body, dt / 2, ...rest);
    };
    return {
      up: 1,
      create({
        length,
        height,
        mass,
        density = 0.5,
        layer = 1,
        start,
        fixed,
        round,
        origin: [ox, oy] = [0, 0],
      }) {
        const centre = { x: ox * size, y: oy * size };
        const body = world.createDynamicBody({
          position: { x: start.x * size - centre.x, y: start.y * size - centre.y },
          angle: start.angle,
          linearVelocity: { x: start.vx * size, y: start.vy * size },
          angularVelocity: start.spin,
          fixedRotation: Boolean(fixed),
        });
        const [x, y] = [(length * size) / 2, (height * size) / 2];
        body.createFixture(round ? new planck.Circle(x) : new planck.Box(x, y, centre), {
          density: mass ? mass / (4 * x * y) : 2 * density,
          filterCategoryBits: layer,
        });
        return body;
      },
      add(add, body, ...rest) {
        if (add.name !== "keel") return add(body, ...rest);
        const orders = { remove: () => keels.get(body)[3] === orders && keels.delete(body) };
        keels.set(body, [add, rest[0], rest[1], orders]);
        return orders;
      },
      addWater: (add, ...what) => add(world, ...what),
      step(dt = DT) {
        half(dt);
        world.step(dt);
        half(dt);
      },
      pose: (body) => [
        body.getWorldCenter().x / size,
        body.getWorldCenter().y / size,
        body.getAngle(),
      ],
      place: (body, at, angle) => body.setTransform(at, angle),
      kick: (body, { x, y }) =>
        body.applyLinearImpulse(
          { x: x * body.getMass(), y: y * body.getMass() },
          body.getWorldCenter(),
          true,
        ),
      scale(body, by) {
        const old = body.getFixtureList();
        const corners = old.getShape().m_vertices.map(({ x, y }) => ({ x: x * by, y: y * by }));
        body.destroyFixture(old);
        body.createFixture(new planck.Polygon(corners), 1);
      },
      setGravityScale: (body, scale) => body.setGravityScale(scale),
      mass: (body) => body.getMass(),
      asleep: (body) => !body.isAwake(),
      settings: (body) => [body.getGravityScale(), body.getLinearDamping(), body.getMass()],
      destroy: (body) => world.destroyBody(body) && keels.delete(body),
      remains: () => [Array(world.getBodyCount()), Object.values(world._listeners ?? {}).flat()],
    };
  };

export const rapierRig =
  (RAPIER) =>
  ({ size, gravity }) => {
    const world = new RAPIER.World({ x: 0, y: gravity === undefined ? -9.81 : -gravity * size });
    const keels = [];
    return {
      up: 1,
      create({
        length,
        height,
        mass,
        density,
        layer = 1,
        start,
        fixed,
        round,
        origin: [ox, oy] = [0, 0],
      }) {
        const desc = RAPIER.RigidBodyDesc.dynamic()
          .setTranslation((start.x - ox) * size, (start.y - oy) * size)
          .setRotation(start.angle)
          .setLinvel(start.vx * size, start.vy * size)
          .setAngvel(start.spin);
        const body = world.createRigidBody(fixed ? desc.lockRotations() : desc);
        const [x, y] = [(length * size) / 2, (height * size) / 2];
        const shape = round ? RAPIER.ColliderDesc.ball(x) : RAPIER.ColliderDesc.cuboid(x, y);
        if (mass) shape.setMass(mass);
        if (density) shape.setDensity(2 * density);
        shape.setTranslation(ox * size, oy * size).setCollisionGroups((layer << 16) | 0xffff);
        world.createCollider(shape, body);
        return body;
      },
      add(add, ...what) {
        const handle = add(world, ...what);
        if (add.name === "addKeel") keels.push(handle);
        return handle;
      },
      addWater: (add, ...what) => add(world, ...what),
      step(dt = DT) {
        world.timestep = dt;
        for (const keel of keels) keel.step(); // even those replaced, or whose body is gone
        world.step();
      },
      pose: (body) => [body.worldCom().x / size, body.worldCom().y / size, body.rotation()],
      place(body, at, angle) {
        body.setTranslation(at, true);
        body.setRotation(angle, true);
      },
      kick: (body, { x, y }) => body.applyImpulse({ x: x * body.mass(), y: y * body.mass() }, true),
      scale(body, by) {
        const { x, y } = body.collider(0).halfExtents();
        body.collider(0).setHalfExtents({ x: x * by, y: y * by });
      },
      setGravityScale: (body, scale) => body.setGravityScale(scale, true),
      mass: (body) => body.mass(),
      asleep: (body) => body.isSleeping(),
      settings: (body) => [body.gravityScale(), body.linearDamping(), body.mass().toPrecision(5)],
      destroy: (body) => world.removeRigidBody(body),
      remains: () => [world.bodies.getAll(), world.colliders.getAll()],
    };
  };
