// What the tests do in a rig's world. Each run takes and gives plain data, so that it can also be
// made in a browser.

const REST = { x: 0, y: 0, angle: 0, vx: 0, vy: 0, spin: 0 };

function open(rig, { code, scene, size, sleep = false }) {
  const world = rig(code, size, sleep);
  const vector = (x, y) => ({ x: x * size, y: world.up * y * size });
  const create = ({ start, ...hull } = {}) =>
    world.create({ length: 4, height: 1, mass: 100, ...hull, start: { ...REST, ...start } });
  /** `scale` is the world's, for a hull that is not as long as the tuned one. */
  function add(body, { scale, length, pool } = {}) {
    if (scene === "tank") return world.add(body, pool ?? { level: 0 });
    if (scene === "pond") return world.add(body, scale && length, scale);
    return world.add(body, scale ? { pixelsPerMetre: scale } : {});
  }
  const run = (steps) => Array.from({ length: steps }, world.step);
  return { ...world, vector, create, add, run };
}

export function trial(rig, setup, { steps, throttle, cut, helm, hold, ...hull }) {
  const world = open(rig, setup);
  const body = world.create(hull);
  const inMetres = world.up > 0 && setup.scene === "sail";
  const boat = world.add(body, inMetres ? { scale: setup.size } : {});
  return Array.from({ length: steps }, (_, i) => {
    boat.throttle = i < cut ? throttle : 0;
    boat.helm = Math.max(-1, Math.min(helm + hold * world.pose(body)[2], 1));
    world.step();
    return world.pose(body);
  });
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
  const boat = Object.assign(handles.pop(), { throttle: 1, helm: 1 });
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
  const stack = Array.from({ length: crates }, (_, i) =>
    world.create({ length: 1, height: 1, mass: 10, start: { y: 1 + i } }),
  );
  for (const each of afloat ? [body, ...stack] : [body]) world.add(each);
  function settled() {
    world.run(900);
    return Array.from({ length: 60 }, () => world.run(1) && world.pose(body)[1]);
  }
  const loaded = settled();
  for (const crate of stack) world.destroy(crate);
  return [loaded, settled()];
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
