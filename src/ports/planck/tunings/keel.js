// `length` is in metres, or else is measured. A `current` in the orders is {x, y}, or a function.
function keel(body, dt, length, pixelsPerMetre = 1, orders = {}) {
  // These are for the demo's 100 kg, 4 m boat. A body of any other mass or size gets the same feel.
  const [K, K2] = [400.0, 0.0]; // {{k}} {{k2}} N s/m and N s^2/m^2, across the hull
  const K_FORWARD = 0.0; // {{k_forward}} N s/m
  const OFFSET = 0.3; // {{offset}} m aft of the centre of mass
  const [DAMPING, SPIN_DAMPING] = [0.4, 0.8]; // {{damping}} {{spin_damping}} 1/s
  const CURRENT = 0.0; // {{current}} m/s along +x
  const [THRUST, TORQUE] = [200.0, 180.0]; // {{thrust}} {{torque}} N, N m
  const [MASS, MOMENT] = [100, 120]; // kg, kg m^2

  const { throttle = 0, helm = 0, current = { x: CURRENT * pixelsPerMetre, y: 0 } } = orders;
  const flow = typeof current === "function" ? current(body.getWorldCenter()) : current;
  const driven = throttle || helm || flow.x || flow.y;
  if (!body.isDynamic() || !(body.isAwake() || driven)) return;

  const xs = [];
  for (let part = body.getFixtureList(); part && !length; part = part.getNext()) {
    const { m_vertices: corners, m_p: centre, m_radius: radius } = part.getShape();
    if (part.isSensor()) continue;
    if (centre) xs.push(centre.x - radius, centre.x + radius);
    for (const corner of corners ?? []) xs.push(corner.x);
  }
  const size = (xs.length ? Math.max(...xs) - Math.min(...xs) : (length ?? 4) * pixelsPerMetre) / 4;
  if (!(size > 0)) throw new RangeError("leeway: a keel's third argument is a length above 0");
  const ease = body.isFixedRotation() ? 0 : 1 / MOMENT;

  // The velocity through the water, along and across the hull, in the tuned boat's size.
  const [c, s] = [Math.cos(body.getAngle()), Math.sin(body.getAngle())];
  const v = body.getLinearVelocity();
  // planck cuts a body's speed to exactly its cap, which gives the cause away.
  if (Math.abs(Math.hypot(v.x, v.y) * dt - 1) < 1e-9 && !keel.warned) {
    keel.warned = true;
    console.warn("leeway: planck moves a body at most 2 units in a step: set lengthUnitsPerMeter");
  }
  const [vx, vy] = [(v.x - flow.x) / size, (v.y - flow.y) / size];
  const push = (Math.max(-1, Math.min(throttle, 1)) * THRUST * dt) / (2 * MASS);
  const turn = (Math.max(-1, Math.min(-helm, 1)) * TORQUE * ease * dt) / 2;
  const along = (vx * c + vy * s + push) * Math.exp(-(DAMPING + K_FORWARD / MASS) * dt) + push;
  let across = (vy * c - vx * s) * Math.exp(-DAMPING * dt);
  let spin = (body.getAngularVelocity() + turn) * Math.exp(-SPIN_DAMPING * dt);

  // F = -(K + K2 |slide|) slide at the keel, solved exactly: stable for any K.
  const [slide, w] = [across - spin * OFFSET, 1 / MASS + OFFSET ** 2 * ease];
  const p = K > 0 ? -Math.expm1(-K * w * dt) / (K * w) : dt;
  const j = (-slide * p * (K + K2 * Math.abs(slide))) / (1 + K2 * Math.abs(slide) * w * p);
  across += j / MASS;
  spin += turn - j * OFFSET * ease;
  const [x, y] = [(along * c - across * s) * size, (along * s + across * c) * size];
  if (!Number.isFinite(x + y + spin))
    throw new RangeError("leeway: dt, throttle and helm must be numbers, and the current {x, y}");

  // Setting a velocity would keep the body awake for ever, and an impulse does not.
  const moving = driven || Math.hypot(along, across, 2 * spin) > 0.01;
  const mass = body.getMass();
  const impulse = { x: (x + flow.x - v.x) * mass, y: (y + flow.y - v.y) * mass };
  if (moving) body.setAwake(true);
  body.applyLinearImpulse(impulse, body.getWorldCenter(), false);
  body.setAngularVelocity(moving ? spin : 0);
}
