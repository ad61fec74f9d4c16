// What the tests do in a rig's world. Each run takes and gives plain data, so that it can also be
// made in a browser.

const REST = { x: 0, y: 0, angle: 0, vx: 0, vy: 0, spin: 0 };

/** The pond's text is a plain function, which a game pastes. */
export const asModule = (text) => text.replace(/^function /m, "export function ");

/** The function of a text that takes a body. */
export const mainOf = (exports) => exports.addFloater ?? Object.values(exports)[0];

/** Makes one of the runs here. `load` gives what a text exports. */
export async function makeRun(runs, rig, load, name, { code, texts = [], ...setup }, ...what) {
  const tunings = await Promise.all((code ? [code] : texts.map(({ text }) => text)).map(load));
  return runs[name](rig, { ...setup, tunings }, ...what);
}

function open(rig, { tunings: [tuning], scene, size, sleep = false }) {
  const world = rig({ size, sleep, gravity: scene === "pond" ? 0 : undefined });
  const main = mainOf(tuning);
  const vector = (x, y) => ({ x: x * size, y: world.up * y * size });
  const create = ({ start, ...hull } = {}) =>
    world.create({ length: 4, height: 1, mass: 100, ...hull, start: { ...REST, ...start } });
  /** `scale` is the world's, for a hull that is not as long as the tuned one. */
  function add(body, { scale, length, pool, options } = {}) {
    if (scene === "tank") return world.add(main, body, pool ?? { level: 0 }, options);
    if (scene === "pond") return world.add(main, body, scale && length, scale);
    return world.add(main, body, { pixelsPerMetre: scale, ...options });
  }
  const run = (steps) => Array.from({ length: steps }, () => world.step());
  return { ...world, vector, create, add, run };
}

/** One of situations.mjs. */
export function situation(rig, { tunings, size }, job) {
  const world = rig({ size, sleep: true, gravity: job.gravity ? 9.81 : 0 });
  const vector = ([x, y]) => ({ x: x * size, y: world.up * y * size });
  const [warnings, splashes, { warn }] = [[], [], console];
  console.warn = (message) => message.startsWith("leeway") && warnings.push(message);
  const bodies = job.bodies.map(
    ({ size: [length, height], at: [x, y], angle, velocity, ...rest }) => {
      const [vx, vy, spin] = velocity;
      return world.create({ ...rest, length, height, start: { x, y, angle, vx, vy, spin } });
    },
  );
  if (job.water) {
    const { text, left, right, depth } = job.water;
    const sides = { left: left * size, right: right * size, bottom: vector([0, -depth]).y };
    const onSplash = ({ body }) => splashes.push(bodies.indexOf(body));
    world.addWater(tunings[text].addWater, { level: 0, ...sides, layers: 1, onSplash });
  }
  const parts = job.bodies.map(({ texts, options }, i) =>
    texts.flatMap((text) => {
      const scaled = { ...options, ...(options.topSpeed && { topSpeed: options.topSpeed * size }) };
      const more = { pond: [], tank: [undefined, scaled] }[job.scenes[text]] ?? [scaled];
      try {
        return world.add(mainOf(tunings[text]), bodies[i], ...more);
      } catch ({ message }) {
        warnings.push(message);
        return [];
      }
    }),
  );

  const paths = bodies.map(() => []);
  const helms = bodies.map(() => 0);
  function obey({ step: _, body: i, ...order }) {
    const [body, part] = [bodies[i], parts[i].at(-1)];
    const acts = {
      helm: (helm) => (helms[i] = part.helm = helm),
      topSpeed: (speed) => (part.topSpeed = speed * size),
      current: (flow) => (part.current = vector(flow)),
      gravityScale: (scale) => world.setGravityScale(body, scale),
      goTo: (point) => part.goTo(point && vector(point)),
      reset: () => part.reset(),
      place: ([x, y, angle]) => world.place(body, vector([x, y]), world.up * angle),
      remove: () => [world.destroy(body), delete bodies[i]],
      kick: (change) => world.kick(body, vector(change)),
      scale: (by) => world.scale(body, by),
    };
    for (const [name, value] of Object.entries(order))
      if (acts[name]) acts[name](value);
      else part[name] = value;
  }
  for (let step = 0; step < job.steps; step++) {
    const due = job.orders.filter((order) => order.step === step);
    for (const order of due) if (!order.frame) obey(order);
    for (const [i, { hold }] of job.bodies.entries())
      if (hold)
        parts[i][0].helm = Math.max(-1, Math.min(helms[i] + hold * world.pose(bodies[i])[2], 1));
    world.step(due.find(({ frame }) => frame)?.frame ?? 1 / job.rate);
    for (const [i, path] of paths.entries()) {
      const [part] = parts[i];
      path.push(
        bodies[i]
          ? [...world.pose(bodies[i]), part?.wet ?? Number(part?.arrived ?? 0)]
          : path.at(-1),
      );
    }
  }
  console.warn = warn;
  return { paths, warnings, splashes };
}

