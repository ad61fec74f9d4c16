// One entrant of a race, in a thread of its own: no engine inherits another's garbage or JIT.
//
// An entrant has run(steps) and work(). It may have settle(steps) and prepare(steps), which are not
// timed. A run that times parts of itself returns their ms by name.

import { parentPort, workerData } from "node:worker_threads";

const { module, name, input, settle, steps } = workerData;
const entrant = await (await import(`./engines/${module}.mjs`))[name](input);
for (let done = 0; done < settle; done += steps) (entrant.settle ?? entrant.run)(steps);

parentPort.on("message", () => {
  entrant.prepare?.(steps);
  const started = performance.now();
  const parts = entrant.run(steps);
  const spent = Object.entries({ ms: performance.now() - started, ...parts });
  const times = Object.fromEntries(spent.map(([name, ms]) => [name, ms / steps]));
  parentPort.postMessage({ times, work: entrant.work() });
});
parentPort.postMessage("settled");
