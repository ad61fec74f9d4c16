// What scripts/bench prints. It fails only if the engines did not do comparable work.

import os from "node:os";
import { DRAFT } from "./engines/boxes.mjs";
import { leeway } from "./engines/leeway.mjs";
import { designMs, growthMs } from "./library.mjs";
import { inBrowser } from "./page.mjs";
import { printPaths } from "./path.mjs";
import { isComparable, peers, race } from "./race.mjs";

const ENGINE_ALONE = "Box2D 3's engine alone"; // b2World_Step, with no water

const ours = (name, input) => ["leeway", name, input];
const heading = (text) => console.log(`\n${text}`);
const row = (name, ...cells) =>
  console.log(`  ${name.padEnd(34)}${cells.map((cell) => cell.padStart(11)).join("")}`);
const times = (ratio) => `${ratio.toFixed(2)}x`;
const target = (met, text) => console.log(`  ${met ? "met   " : "MISSED"}  ${text}`);

async function againstPeers() {
  heading("1,000 boats, at 120 steps a second");
  const others = peers((await leeway(1000)).start);
  const results = await race({
    Leeway: ours("leeway", 1000),
    "Leeway, from one wasm file": ours("whole", 1000),
    "Leeway, without the fleet's grid": ours("stock", 1000),
    "Bare Chipmunk, no water": ours("bare", 1000),
    ...others,
  });
  const own = results.Leeway;
  row("", "ms a step", "x Leeway", "mean m/s", "contacts");
  const box2d = results["box2d3-wasm"];
  results[ENGINE_ALONE] = { ...box2d, ms: box2d.inEngine };
  for (const [name, { ms, speed, contacts }] of Object.entries(results)) {
    row(name, ms.toFixed(3), times(ms / own.ms), speed.toFixed(2), contacts.toFixed(0));
    if (isComparable(results[name], own)) continue;
    console.error(`  ${name} did other work: speed must be within 5%, contacts within 2 times`);
    process.exitCode = 1;
  }
  for (const [name, least] of Object.entries({ "Matter.js": 5, [ENGINE_ALONE]: 2 })) {
    const lead = results[name].ms / own.ms;
    target(lead >= least, `${times(lead)} as fast as ${name} (target: ${least})`);
  }
}

async function harbour() {
  heading("Harbour boats, with motor, rudder and added mass");
  const boats = (count) => ["harbour", "harbour", count];
  const results = await race({ "1,000": boats(1000), "10,000": boats(10000) }, { rounds: 21 });
  row("ms a step", "the water", "Chipmunk", "ratio", "mean m/s", "contacts");
  for (const [name, { water, space, speed, contacts }] of Object.entries(results)) {
    const work = [speed.toFixed(2), contacts.toFixed(0)];
    row(name, water.toFixed(3), space.toFixed(3), times(water / space), ...work);
  }
  const [small, large] = Object.values(results);
  const growth = large.water / small.water;
  target(small.water <= small.space, "the water for 1,000 costs no more than Chipmunk's own step");
  target(growth <= 11, `it grows ${times(growth)} (target: in proportion, to within a tenth)`);
}

async function scaling() {
  heading("From 1,000 to 10,000 boats");
  const entrants = {
    small: ours("leeway", 1000),
    large: ours("leeway", 10000),
    bareSmall: ours("bare", 1000),
    bareLarge: ours("bare", 10000),
  };
  const { small, large, bareSmall, bareLarge } = await race(entrants, { rounds: 21 });
  const growth = (name, from, to) => {
    row(name, from.ms.toFixed(3), to.ms.toFixed(3), times(to.ms / from.ms));
    return to.ms / from.ms;
  };
  row("ms a step", "1,000", "10,000", "growth");
  const own = growth("Leeway", small, large);
  growth("Bare Chipmunk", bareSmall, bareLarge);
  target(own <= 14, `ten times the fleet takes ${times(own)} as long (target: 14)`);
}

async function designing() {
  heading("From handling to constants");
  const ms = await designMs();
  row("ms a boat", ms.toFixed(4));
  target(ms < 1, "a design takes under 1 ms");
}

async function floating() {
  heading("1,000 floating boxes");
  const results = await race(
    {
      "Leeway, on flat water": ["boxes", "leeway", false],
      "Leeway, on a living surface": ["boxes", "leeway", true],
      "Matter.js, by bounding box": ["boxes", "matter"],
      "planck, with clipped polygons": ["boxes", "planck"],
    },
    { settle: 600 },
  );
  row("ms a step", "in all", "the water", "Chipmunk", "mean draft");
  for (const [name, { ms, water, space, draft }] of Object.entries(results)) {
    row(name, ...[ms, water, space, draft].map((figure) => figure?.toFixed(3) ?? ""));
    if (Math.abs(draft / DRAFT - 1) < 0.05) continue;
    console.error(`  ${name} did other work: the mean draft must be within 5% of ${DRAFT} m`);
    process.exitCode = 1;
  }
  const [flat, living, matter, planck] = Object.values(results);
  const atMost = (ratio, most, text) =>
    target(ratio <= most, `${text.replace("#", times(ratio))} (target: ${most})`);
  atMost(flat.water / flat.space, 2.5, "flat water costs # Chipmunk's step");
  atMost(living.water / living.space, 6, "a living surface costs # Chipmunk's step");
  atMost(flat.ms / planck.ms, 1, "the whole flat step costs # planck's");
  atMost(flat.ms / matter.ms, 2.5, "and # Matter.js's");
}

async function growth() {
  heading("How the library's costs grow");
  row("", "count", "ms", "ratio");
  for (const { name, sizes, ms } of await growthMs()) {
    for (const [i, size] of sizes.entries()) {
      row(name, String(size), ms[i].toFixed(4), times(ms[i] / ms[0]));
    }
  }
}

async function drawing() {
  heading("Building a frame's triangles for 1,000 boats");
  const { steps, ...canvases } = await race({
    steps: ours("leeway", 1000),
    Laptop: ours("picture", [900, 700, 2]),
    Phone: ours("picture", [390, 300, 3]),
  });
  row("", "ms", "to 2 steps");
  for (const [name, { ms }] of Object.entries(canvases))
    row(name, ms.toFixed(3), times(ms / (2 * steps.ms)));
  const slowest = Math.max(canvases.Laptop.ms, canvases.Phone.ms);
  target(slowest <= 2 * steps.ms, "a frame costs no more than its two steps");
}

async function page() {
  heading("In Chromium");
  const { controls, frame, small, large } = await inBrowser();
  row("", "1,000", "10,000", "growth");
  const megabytes = [small, large].map(({ bytes }) => (bytes / 1e6).toFixed(1));
  row("wasm memory, MB", ...megabytes, times(large.bytes / small.bytes));
  row("draw calls a frame", `${small.calls}`, `${large.calls}`);
  target(large.bytes <= Math.min(10 * small.bytes, 64e6), "at most 10 times the memory, and 64 MB");
  console.log("  First load at 1.6 Mbit/s with a round trip of 150 ms:");
  row("controls, s", (controls / 1000).toFixed(2));
  row("first frame, s", (frame / 1000).toFixed(2));
}

console.log(`${os.cpus()[0].model}, ${os.availableParallelism()} cores, Node ${process.version}`);
const parts = { fleet: againstPeers, scaling, harbour, designing, floating, growth, drawing };
Object.assign(parts, { paths: printPaths, page });
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts))
  await parts[name]();