/** Where a boat of any mass has got to under full helm, in hull lengths, and its mass. */
export function circle(rig, setup, hull, options) {
  const world = open(rig, setup);
  const body = world.create(hull);
  Object.assign(world.add(body, { options }), { throttle: 1, helm: 1 });
  world.run(300);
  const [x, y, angle] = world.pose(body);
  return { pose: [x / hull.length, y / hull.length, angle], mass: world.mass(body) };
}

/** The velocity of each boat after it has drifted a while. `byPlace` has a flow of y / 100 along x. */
export function drift(rig, setup, hulls, steps, byPlace) {
  const world = open(rig, setup);
  const bodies = hulls.map((hull) => {
    const body = world.create(hull);
    const boat = world.add(body, { scale: setup.size, length: hull.length });
    if (byPlace) boat[byPlace] = ({ y }) => world.vector((world.up * y) / setup.size / 100, 0);
    return body;
  });
  world.run(steps);
  const before = bodies.map(world.pose);
  world.run(6);
  return bodies.map((body, i) => world.pose(body).map((value, j) => (value - before[i][j]) * 10));
}

/** Lets it come to rest, then raises the water or starts a current. */
export function sleep(rig, setup) {
  const world = open(rig, { ...setup, sleep: true });
  const body = world.create({ start: { y: 1, vx: 0.5, vy: 0.5, angle: 0.3 } });
  const handle = world.add(body);
  let steps = 0;
  while (!world.asleep(body) && steps++ < 6000) world.step();
  world.run(30);
  const slept = { asleep: world.asleep(body), pose: world.pose(body) };
  if (handle.pool) handle.pool.level = world.vector(0, 3).y;
  else handle.current = world.vector(0.1, 0);
  world.run(900);
  return [slept, { asleep: world.asleep(body), pose: world.pose(body) }];
}

/** A square bar of side 4, from all but upright until it sleeps, and then woken in the same water. */
export function settle(rig, setup) {
  const world = open(rig, { ...setup, sleep: true });
  const body = world.create({ length: 4, height: 4, start: { y: 1, angle: 0.002 } });
  const { pool } = world.add(body);
  for (let i = 0; i < 9000 && !world.asleep(body); i++) world.step();
  pool.left = -1e5;
  return Array.from({ length: 30 }, (_, i) => {
    if (i) world.step();
    return { asleep: world.asleep(body), pose: world.pose(body) };
  });
}

/** One body's last pose, after `calls` calls. All but the last handle are then removed. */
export function lastPose(rig, setup, hull, calls) {
  const world = open(rig, setup);
  const body = world.create(hull);
  const settings = [world.settings(body)];
  const handles = Array.from({ length: calls }, () => world.add(body));
  const boat = Object.assign(handles.pop(), { throttle: 1 }, setup.scene !== "tank" && { helm: 1 });
  world.run(30);
  for (const old of handles) old.remove();
  world.run(30);
  const pose = world.pose(body);
  boat.remove();
  return { pose, settings: [...settings, world.settings(body)] };
}

