// 1,000 floating boxes (../library.c), in Leeway and in two peers. Each reports its mean draft.

import { createRequire } from "node:module";
import Matter from "matter-js";
import { Box, World } from "planck";

const load = createRequire(import.meta.url)("../../../build/wasm/library.js");

const [COUNT, STEP, GRAVITY] = [1000, 1 / 60, 9.81];
const [WATER, DENSITY] = [1000, 200]; // kg/m^2
const [LINEAR_DRAG, ANGULAR_DRAG] = [1.2, 2.5]; // Leeway's defaults, as is a drag coefficient of 1
export const DRAFT = DENSITY / WATER;

const places = Array.from({ length: COUNT }, (_, i) => ({ x: 0.75 + 1.5 * i, y: 0.5 - DRAFT }));
const meanDraft = (heights) => 0.5 - heights.reduce((sum, y) => sum + y, 0) / COUNT;

/** Dunks the same five boxes in each step as library.c does. */
function dunking(bodies, dunk, step) {
  let done = 0;
  return (steps) => {
    for (const end = done + steps; done < end; done++) {
      for (let i = 0; i < 5; i++) dunk(bodies[((5 * done + i) * 37) % COUNT]);
      step();
    }
  };
}

export async function leeway(living) {
  const library = await load();
  library._open_boxes(living);
  let done = 0;
  return {
    run(steps) {
      const spent = { water: 0, space: 0 };
      for (let i = 0; i < steps; i++) {
        library._dunk_boxes(done++);
        const started = performance.now();
        library._step_water();
        const between = performance.now();
        library._step_space();
        spent.water += between - started;
        spent.space += performance.now() - between;
      }
      return spent;
    },
    work: () => ({ draft: library._mean_draft() }),
  };
}

/** The tutorials' way: lift and damping by the wet share of the bounding box, and no torque. */
export function matter() {
  const { Bodies, Body, Composite, Engine } = Matter;
  const PIXELS = 25; // to a metre; its times are in ms, and its velocities per step
  const gravity = { y: -1, scale: (GRAVITY * PIXELS) / 1e6 };
  const engine = Engine.create({ gravity, enableSleeping: false, constraintIterations: 0 });
  const bodies = places.map(({ x, y }) => Bodies.rectangle(x * PIXELS, y * PIXELS, PIXELS, PIXELS));
  Composite.add(engine.world, bodies);
  const down = { x: 0, y: -PIXELS * STEP };
  function step() {
    for (const body of bodies) {
      const { min, max } = body.bounds;
      const displaced = Math.min(Math.max(-min.y / (max.y - min.y), 0), 1) / DRAFT;
      body.force.y += displaced * body.mass * gravity.scale;
      body.frictionAir = displaced * LINEAR_DRAG * STEP;
    }
    Engine.update(engine, 1000 * STEP);
  }
  return {
    run: dunking(bodies, (body) => Body.setVelocity(body, down), step),
    work: () => ({ draft: meanDraft(bodies.map(({ position }) => position.y / PIXELS)) }),
  };
}

/** Like work: each polygon is clipped, lifted at its wet centroid, and dragged on its wet edges. */
export function planck() {
  const gravity = { x: 0, y: -GRAVITY };
  const world = new World({ gravity, allowSleep: false, continuousPhysics: false });
  const shape = new Box(0.5, 0.5);
  const bodies = places.map((position) => {
    const body = world.createDynamicBody({ position });
    body.createFixture(shape, { density: DENSITY });
    return body;
  });
  const corners = shape.m_vertices;
  const [xs, ys] = [new Float64Array(8), new Float64Array(8)];
  const force = { x: 0.5, y: 0.5 };

  /** Leaves the wet polygon in xs and ys, from the body's centre. Returns its count of corners. */
  function clip({ p, q }) {
    let count = 0;
    const last = corners[corners.length - 1];
    let ax = q.c * last.x - q.s * last.y;
    let ay = q.s * last.x + q.c * last.y;
    for (const { x, y } of corners) {
      const bx = q.c * x - q.s * y;
      const by = q.s * x + q.c * y;
      if (ay < -p.y !== by < -p.y) {
        xs[count] = ax + ((bx - ax) * (-p.y - ay)) / (by - ay);
        ys[count++] = -p.y;
      }
      if (by < -p.y) {
        xs[count] = bx;
        ys[count++] = by;
      }
      ax = bx;
      ay = by;
    }
    return count;
  }

  function float(body) {
    const count = clip(body.getTransform());
    const v = body.getLinearVelocity();
    const spin = body.getAngularVelocity();
    let area = 0;
    let moment = 0;
    let torque = 0;
    force.x = force.y = 0;
    for (let a = count - 1, b = 0; b < count; a = b++) {
      const cross = (xs[a] * ys[b] - xs[b] * ys[a]) / 2;
      area += cross;
      moment += (cross * (xs[a] + xs[b])) / 3;
      const x = (xs[a] + xs[b]) / 2;
      const y = (ys[a] + ys[b]) / 2;
      const vx = v.x - spin * y;
      const vy = v.y + spin * x;
      const drag = (-WATER / 2) * Math.max(vx * (ys[b] - ys[a]) - vy * (xs[b] - xs[a]), 0);
      force.x += drag * vx;
      force.y += drag * vy;
      torque += drag * (x * vy - y * vx);
    }
    force.x -= WATER * area * LINEAR_DRAG * v.x;
    force.y += WATER * area * (GRAVITY - LINEAR_DRAG * v.y);
    torque += WATER * moment * GRAVITY - ANGULAR_DRAG * area * body.getInertia() * spin;
    body.applyForceToCenter(force);
    body.applyTorque(torque);
  }

  function step() {
    for (const body of bodies) float(body);
    world.step(STEP);
  }
  const down = { x: 0, y: -1 };
  return {
    run: dunking(bodies, (body) => body.setLinearVelocity(down), step),
    work: () => ({ draft: meanDraft(bodies.map((body) => body.getPosition().y)) }),
  };
}
