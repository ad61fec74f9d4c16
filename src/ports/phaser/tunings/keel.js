// boat.current is {x, y}, or a function of the position. boat.remove() takes the keel off.
function addKeel(sprite, length, pixelsPerMetre) {
  // These are for the demo's 100 kg, 4 m boat. A body of any other mass or size gets the same feel.
  const [K, K2] = [400.0, 0.0]; // {{k}} {{k2}} N s/m and N s^2/m^2, across the hull
  const K_FORWARD = 0.0; // {{k_forward}} N s/m
  const OFFSET = 0.3; // {{offset}} m aft of the centre of mass
  const [DAMPING, SPIN_DAMPING] = [0.4, 0.8]; // {{damping}} {{spin_damping}} 1/s
  const CURRENT = 0.0; // {{current}} m/s along +x
  const [THRUST, TORQUE] = [200.0, 180.0]; // {{thrust}} {{torque}} N, N m
  const [MASS, MOMENT] = [100, 120]; // kg, kg m^2

  const { Body, Composite, Events, Sleeping, Vector } = Phaser.Physics.Matter.Matter;
  const [body, engine] = [sprite.body, sprite.scene.matter?.world?.engine];
  if (!body?.parts) throw new TypeError("leeway: this needs a sprite from this.matter.add");
  if (!Body.getVelocity) throw new Error("leeway: a keel needs Phaser 3.60 or later");
  const hull = body.parts.filter((part, i, all) => !all[1] || (i > 0 && !part.isSensor));
  const xs = hull.flatMap((part) => part.vertices.map((p) => Vector.rotate(p, -body.angle).x));
  const size = ((length ?? 0) * (pixelsPerMetre ?? 0) || Math.max(...xs) - Math.min(...xs)) / 4;
  const current = { x: CURRENT * (pixelsPerMetre ?? (4 * size) / (length ?? 4)), y: 0 };
  if (Number.isNaN(current.x)) throw new TypeError("leeway: a keel's length must be a number");
  body.leewayKeel?.remove();
  const own = { frictionAir: body.frictionAir, leewayKeel: null };
  const remove = () => void (body.leewayKeel?.halfStep === halfStep && Object.assign(body, own));
  const boat = Object.seal({ throttle: 0, helm: 0, current, remove });
  let stillFor = 0;

  function halfStep() {
    const dt = (engine.timing.lastDelta * body.timeScale) / 2000;
    const flow = typeof boat.current === "function" ? boat.current(body.position) : boat.current;
    const driven = boat.throttle || boat.helm || flow.x || flow.y || Vector.magnitude(body.force);
    if (!dt || body.isStatic || (body.isSleeping && !driven)) return;
    const ease = body.inertia === Infinity ? 0 : 1 / MOMENT;

    // The velocity through the water, along and across the hull, in the tuned boat's size.
    const [c, s, v] = [Math.cos(body.angle), Math.sin(body.angle), Body.getVelocity(body)];
    const [vx, vy] = [(v.x * 60 - flow.x) / size, (v.y * 60 - flow.y) / size];
    const push = (Math.max(-1, Math.min(boat.throttle, 1)) * THRUST * dt) / (2 * MASS);
    const turn = (Math.max(-1, Math.min(boat.helm, 1)) * TORQUE * ease * dt) / 2;
    const along = (vx * c + vy * s + push) * Math.exp(-(DAMPING + K_FORWARD / MASS) * dt) + push;
    let across = (vy * c - vx * s) * Math.exp(-DAMPING * dt);
    let spin = (Body.getAngularVelocity(body) * 60 + turn) * Math.exp(-SPIN_DAMPING * dt);

    // F = -(K + K2 |slide|) slide at the keel, solved exactly: stable for any K.
    const [slide, w] = [across - spin * OFFSET, 1 / MASS + OFFSET ** 2 * ease];
    const p = K > 0 ? -Math.expm1(-K * w * dt) / (K * w) : dt;
    const j = (-slide * p * (K + K2 * Math.abs(slide))) / (1 + K2 * Math.abs(slide) * w * p);
    across += j / MASS;
    spin += turn - j * OFFSET * ease;
    const [x, y] = [(along * c - across * s) * size, (along * s + across * c) * size];
    if (!Number.isFinite(x + y + spin))
      throw new RangeError("leeway: throttle and helm must be numbers, and the current {x, y}");
    Body.setVelocity(body, { x: (x + flow.x) / 60, y: (y + flow.y) / 60 }); // px in 1/60 s
    Body.setAngularVelocity(body, spin / 60);
    stillFor = driven || Math.hypot(along, across, 2 * spin) > 0.01 ? 0 : stillFor + dt * 60;
    Sleeping.set(body, engine.enableSleeping && stillFor > (body.sleepThreshold || Infinity));
  }

  // One listener serves all the bodies that are in the world, before and after each of its steps.
  Object.assign(body, { frictionAir: 0, leewayKeel: { halfStep, remove } });
  engine.leewayKeels ??= Events.on(engine, "beforeUpdate afterUpdate", () => {
    for (const each of Composite.allBodies(engine.world)) each.leewayKeel?.halfStep();
  });
  return boat;
}
