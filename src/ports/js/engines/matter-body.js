// A Matter body under a pilot: for Matter.js itself, and for the copy of it inside Phaser.

import { checkPositive, lengthOf, turned } from "./hull.js";
import { keelPilot } from "./keel.js";

/** @import { Pilot, Shape } from "./hull.js" */
/** @import { KeelControls } from "./keel.js" */
/** @typedef {{remove(): void, step(engine: Matter.Engine, isBefore: boolean): void}} Claim */
/** @typedef {Matter.Body & {leeway?: Claim, ignoreGravity?: boolean, gravityScale?: Matter.Vector}} MatterBody */
/** @typedef {Matter.Engine & {leeway?: (event: {name: string}) => void}} MatterEngine */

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

/** What is not given comes from the hull, which is taken to be 4 m long if neither is.
 * @type {(body: MatterBody, length?: number, pixelsPerMetre?: number) => Pilot<KeelControls>} */
export function matterKeel(body, length, pixelsPerMetre) {
  const pixels = length && pixelsPerMetre ? length * pixelsPerMetre : lengthOf(matterShapes(body));
  checkPositive({ length: length ?? 4 });
  return keelPilot(pixels, pixelsPerMetre ?? pixels / (length ?? 4), 1);
}

/** One listener serves every body that is in the world, so a removed body leaves nothing behind.
 * @type {(library: typeof Matter, engine: MatterEngine) => void} */
function listenToMatter({ Composite, Events }, engine) {
  engine.leeway ??= ({ name }) => {
    /** @type {MatterBody[]} */
    const bodies = Composite.allBodies(engine.world);
    for (const body of bodies) body.leeway?.step(engine, name === "beforeUpdate");
  };
  /** @type {["beforeUpdate", "afterUpdate"]} */
  const names = ["beforeUpdate", "afterUpdate"];
  for (const name of names) {
    Events.off(engine, name, engine.leeway);
    Events.on(engine, name, engine.leeway);
  }
}

/** @type {<C extends object>(library: typeof Matter, engine: MatterEngine, body: MatterBody, pilot: Pilot<C>) => C & {remove(): void}} */
export function attachToMatter(library, engine, body, { controls, step, falls, halves }) {
  const { Body, Sleeping } = library;
  if (!body.isStatic) checkPositive({ mass: body.mass });
  listenToMatter(library, engine);
  body.leeway?.remove();
  const { frictionAir } = body;
  let stillFor = 0;
  /** @type {Claim} */
  const claim = {
    step({ timing, gravity, enableSleeping }, isBefore) {
      const whole = (timing.lastDelta * body.timeScale) / 1000;
      if (body.isStatic || !whole || !(isBefore || halves)) return;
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
      const dt = halves ? whole / 2 : whole;
      const answer = step(state, dt);
      stillFor = answer?.awake === false ? stillFor + dt : 0;
      if (!answer) return;

      // Seen from above, it must not fall: take off what Matter's gravity is about to add.
      const fall = isBefore && !falls ? whole : 0;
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
