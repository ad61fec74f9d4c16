// The form of a ghost and the link that carries one, with seeded random cases.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { importWeb, root } from "./source.mjs";

const { readLink } = await importWeb("core/link.ts");
const { seal } = await importWeb("core/envelope.ts");
const { courseCheck, readGhost, resample, writeGhost } = await importWeb("scenes/river/ghost.ts");
const { challengeLink } = await importWeb("scenes/river/challenge-link.ts");
const { callLine, duelLine, medalLine } = await importWeb("scenes/river/result.ts");
const options = { seed: 20240611, numRuns: 500 };

const settingsOf = (query) => readLink(`?scene=river&${query}`).settings;
const BENDS = courseCheck(settingsOf("course=bends"));
const HOST = { page: "https://example.com/posts/boats/leeway.html", mark: "#" };

const between = (min, max) => fc.double({ min, max, noNaN: true });
const anyFix = fc.tuple(between(-10, 50000), between(-1.5, 1.5), between(-100, 100));
const anyGhost = fc
  .tuple(
    between(1, 5000),
    fc.array(between(0, 5000), { maxLength: 24 }),
    fc.array(anyFix, { minLength: 2, maxLength: 60 }),
  )
  .map(([duration, splits, fixes]) => ({
    course: BENDS,
    time: duration + 2,
    duration,
    splits,
    path: fixes.flat(),
  }));

function refused(text, marks, cause = /./) {
  const { value, problem } = readGhost(text, BENDS, marks);
  assert.equal(value, undefined);
  assert.match(problem, /^[\w ()]+$/);
  assert.match(problem, cause);
}

test("the documented ghost reads as the page says, and is written the same", () => {
  const page = fs.readFileSync(`${root}/docs/formats.md`, "utf8");
  const [, text] = /ghost=(1-\S+)/.exec(page);
  const ghost = {
    course: BENDS,
    time: 40,
    duration: 40,
    splits: [10, 20, 30],
    path: [0, 0, 0, 80, 0.25, -0.125, 160, 0, 0],
  };
  assert.deepEqual(readGhost(text, BENDS, 3), { value: ghost });
  assert.equal(writeGhost(ghost), text);
});

test("any ghost comes back to within half a step, in letters, digits and hyphens", () => {
  const property = fc.property(anyGhost, (ghost) => {
    const text = writeGhost(ghost);
    assert.match(text, /^1-\d+-[\dA-Za-z]+$/);
    const wrapped = text.replace(/.{30}/g, "$&\r\n ");
    const { value } = readGhost(wrapped, BENDS, ghost.splits.length);
    const close = (a, b, step) => assert.ok(Math.abs(a - b) <= step / 2 + 1e-9, `${a}, ${b}`);
    close(value.time, ghost.time, 0.01);
    for (const [i, split] of ghost.splits.entries()) close(value.splits[i], split, 0.01);
    for (const [i, x] of ghost.path.entries()) close(value.path[i], x, 1 / [20, 64, 32][i % 3]);
  });
  fc.assert(property, options);
});

test("a cut, changed, later or foreign ghost is refused with its cause", () => {
  const letter = fc.constantFrom(..."09AUVaz-<&%é");
  const property = fc.property(anyGhost, fc.nat(), letter, (ghost, place, other) => {
    const [text, marks] = [writeGhost(ghost), ghost.splits.length];
    const at = place % text.length;
    refused(text.slice(0, at), marks, /cut short/);
    if (text[at] !== other) refused(text.slice(0, at) + other + text.slice(at + 1), marks);
    refused(`2${text.slice(1)}`, marks, /later version/);
    refused(text, marks + 1, /another course/);
    const falls = courseCheck(settingsOf("course=falls"));
    refused(writeGhost({ ...ghost, course: falls }), marks, /another course/);
  });
  fc.assert(property, options);
});

test("any text, even in a sound envelope, gives a usable ghost or plain words", () => {
  const digits = fc.stringMatching(/^[2468AC]{2}0[0-9A-Za-z]{0,200}$/, { size: "medium" });
  const content = fc.oneof(digits, fc.string({ unit: "binary" })).map((text) => BENDS + text);
  const anyText = fc.oneof(
    fc.string(),
    content.map((text) => seal(1, "ghost", text)),
  );
  let usable = 0;
  const property = fc.property(anyText, (text) => {
    const { value } = readGhost(text, BENDS, 0);
    if (!value) return refused(text, 0);
    usable++;
    assert.ok(value.duration > 0 && value.path.length >= 6 && value.path.length % 3 === 0);
    assert.ok(value.path.every((x) => Math.abs(x) <= 1e7));
  });
  fc.assert(property, { ...options, numRuns: 4000 });
  assert.ok(usable > 20, `only ${usable} cases got past the checks`);
  for (const filler of "z0")
    refused(seal(1, "ghost", `${BENDS}220${filler.repeat(7998)}`), 0, /damaged/);
});

test("a path is resampled in time, also where its last interval is short", () => {
  assert.deepEqual(
    resample([0, 0, 0, 4, 2, 0, 6, 3, 0], 4, 0.5).map(Math.round),
    [0, 0, 0, 2, 1, 0, 4, 2, 0, 6, 3, 0],
  );
});

/** A winding course of 200 points to the centimetre, so many metres apart. */
function longCourse(spacing, origin = 0) {
  const list = (count, row) =>
    Array.from({ length: count }, (_, i) => row(i).map((x) => x.toFixed(2))).join(";");
  const points = list(200, (i) => [
    origin + spacing * i + 0.11,
    origin + 9 * Math.sin(i / 2),
    origin + 60.01 - 0.3 * i,
  ]);
  const settings = settingsOf(`points=${points}`);
  assert.equal(settings.values.course, "custom");
  return settings;
}

