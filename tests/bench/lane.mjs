// One entrant of a race, in a thread of its own: no engine inherits another's garbage or JIT.
//
// An entrant has run(steps) and work(). It may have settle(steps) and prepare(steps), which are not
// timed, and `inEngine`.

import { parentPort, workerData } from "node:worker_threads";

const { module, name, input, settle, steps } = workerData;
const entrant = await (await import(`./engines/${module}.mjs`))[name](input);
for (let done = 0; done < settle; done += steps) (entrant.settle ?? entrant.run)(steps);

parentPort.on("message", () => {
  entrant.prepare?.(steps);
  const started = performance.now();
  entrant.run(steps);
  const ms = (performance.now() - started) / steps;
  parentPort.postMessage({ ms, inEngine: entrant.inEngine / steps, ...entrant.work() });
});
parentPort.postMessage("settled");