/** Bodies in a pool from -10 to 10 that is 5 deep. Its surface is raised by 2 beyond x = 3. */
export function pool(rig, setup, hulls) {
  const world = open(rig, setup);
  const { size } = setup;
  const water = { level: 0, left: -10 * size, right: 10 * size, bottom: world.vector(0, -5).y };
  water.surface = (x) => (x > 3 * size ? world.vector(0, 2).y : 0);
  const bodies = hulls.map(world.create);
  for (const body of bodies) world.add(body, { pool: water });
  world.run(900);
  return bodies.map(world.pose);
}

/** The surface at some xs after a second, as a floater from the start and a later one see it. */
export function waves(rig, setup, xs) {
  const world = open(rig, setup);
  const floaters = [0, 20].map((x) => {
    const floater = world.add(world.create({ start: { x } }));
    world.run(30);
    return floater;
  });
  return floaters.map((floater) => xs.map((x) => world.up * floater.surfaceAt(x)));
}

/** Counts of what the world holds at the start, and after each batch has come and gone. */
export function spawn(rig, setup, count) {
  const world = open(rig, setup);
  const census = () => world.remains().map(({ length }) => length);
  const counts = [census()];
  for (let made = 0; made < count; made += 250) {
    const bodies = Array.from({ length: 250 }, (_, i) => world.create({ start: { x: 6 * i } }));
    for (const body of bodies) world.add(body);
    world.step();
    for (const body of bodies) world.destroy(body);
    world.step();
    counts.push(census());
  }
  return counts;
}

/** A raft's heights over a second: under a stack of crates, and after those are destroyed. */
export function raft(rig, setup, { crates, afloat }, sleep) {
  const world = open(rig, { ...setup, sleep });
  const body = world.create({ length: 8, height: 1, mass: 80 });
  // Where corners coincide exactly, rounding picks Matter's contacts, and any stack may topple.
  const stack = Array.from({ length: crates }, (_, i) =>
    world.create({ length: 1, height: 1, mass: 10, start: { x: i / 1000, y: 1 + i } }),
  );
  for (const each of afloat ? [body, ...stack] : [body])
    world.add(each, { options: { keepMass: true } });
  function settled() {
    world.run(900);
    return Array.from({ length: 60 }, () => world.run(1) && world.pose(body)[1]);
  }
  const loaded = settled();
  for (const crate of stack) world.destroy(crate);
  return [loaded, settled()];
}

/** The heights of two slabs in added water, whose densities are an option and a member. */
export function ownDensity(rig, setup, density) {
  const world = open(rig, setup);
  world.addWater(setup.tunings[0].addWater, { level: 0 });
  const bodies = [0, 20].map((x) => world.create({ start: { x } }));
  world.add(bodies[0], { pool: { density } });
  world.add(bodies[1], { pool: {} }).density = density;
  world.run(600);
  return bodies.map((body) => world.pose(body)[1]);
}

/** All that is said about waves that are given to a floater in added water, and about misspelt members. */
export function slips(rig, setup) {
  const world = open(rig, setup);
  const [said, { warn }] = [[], console];
  const water = setup.scene === "tank" && world.addWater(setup.tunings[0].addWater, { level: 0 });
  const handle = world.add(world.create(), { pool: { waves: 1 } });
  console.warn = (message) => said.push(message);
  world.run(3);
  console.warn = warn;
  for (const each of [handle, handle.constants?.motor, water].filter(Boolean))
    try {
      each.throtle = 1;
    } catch ({ message }) {
      said.push(message);
    }
  return said;
}

/** The last pose of a floater whose constants are changed after it has come to rest. */
export function retuned(rig, setup, constants) {
  const world = open(rig, { ...setup, sleep: true });
  const body = world.create({ length: 1, height: 1, start: { angle: 0.3 } });
  const floater = world.add(body);
  world.run(900);
  Object.assign(floater.constants, constants);
  world.run(60);
  return world.pose(body);
}
