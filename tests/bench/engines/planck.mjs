import { Polygon, World } from "planck";
import { FRICTION, HULL, MASS, MOMENT, meanSpeed, STEP, Water } from "../workload.mjs";

const ITERATIONS = [4, 1]; // of velocity and position: its defaults are 8 and 3 at 60 Hz

export function planck({ boats, bounds }) {
  const world = new World({ allowSleep: false, continuousPhysics: false });
  const water = new Water(bounds);
  const bodies = boats.map(({ x, y, angle }) => {
    const body = world.createDynamicBody({ position: { x, y }, angle });
    body.createFixture(new Polygon(HULL), { friction: FRICTION });
    body.setMassData({ mass: MASS, I: MOMENT, center: { x: 0, y: 0 } });
    return body;
  });

  const vector = { x: 0.5, y: 0.5 };
  function step() {
    water.beginStep();
    for (const body of bodies) {
      const { p, q } = body.getTransform();
      const velocity = body.getLinearVelocity();
      water.x = p.x;
      water.y = p.y;
      water.vx = velocity.x;
      water.vy = velocity.y;
      water.spin = body.getAngularVelocity();
      if (water.drag(q.c, q.s)) body.setPosition({ x: water.x, y: water.y });
      vector.x = water.vx;
      vector.y = water.vy;
      body.setLinearVelocity(vector);
      body.setAngularVelocity(water.spin);
    }
    world.step(STEP, ...ITERATIONS);
  }

  return {
    run(steps) {
      for (let i = 0; i < steps; i++) step();
    },
    work() {
      let contacts = 0;
      for (let pair = world.getContactList(); pair; pair = pair.getNext())
        if (pair.isTouching()) contacts++;
      return { speed: meanSpeed(bodies.map((body) => body.getLinearVelocity())), contacts };
    },
  };
}
