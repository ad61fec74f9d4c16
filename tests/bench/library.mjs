// Times of the library alone (library.c), in the wasm that the site is built as.

import { createRequire } from "node:module";

const load = createRequire(import.meta.url)("../../build/wasm/library.js");

function medianMs(work, rounds = 21) {
  const times = Array.from({ length: rounds }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[rounds >> 1];
}

export async function designMs() {
  const library = await load();
  return medianMs(() => library._design_boats(1000)) / 1000;
}
