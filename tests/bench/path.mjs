// What a frame pays while a slider moves, and what dragging the timeline costs, in the site's wasm.
//
// Usage, after scripts/build: node tests/bench/path.mjs

import { fileURLToPath } from "node:url";
import { openScene } from "../node/pins/runs.mjs";

function timed(work) {
  const started = performance.now();
  work();
  return performance.now() - started;
}

/** In ms: the least of many turns, of tuning and of drawing the picture with its whole path. */
async function redraw(name, key, values) {
  const { engine, tune } = await openScene(`scene=${name}`);
  const turns = Array.from({ length: 60 }, (_, i) =>
    timed(() => {
      tune(`scene=${name}&${key}=${values[i % 2]}`);
      do engine._app_draw(1280, 960, 1, false, true);
      while (engine._app_is_unfinished());
    }),
  );
  return Math.min(...turns);
}

/** In ms: the mean for a jump to anywhere in five minutes, once the end has been reached. */
async function jump(name) {
  const { engine } = await openScene(`scene=${name}`);
  engine._app_seek(300, Infinity);
  const times = Array.from({ length: 100 }, (_, i) => (i * 137.51) % 300);
  return timed(() => times.map((time) => engine._app_seek(time, Infinity))) / times.length;
}

export async function printPaths() {
  console.log("\nThe path ahead and the timeline, as shares of a 60 Hz frame");
  const print = (what, ms) =>
    console.log(`  ${what.padEnd(34)}${(ms * 0.06).toFixed(2).padStart(11)}`);
  print("the pond's path (target: 0.25)", await redraw("pond", "k", [300, 500]));
  print("the harbour's", await redraw("harbour", "turning", [3, 4]));
  print("the arrows'", await redraw("arrows", "k", [3, 4]));
  for (const name of ["pond", "tank"])
    print(`a jump in 5 minutes of the ${name}`, await jump(name));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await printPaths();
