// Harbour boats on Chipmunk as it comes (../harbour.c), with the water and the space timed apart.

import { createRequire } from "node:module";

const load = createRequire(import.meta.url)("../../../build/wasm/library.js");

export async function harbour(count) {
  const library = await load();
  library._open_harbour(count);
  return {
    run(steps) {
      const spent = { water: 0, space: 0 };
      for (let i = 0; i < steps; i++) {
        library._steer_harbour();
        const started = performance.now();
        if (library._step_harbour_water() > 0) throw new Error("a boat's step was refused");
        const between = performance.now();
        library._step_harbour_space();
        spent.water += between - started;
        spent.space += performance.now() - between;
      }
      return spent;
    },
    work: () => ({ speed: library._harbour_speed(), contacts: library._harbour_contacts() }),
  };
}
