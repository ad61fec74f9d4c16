// Writes the jobs of ../situations.mjs for game.c, and reads what it prints.

const BOWS = ["right", "up", "left", "down"];
const MAKERS = { harbour: "boat", sail: "sailboat", oars: "rowboat", arrows: "arrow" };
/** The pond's texts are whole in themselves, so all that they declare needs another name. */
const OF_A_KEEL = [
  ...["keel_step", "keel_drive", "keel_impulse", "keel_inputs", "boat_state", "boat_impulse"],
  ...["PIXELS_PER_METRE", "KEEL_CURRENT"],
];

/** A text's lines of texts.h, which name it as the package's header says to, and its row there. */
function included({ scene }, i) {
  const makers = scene === "tank" ? ["floater", "pool"] : [MAKERS[scene]];
  const isKeel = !makers[0];
  const names = isKeel ? OF_A_KEEL : makers.map((maker) => `lee_make_${maker}`);
  const [first, second] = names.map((name) => `${name}_${i}`);
  const lines = [
    ...names.map((name) => `#define ${name} ${name}_${i}`),
    `#include "text${i}.h"`,
    isKeel ? `KEEL(keel${i})` : "",
    ...names.map((name) => `#undef ${name}`),
  ];
  if (isKeel) return { lines, row: `{0, 0, 0, keel${i}}` };
  return { lines, row: second ? `{0, ${first}, ${second}, 0}` : `{${first}, 0, 0, 0}` };
}

function wordsOfBody(
  { size, density = 1, layer, hold, origin, at, angle, velocity, ...more },
  own,
) {
  const { bow = "right", topSpeed = 0, keepMass = false, densityFromBody = false } = more.options;
  return [
    [size, density, layer, hold, origin, at, velocity.slice(0, 2), angle, velocity[2]],
    [more.texts.length, more.texts.map((i) => own[i])],
    [BOWS.indexOf(bow), topSpeed, +keepMass, +densityFromBody],
  ];
}

function wordsOfOrder({ step: _, frame: __, body, ...order }) {
  return Object.entries(order).map(([name, value]) => {
    if (value === null) return ["stop", body];
    return value === true ? [name, body] : [name, body, value];
  });
}

function wordsOfJob({ rate, steps, gravity, water, bodies, orders }, own) {
  const turns = Array.from({ length: steps }, (_, step) => {
    const due = orders.filter((order) => order.step === step);
    return [due.map(wordsOfOrder), "step", due.find(({ frame }) => frame)?.frame ?? 1 / rate];
  });
  return [
    [gravity ? -9.81 : 0, water ? [own[water.text], water.left, water.right, water.depth] : -1],
    [bodies.length, bodies.map((body) => wordsOfBody(body, own)), turns, "end"],
  ];
}

function resultOf(printed) {
  const result = { paths: [], warnings: [], splashes: [] };
  for (const line of printed.trimEnd().split("\n")) {
    const [first, ...rest] = line.split(" ");
    if (first === "warning") result.warnings.push(rest.join(" "));
    else if (first === "splash") result.splashes.push(Number(rest[0]));
    else {
      result.paths[first] ??= [];
      result.paths[first].push(rest.map(Number));
    }
  }
  return result;
}

/** `build(files)` compiles game.c beside those, and gives a function that runs it on its input. */
export const playWith = (build) => (jobs) => {
  const texts = [...new Map(jobs.flatMap((job) => job.texts).map((t) => [t.text, t])).values()];
  const parts = texts.map(included);
  const table = `static const tuning TUNINGS[] = {${parts.map(({ row }) => row)}};\n`;
  const play = build({
    ...Object.fromEntries(texts.map(({ text }, i) => [`text${i}.h`, text])),
    "texts.h": [...parts.flatMap(({ lines }) => lines), table].join("\n"),
  });
  const placeOf = ({ text }) => texts.findIndex((other) => other.text === text);
  const words = jobs.map((job) => wordsOfJob(job, job.texts.map(placeOf)));
  return play(words.flat(9).join(" ")).split("job\n").slice(1).map(resultOf);
};
