// One list of what happens in games. Every engine runs it, from its built package and the page's
// own texts, in a folder outside the checkout. An engine's test gives `runSituations` a driver.
//
// A situation is in the demo's terms: metres, y up, and angles counter-clockwise. The driver draws
// that at a scale which is usual for its engine, and turns the results back. It is given:
//
//   rate, steps   steps a second, and how many to take
//   gravity       whether the world has 9.81 m/s^2 of it. Sleeping is always on
//   texts         [{scene, file, text}], as the page gives them. Several may have one `file`
//   water         null, or {text, left, right, depth}: one water object, whose level is y = 0. It
//                 has that text's waves, and floats only bodies of layer 1
//   bodies        boxes, made as a newcomer would, with the engine's default mass and damping:
//     size, at, angle, velocity   `at` is the box's centre, and `velocity` is [x, y, spin]
//     texts       the tunings to put on it. With none it is an ordinary body
//     options     bow, topSpeed in m/s, keepMass, densityFromBody; or a misspelt one
//     origin      where the box's centre lies from the origin of the body or node
//     density     if given, the game has made the body this many times as dense as the water
//     layer       1 unless it is given
//     hold        the helm is the ordered one plus this times the body's angle, within -1 to 1
//   orders        [{step, body, ...}], each carried out before that step:
//     throttle, helm, port, starboard, topSpeed, current: [x, y], gravityScale    set that
//     goTo: [x, y] or null      reset: true      place: [x, y, angle]      remove: true
//     kick: [x, y]              an impulse that adds this velocity
//     scale: n                  makes the body's shape n times as large
//     frame: seconds            this one step takes that long. It has no `body`
//
// It gives back {paths, warnings, splashes}. paths[body][step] is [x, y, angle, state] after that
// step, of the box's centre. The state is a floater's wet share, or else 1 if a boat has arrived.
// `warnings` has each message that Leeway gave, and `splashes` the body of each entry that the
// water reported.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BOATING } from "./boating.mjs";
import { FLOATING } from "./floating.mjs";
import { pageSource } from "./page.mjs";

export const SITUATIONS = [...BOATING, ...FLOATING];

export function jobOf({ rate = 60, seconds, gravity = false, water, bodies, orders = [] }) {
  const texts = [];
  function indexOf([scene, params = {}]) {
    const key = JSON.stringify([scene, params]);
    if (!texts.some((text) => text.key === key)) texts.push({ key, scene, params });
    return texts.findIndex((text) => text.key === key);
  }
  const usual = { at: [0, 0], angle: 0, velocity: [0, 0, 0], origin: [0, 0], layer: 1, hold: 0 };
  return {
    ...{ rate, steps: Math.round(seconds * rate), gravity, texts },
    water: water ? { left: -500, right: 500, depth: 50, text: indexOf(water) } : null,
    bodies: bodies.map(({ tunings = [], ...body }) => ({
      ...{ ...usual, options: {}, ...body },
      texts: tunings.map(indexOf),
    })),
    orders: orders.map(({ at = 0, ...order }) => ({
      ...{ step: Math.round(at * rate), ...(order.frame ? {} : { body: 0 }) },
      ...order,
    })),
  };
}

/**
 * `drive` takes all the jobs at once, since an engine may be slow to start, and gives their results.
 * `lacks` names what the engine or its stand-in cannot show, each with the reason.
 */
export function runSituations(language, drive, { lacks = {}, skip = false, name = language } = {}) {
  const reasonAgainst = ({ needs = [] }) => needs.map((need) => lacks[need]).find(Boolean);
  const chosen = SITUATIONS.filter((situation) => !reasonAgainst(situation));
  let results;
  async function runAll() {
    const jobs = chosen.map(jobOf);
    for (const job of jobs)
      job.texts = job.texts.map(({ scene, params }) => {
        const { file, text } = pageSource(scene, language, params);
        return { scene, file, text };
      });
    return { jobs, all: await drive(jobs) };
  }
  for (const situation of chosen)
    test(`${name}: ${situation.name}`, { skip }, async (t) => {
      results ??= runAll();
      const { jobs, all } = await results;
      const index = chosen.indexOf(situation);
      const result = all[index];
      assert.equal(result.paths[0].length, jobs[index].steps, "a pose for each step");
      const { warns } = situation;
      assert.equal(result.warnings.length, warns ? 1 : 0, result.warnings.join("\n"));
      if (warns) assert.match(result.warnings[0], warns);
      situation.check?.(result, t);
    });
}
