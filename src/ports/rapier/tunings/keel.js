// boat.current is {x, y}, or a function of the position. boat.remove() takes the keel off.
function addKeel(world, body, length, pixelsPerMetre = world.lengthUnit) {
  // These are for the demo's 100 kg, 4 m boat. A body of any other mass or size gets the same feel.
  const [K, K2] = [400.0, 0.0]; // {{k}} {{k2}} N s/m and N s^2/m^2, across the hull
  const K_FORWARD = 0.0; // {{k_forward}} N s/m
  const OFFSET = 0.3; // {{offset}} m aft of the centre of mass
  const [DAMPING, SPIN_DAMPING] = [0.4, 0.8]; // {{damping}} {{spin_damping}} 1/s
  const CURRENT = 0.0; // {{current}} m/s along +x
  const [THRUST, TORQUE] = [200.0, 180.0]; // {{thrust}} {{torque}} N, N m
  const [MASS, MOMENT] = [100, 120]; // kg, kg m^2

  // The hull's ends are its nearest points to two that lie far ahead and far astern.
  world.propagateModifiedBodyPositionsToColliders();
  body.recomputeMassPropertiesFromColliders();
  const hull = Array.from({ length: body.numColliders() }, (_, i) => body.collider(i));
  const [at, cos, sin] = [body.translation(), Math.cos(body.rotation()), Math.sin(body.rotation())];
  const xs = [-1e3 * pixelsPerMetre, 1e3 * pixelsPerMetre].flatMap((far) => {
    const from = { x: at.x + far * cos, y: at.y + far * sin };
    const ends = hull.map((part) => !part.isSensor() && part.projectPoint(from, true)?.point);
    return ends.flatMap((end) => (end ? [end.x * cos + end.y * sin] : []));
  });
  const size = (length ? length * pixelsPerMetre : Math.max(...xs) - Math.min(...xs)) / 4;
  if (!(size > 0)) throw new RangeError("leeway: a keel needs a solid collider, or a length");
  body.leewayKeel?.remove();
  const own = [body.linearDamping(), body.angularDamping()];
  function set([linear, angular]) {
    body.setLinearDamping(linear);
    body.setAngularDamping(angular);
  }
  const isOn = () => body.leewayKeel === boat && body.isValid();
  const remove = () => void (isOn() && delete body.leewayKeel && set(own));
  const current = { x: CURRENT * pixelsPerMetre, y: 0 };
  const boat = Object.seal({ throttle: 0, helm: 0, current, step, remove });
  let owed = 0; // half of a step's drag comes before the move, and the rest at the next call

  function step() {
    if (!isOn() || !body.isDynamic()) return;
    const flow = typeof boat.current === "function" ? boat.current(body.worldCom()) : boat.current;
    const driven = boat.throttle || boat.helm || flow.x || flow.y;
    if (body.isSleeping() && !driven) return;
    const [dt, ease] = [owed + world.timestep / 2, body.effectiveWorldInvInertia() && 1 / MOMENT];
    owed = world.timestep / 2;

    // The velocity through the water, along and across the hull, in the tuned boat's size.
    const [c, s, v] = [Math.cos(body.rotation()), Math.sin(body.rotation()), body.linvel()];
    const [vx, vy] = [(v.x - flow.x) / size, (v.y - flow.y) / size];
    const push = (Math.max(-1, Math.min(boat.throttle, 1)) * THRUST * dt) / (2 * MASS);
    const turn = (Math.max(-1, Math.min(-boat.helm, 1)) * TORQUE * ease * dt) / 2;
    const along = (vx * c + vy * s + push) * Math.exp(-(DAMPING + K_FORWARD / MASS) * dt) + push;
    let across = (vy * c - vx * s) * Math.exp(-DAMPING * dt);
    let spin = (body.angvel() + turn) * Math.exp(-SPIN_DAMPING * dt);

    // F = -(K + K2 |slide|) slide at the keel, solved exactly: stable for any K.
    const [slide, w] = [across - spin * OFFSET, 1 / MASS + OFFSET ** 2 * ease];
    const p = K > 0 ? -Math.expm1(-K * w * dt) / (K * w) : dt;
    const j = (-slide * p * (K + K2 * Math.abs(slide))) / (1 + K2 * Math.abs(slide) * w * p);
    across += j / MASS;
    spin += turn - j * OFFSET * ease;
    const [x, y] = [(along * c - across * s) * size, (along * s + across * c) * size];
    if (!Number.isFinite(x + y + spin))
      throw new RangeError("leeway: throttle and helm must be numbers, and the current {x, y}");
    if (driven || Math.hypot(along, across, 2 * spin) > 0.01) body.wakeUp();
    body.setLinvel({ x: x + flow.x, y: y + flow.y }, false);
    body.setAngvel(spin, false);
  }
  set([0, 0]);
  return Object.assign(body, { leewayKeel: boat }).leewayKeel;
}
