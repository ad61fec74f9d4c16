// Times of the library alone (library.c), in the wasm that the site is built as.

import { createRequire } from "node:module";

const load = createRequire(import.meta.url)("../../build/wasm/library.js");

const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export async function designMs() {
  const library = await load();
  return median(Array.from({ length: 21 }, () => timed(() => library._design_boats(1000)))) / 1000;
}

/** For each kind of work, the least ms that it took at each of several sizes, the smallest first. */
export async function growthMs() {
  const library = await load();
  return [
    ["Triangles in a fan", library._step_fan, [100, 1000], 2],
    ["Eddies in a river", library._step_river, [20, 2000], 2000],
    ["Pools made", library._make_pools, [100, 1000, 3000], 2],
  ].map(([name, work, sizes, repeats]) => {
    const turns = Array.from({ length: 25 }, () => sizes.map((size) => work(size, repeats)));
    return { name, sizes, ms: sizes.map((_, i) => Math.min(...turns.map((turn) => turn[i]))) };
  });
}