const place = (time) => [
  4 * time + 3 * Math.sin(time / 9),
  0.7 * Math.sin(time / 7),
  Math.sin(time / 5),
];
const tenMinutes = (settings) => ({
  course: courseCheck(settings),
  time: 620,
  duration: 600,
  splits: Array.from({ length: 24 }, (_, i) => 25 * i + 10),
  path: Array.from({ length: 601 }, (_, i) => place(i)).flat(),
});

test("a ten-minute run on a 200-point course fits 6 KB, and opens", (t) => {
  const settings = longCourse(12, 1000);
  const { value: link } = challengeLink(HOST, settings, tenMinutes(settings));
  assert.ok(link.length <= 6000, `${link.length}`);
  const opened = readLink(`?${link.split("#")[1]}`);
  assert.deepEqual(
    [opened.notices, opened.strangers, opened.settings.values],
    [[], [], settings.values],
  );
  const { value } = readGhost(opened.settings.own.ghost, courseCheck(opened.settings), 24);
  assert.equal(value.time, 620);
  const count = value.path.length / 3;
  assert.ok(count > 60 && count < 601, `${count} fixes`);
  t.diagnostic(`${link.length} characters, ${count} fixes`);
  for (let i = 0; i < count; i++)
    assert.ok(Math.abs(value.path[3 * i] - place((600 * i) / (count - 1))[0]) < 0.05);
});

test("a course that leaves no room says so, and a built-in one leaves the reader's own out", () => {
  const settings = longCourse(12, -9000);
  const far = { ...HOST, page: `https://example.com/${"a/".repeat(200)}leeway.html` };
  assert.match(challengeLink(far, settings, tenMinutes(settings)).problem, /no room for a ghost/);
  settings.values.course = "falls";
  assert.doesNotMatch(challengeLink(HOST, settings, tenMinutes(settings)).value, /-8999/);
});

test("200 points with every width, gate and rock fit 6 KB with a ghost, or say that they cannot", () => {
  const list = (count, row) => Array.from({ length: count }, (_, i) => row(i)).join(";");
  const rest = [
    `widths=${list(200, (i) => (i % 2 ? 5 : 30))}`,
    `gates=${list(24, (i) => [90 * i + 20.5, i % 2 ? 1 : -1, i % 2 ? 2 : 20])}`,
    `rocks=${list(24, (i) => [90 * i + 60.5, i % 2 ? -1 : 1, i % 2 ? 0.3 : 4])}`,
  ].join("&");
  const fits = [0, 100, 1000, -9000].map((origin) => {
    const settings = settingsOf(`points=${longCourse(12, origin).values.points}&${rest}`);
    const rows = (name) => settings.values[name].split(";").length;
    assert.deepEqual(["points", "widths", "gates", "rocks"].map(rows), [200, 200, 24, 24]);
    const { value: link, problem } = challengeLink(HOST, settings, tenMinutes(settings));
    if (!link) {
      assert.match(problem, /no room for a ghost/);
      return false;
    }
    assert.ok(link.length <= 6000, `${link.length}`);
    const opened = readLink(`?${link.split("#")[1]}`).settings;
    assert.deepEqual(opened.values, settings.values);
    assert.equal(readGhost(opened.own.ghost, courseCheck(opened), 24).value.time, 620);
    return true;
  });
  assert.deepEqual([fits[0], fits.at(-1)], [true, false]);
});

test("a gap says when penalties make it differ from what the boats show", () => {
  // At 4 m/s it is abreast of the marks after 10 s and 30 s, and it misses the second.
  const path = [0, 0, 0, 80, 0, 0, 160, 0, 0];
  const ghost = { time: 45, duration: 40, splits: [10, 35], path };
  const said = (index, split, penalty) =>
    callLine({ share: [0.25, 0.75][index], verdict: "clean", split }, { index, penalty }, ghost);
  assert.equal(said(0, 11, 0), "Clean · 1.00 s behind");
  assert.equal(said(1, 32, 0), "Clean · 3.00 s ahead with penalties");
  assert.equal(said(1, 36, 4), "Clean · 1.00 s behind with penalties");
  assert.equal(said(1, 36, 5), "Clean · 1.00 s behind");
  assert.equal(callLine({ verdict: "missed", cost: 5 }, { worsened: true }), "Missed +5 s in all");
});

test("a link's ghost belongs to the river alone", () => {
  assert.equal(readLink("?scene=river&ghost=x").tuned, true);
  assert.deepEqual(readLink("?scene=pond&ghost=x", settingsOf("ghost=x")).settings.own, {});
});

test("medals and duels go by the times as they are shown", () => {
  const medals = [40, 45, 50];
  assert.equal(medalLine(40.004, medals), "Gold medal.");
  assert.equal(medalLine(40.01, medals), "Silver medal. Finish in 40.00 s for gold.");
  assert.equal(medalLine(51, medals), "Finish in 50.00 s for bronze.");
  assert.equal(medalLine(51), "");
  assert.equal(duelLine(40, 41.5), "You beat your friend by 1.50 s.");
  assert.equal(duelLine(42, 41.5), "Your friend wins by 0.50 s.");
  assert.equal(duelLine(41.504, 41.5), "A dead heat with your friend.");
});
