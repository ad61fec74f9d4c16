import Rapier from "@dimforge/rapier2d-compat";
import { FRICTION, HULL, MASS, MOMENT, meanSpeed, STEP, Water } from "../workload.mjs";

await Rapier.init();

export function rapier({ boats, bounds }) {
  const world = new Rapier.World({ x: 0, y: 0 });
  world.timestep = STEP;
  world.numSolverIterations /= 2; // its default is for 60 Hz
  world.maxCcdSubsteps = 0;
  const water = new Water(bounds);
  const outline = new Float32Array(HULL.flatMap(({ x, y }) => [x, y]));
  const bodies = boats.map(({ x, y, angle }) => {
    const pose = Rapier.RigidBodyDesc.dynamic().setTranslation(x, y).setRotation(angle);
    const body = world.createRigidBody(pose.setCanSleep(false));
    const shape = Rapier.ColliderDesc.convexPolyline(outline).setFriction(FRICTION);
    world.createCollider(shape.setMassProperties(MASS, { x: 0, y: 0 }, MOMENT), body);
    return body;
  });

  const vector = { x: 0.5, y: 0.5 };
  function step() {
    water.beginStep();
    for (const body of bodies) {
      body.translation(vector);
      water.x = vector.x;
      water.y = vector.y;
      body.linvel(vector);
      water.vx = vector.x;
      water.vy = vector.y;
      water.spin = body.angvel();
      const angle = body.rotation();
      if (water.drag(Math.cos(angle), Math.sin(angle)))
        body.setTranslation({ x: water.x, y: water.y }, false);
      vector.x = water.vx;
      vector.y = water.vy;
      body.setLinvel(vector, false);
      body.setAngvel(water.spin, false);
    }
    world.step();
  }

  // It also keeps contacts that it only expects.
  function touching(a, b) {
    let nearest = Number.POSITIVE_INFINITY;
    world.contactPair(a, b, (manifold) => {
      for (let i = 0; i < manifold.numContacts(); i++)
        nearest = Math.min(nearest, manifold.contactDist(i));
    });
    return nearest < 0.002;
  }

  return {
    run(steps) {
      for (let i = 0; i < steps; i++) step();
    },
    work() {
      let ends = 0;
      world.forEachCollider((a) => {
        const others = [];
        world.contactPairsWith(a, (b) => others.push(b));
        ends += others.filter((b) => touching(a, b)).length;
      });
      return { speed: meanSpeed(bodies.map((body) => body.linvel())), contacts: ends / 2 };
    },
  };
}
