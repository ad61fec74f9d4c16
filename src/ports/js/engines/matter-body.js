// A Matter body under a pilot: for Matter.js itself, and for the copy of it inside Phaser.

import { checkPositive, turned } from "./hull.js";

/** @import { Pilot, Shape } from "./hull.js" */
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
function listenToMatter({ Composite, Events }, engine) {
  engine.leeway ??= () => {
    for (const body of Composite.allBodies(engine.world)) body.leeway?.step?.(engine);
  };
  Events.off(engine, "beforeUpdate", engine.leeway);
  Events.on(engine, "beforeUpdate", engine.leeway);
}

/** @type {<C extends object>(library: typeof Matter, engine: MatterEngine, body: MatterBody, pilot: Pilot<C>) => C & {remove(): void}} */
export function attachToMatter(library, engine, body, { controls, step, falls }) {
  const { Body, Sleeping } = library;
  if (!body.isStatic) checkPositive({ mass: body.mass });
  listenToMatter(library, engine);
  body.leeway?.remove();
  const { frictionAir } = body;
  let stillFor = 0;
  /** @type {NonNullable<Matter.Body["leeway"]>} */
  const claim = {
    step({ timing, gravity, enableSleeping }) {
      const dt = (timing.lastDelta * body.timeScale) / 1000;
      if (body.isStatic || !dt) return;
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
      const answer = step(state, dt);
      stillFor = answer?.awake === false ? stillFor + dt : 0;
      if (!answer) return;

      // Seen from above, it must not fall: take off what Matter's gravity is about to add.
      const fall = falls ? 0 : dt;
      const next = answer.velocity;
      Body.setVelocity(body, { x: (next.x - g.x * fall) / 60, y: (next.y - g.y * fall) / 60 });
      Body.setAngularVelocity(body, next.spin / 60);
      if (answer.awake) Sleeping.set(body, false);
      else if (enableSleeping && stillFor * 60 > (body.sleepThreshold || Infinity))
        Sleeping.set(body, true);
    },
    remove() {
      if (body.leeway === claim) Object.assign(body, { frictionAir, leeway: undefined });
    },
  };
  Object.assign(body, { frictionAir: 0, leeway: claim });
  return Object.assign(controls, { remove: claim.remove });
}
