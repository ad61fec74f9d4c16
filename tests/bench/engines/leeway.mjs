// The wasm that the site ships, in the slices that a page loads, and the same fleet on Chipmunk as it
// comes (../stock.c).

import { createRequire } from "node:module";
import path from "node:path";
import { root } from "../../../scripts/site/bundle.mjs";
import { filesOf, startEngine } from "../../engine.mjs";
import { CURRENT, K, OFFSET, STEP } from "../workload.mjs";

const built = (name) => createRequire(import.meta.url)(path.join(root, "build/wasm", name));
const sheets = built("sheets.json");
const scene = sheets.findIndex(({ name }) => name === "fleet");
const readouts = sheets[scene].readouts.map(({ name }) => name);
const [SPEED, CONTACTS] = ["mean_speed", "contacts"].map((name) => readouts.indexOf(name));

export async function leeway(count, files = filesOf("fleet")) {
  const engine = await startEngine(files);
  const numbers = () => engine.HEAPF64.subarray(engine._app_numbers() / 8);
  numbers().set([count, K, OFFSET, CURRENT]);
  engine._app_load(scene);

  engine._app_read_stage();
  const bounds = { right: numbers()[3], top: numbers()[5] };
  const boats = Array.from({ length: count }, (_, i) => {
    engine._app_read_body(i);
    const [x, y, angle] = numbers();
    return { x, y, angle };
  });
  return {
    start: { boats, bounds },
    run: (steps) => void engine._app_step(steps * STEP),
    // With no screen open, this builds the triangles and stops there.
    draw: (width, height, ratio) => engine._app_draw(width * ratio, height * ratio, ratio, 0, 1),
    work() {
      engine._app_read_stage();
      return { speed: numbers()[6 + SPEED], contacts: numbers()[6 + CONTACTS] };
    },
  };
}

export const whole = (count) => leeway(count, ["leeway.wasm"]);

/** Its "steps" are frames of 1,000 boats, on a canvas of this width, height and pixel ratio. */
export async function picture(canvas) {
  const { run, draw, work } = await leeway(1000);
  const frames = (count) => {
    for (let i = 0; i < count; i++) draw(...canvas);
  };
  return { settle: run, prepare: run, run: frames, work };
}

export async function stock(count) {
  const engine = await built("stock.js")();
  engine._stock_open(count, K, OFFSET, CURRENT);
  return {
    run: engine._stock_step,
    runBare: engine._stock_step_bare,
    work: () => ({ speed: engine._stock_read(SPEED), contacts: engine._stock_read(CONTACTS) }),
  };
}

/** With no water the boats would not move, so the water runs, untimed, between its turns. */
export async function bare(count) {
  const { run, runBare, work } = await stock(count);
  return { prepare: (steps) => run(2 * steps), settle: run, run: runBare, work };
}
