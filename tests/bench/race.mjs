// Times entrants in turns, so that whatever else the machine does falls on all of them alike.

import { once } from "node:events";
import { Worker } from "node:worker_threads";

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/**
 * Each entrant is [module in engines/, its export, the argument]. Each settles for some steps and
 * then takes its turns. Gives the median ms a step of each, in all and in any parts that it times,
 * and the mean of each figure of its work.
 */
export async function race(entrants, { settle = 1200, rounds = 41, steps = 20 } = {}) {
  const lanes = Object.entries(entrants).map(([title, [module, name, input]]) => {
    const workerData = { module, name, input, settle, steps };
    return {
      title,
      laps: [],
      worker: new Worker(new URL("lane.mjs", import.meta.url), { workerData }),
    };
  });
  try {
    await Promise.all(lanes.map(({ worker }) => once(worker, "message")));
    for (let round = 0; round < rounds; round++) {
      for (const i of lanes.keys()) {
        const { worker, laps } = lanes[(i + round) % lanes.length];
        worker.postMessage("go");
        laps.push(...(await once(worker, "message")));
      }
    }
  } finally {
    await Promise.all(lanes.map(({ worker }) => worker.terminate()));
  }
  const sum = ({ title, laps }) => {
    const all = (key) => laps.map((lap) => lap[key]);
    const result = {};
    for (const name in laps[0].work) result[name] = mean(all("work").map((lap) => lap[name]));
    for (const name in laps[0].times) result[name] = median(all("times").map((lap) => lap[name]));
    return [title, result];
  };
  return Object.fromEntries(lanes.map(sum));
}

/** Engines differ in how long a glancing contact lasts, so that count is held more loosely. */
export function isComparable(result, reference) {
  const contacts = result.contacts / reference.contacts;
  return Math.abs(result.speed / reference.speed - 1) < 0.05 && contacts > 0.5 && contacts < 2;
}

/** The other engines, on the fleet that starts so. */
export const peers = (start) => ({
  "Matter.js": ["matter", "matter", start],
  planck: ["planck", "planck", start],
  "Rapier 2D": ["rapier", "rapier", start],
  "box2d3-wasm": ["box2d", "box2d", start],
});
