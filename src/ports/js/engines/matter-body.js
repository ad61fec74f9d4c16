// A Matter body under a pilot: for Matter.js itself, and for the copy of it inside Phaser.

import { checkPositive, turned } from "./hull.js";

/** @import { Answer, Pilot, Shape, State, Vector } from "./hull.js" */
/** @typedef {Matter.Body & {gravityScale?: Matter.Vector}} MatterBody */
/** @typedef {Matter.Engine & {leeway?: () => void}} MatterEngine */

/** In pixels from the centre of mass, along the body's own axes.
 * @type {(body: MatterBody) => Shape[]} */
export function matterShapes({ parts, position, angle }) {
  const solid = parts.length > 1 ? parts.slice(1).filter((part) => !part.isSensor) : parts;
  return solid.map(({ vertices, circleRadius: radius }) => {
    const corners = vertices.map((p) =>
      turned({ x: p.x - position.x, y: p.y - position.y }, -angle),
    );
    if (!radius) return corners;
    const mean = (/** @type {"x" | "y"} */ axis) =>
      corners.reduce((sum, p) => sum + p[axis], 0) / corners.length;
    return { x: mean("x"), y: mean("y"), radius };
  });
}

/** One listener serves every body that is in the world, so a removed body leaves nothing behind.
 * @type {(library: typeof Matter, engine: MatterEngine) => void} */
function listenToMatter(library, engine) {
  const { Composite, Events } = library;
  engine.leeway ??= () => {
    const stirred = Composite.allBodies(engine.world).filter((body) => body.leeway?.step?.(engine));
    if (engine.enableSleeping) wakeLoads(library, engine, new Set(stirred));
  };
  Events.off(engine, "beforeUpdate", engine.leeway);
  Events.on(engine, "beforeUpdate", engine.leeway);
}

/** Matter moves bodies, and then parts those that overlap by equal shares whatever their masses.
 * So a loaded raft does not go where its velocity says, and feels its lift late, which would keep
 * it bouncing. While it is being shoved, the law is given its true motion, and looks further ahead.
 * @type {(step: Pilot<unknown>["step"]) => (state: State, dt: number, gravity: Vector) => Answer | null} */
function allowingForContacts(step) {
  const STEPS_AHEAD = 3; // one calms a single crate, and a stack needs three
  /** @type {{centre: Vector, travel: Vector, shove: Vector, dt: number} | undefined} */
  let last;
  return (state, dt, gravity) => {
    const [centre, velocity] = [{ ...state.centre }, { ...state.velocity }];
    const [shove, steady, travel] = [
      { x: 0, y: 0 },
      { x: 0, y: 0 },
      { x: 0, y: 0 },
    ];
    for (const i of /** @type {const} */ (["x", "y"])) {
      if (!last) break;
      shove[i] = (centre[i] - last.centre[i]) / last.dt - last.travel[i];
      // Only what came twice is a load. What came once is a blow, or the game moving the body.
      const both = [shove[i], last.shove[i]];
      steady[i] = Math.max(Math.min(...both), 0) + Math.min(Math.max(...both), 0);
      velocity[i] += steady[i];
      if (Math.abs(shove[i]) > 1e-6) centre[i] += STEPS_AHEAD * (last.travel[i] + steady[i]) * dt;
    }
    const answer = step({ ...state, centre, velocity }, dt);
    last = undefined;
    if (!answer) return null;
    for (const i of /** @type {const} */ (["x", "y"])) {
      answer.velocity[i] -= steady[i];
      travel[i] = answer.velocity[i] + gravity[i] * dt;
    }
    last = { centre: state.centre, travel, shove, dt };
    return answer;
  };
}

/** A crate that slept on a raft would be fixed in the air, so all that rests on one is kept awake.
 * @type {(library: typeof Matter, engine: MatterEngine, rafts: Set<Matter.Body>) => void} */
function wakeLoads({ Sleeping }, { pairs }, rafts) {
  for (const body of rafts) {
    Sleeping.set(body, false);
    for (const { isActive, isSensor, collision } of pairs.list) {
      const both = [collision.parentA, collision.parentB];
      if (!isActive || isSensor || !both.includes(body)) continue;
      for (const each of both) if (!each.isStatic) rafts.add(each);
    }
  }
}

/** @type {<C extends object>(library: typeof Matter, engine: MatterEngine, body: MatterBody, pilot: Pilot<C>) => C & {remove(): void}} */
export function attachToMatter(library, engine, body, { controls, step, falls }) {
  const { Body, Sleeping } = library;
  if (!body.isStatic) checkPositive({ mass: body.mass });
  listenToMatter(library, engine);
  body.leeway?.remove();
  const { frictionAir } = body;
  const stepAfloat = falls && allowingForContacts(step);
  let stillFor = 0;
  /** @type {NonNullable<Matter.Body["leeway"]>} */
  const claim = {
    step({ timing, gravity, enableSleeping }) {
      const dt = (timing.lastDelta * body.timeScale) / 1000;
      if (body.isStatic || !dt) return false;
      // Matter's gravity is in pixels and ms, and its velocities are for 1/60 s.
      const share = body.gravityScale ?? { x: 1, y: 1 }; // only Phaser's bodies have one
      const pull = body.gravityScale && body.ignoreGravity ? 0 : (gravity.scale ?? 0.001) * 1e6;
      const g = { x: gravity.x * share.x * pull, y: gravity.y * share.y * pull };
      const { x, y } = Body.getVelocity(body);
      const state = {
        centre: { ...body.position },
        angle: body.angle,
        velocity: { x: x * 60, y: y * 60, spin: Body.getAngularVelocity(body) * 60 },
        asleep: body.isSleeping && !body.force.x && !body.force.y,
        fixedRotation: body.inertia === Infinity,
        gravity: g.y,
        time: timing.timestamp / 1000,
      };
      const answer = stepAfloat ? stepAfloat(state, dt, g) : step(state, dt);
      stillFor = answer?.awake === false ? stillFor + dt : 0;
      if (!answer) return false;

      // Seen from above, it must not fall: take off what Matter's gravity is about to add.
      const fall = falls ? 0 : dt;
      const next = answer.velocity;
      Body.setVelocity(body, { x: (next.x - g.x * fall) / 60, y: (next.y - g.y * fall) / 60 });
      Body.setAngularVelocity(body, next.spin / 60);
      if (answer.awake) Sleeping.set(body, false);
      else if (enableSleeping && stillFor * 60 > (body.sleepThreshold || Infinity))
        Sleeping.set(body, true);
      return Boolean(falls && answer.awake);
    },
    remove() {
      if (body.leeway === claim) Object.assign(body, { frictionAir, leeway: undefined });
    },
  };
  Object.assign(body, { frictionAir: 0, leeway: claim });
  return Object.assign(controls, { remove: claim.remove });
}
