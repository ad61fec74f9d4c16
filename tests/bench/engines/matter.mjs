import Matter from "matter-js";
import { FRICTION, HULL, MASS, MOMENT, meanSpeed, STEP, Water } from "../workload.mjs";

const { Body, Composite, Engine, Vertices } = Matter;
const PIXELS = 25; // to a metre: Matter is tuned for pixels, and its slop is then our 2 mm
const RATE = 60; // its velocities are per 1/60 s
// Its defaults are 6, 4 and 2 at 60 Hz, and there are no constraints.
const ITERATIONS = { positionIterations: 3, velocityIterations: 2, constraintIterations: 0 };

export function matter({ boats, bounds }) {
  const engine = Engine.create({ gravity: { scale: 0 }, enableSleeping: false, ...ITERATIONS });
  const water = new Water(bounds);
  const bodies = boats.map(({ x, y, angle }) => {
    const vertices = HULL.map((corner) => ({ x: corner.x * PIXELS, y: corner.y * PIXELS }));
    const position = Vertices.centre(vertices);
    const body = Body.create({ vertices, position, friction: FRICTION, frictionAir: 0 });
    Body.setCentre(body, { x: 0, y: 0 });
    Body.setMass(body, MASS);
    Body.setInertia(body, MOMENT * PIXELS ** 2);
    Body.setPosition(body, { x: x * PIXELS, y: y * PIXELS });
    Body.setAngle(body, angle);
    body.deltaTime = 1000 * STEP;
    return body;
  });
  Composite.add(engine.world, bodies);

  const vector = { x: 0.5, y: 0.5 };
  function step() {
    water.beginStep();
    for (const body of bodies) {
      water.x = body.position.x / PIXELS;
      water.y = body.position.y / PIXELS;
      water.vx = (body.velocity.x * RATE) / PIXELS;
      water.vy = (body.velocity.y * RATE) / PIXELS;
      water.spin = body.angularVelocity * RATE;
      if (water.drag(Math.cos(body.angle), Math.sin(body.angle)))
        Body.setPosition(body, { x: water.x * PIXELS, y: water.y * PIXELS });
      vector.x = (water.vx * PIXELS) / RATE;
      vector.y = (water.vy * PIXELS) / RATE;
      Body.setVelocity(body, vector);
      Body.setAngularVelocity(body, water.spin / RATE);
    }
    Engine.update(engine, 1000 * STEP);
  }

  return {
    run(steps) {
      for (let i = 0; i < steps; i++) step();
    },
    work: () => ({
      speed: (meanSpeed(bodies.map((body) => body.velocity)) * RATE) / PIXELS,
      contacts: engine.pairs.list.filter((pair) => pair.isActive).length,
    }),
  };
}
