// A recording's envelope in a link, with seeded random cases.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { importWeb } from "./source.mjs";

const { readLink, writeLink, defaultSettings, roomForRun } = await importWeb("core/link.ts");
const { wrapTape, tapeOf } = await importWeb("core/run.ts");
const options = { seed: 20240607, numRuns: 1500 };

const sheetOf = (name) => readLink(`?scene=${name}`).settings.sheet;
const anySheet = fc.constantFrom("pond", "harbour", "tank", "river", "fleet").map(sheetOf);
const anyTape = fc.stringMatching(/^(-[aplw][0-9A-Za-z]{1,40}){1,40}$/);
const anyRun = fc.tuple(anySheet, anyTape).map(([sheet, tape]) => [sheet, wrapTape(sheet, tape)]);
const read = (sheet, run) => readLink(`?${new URLSearchParams({ scene: sheet.name, run })}`);

function refused(sheet, run, cause) {
  const { settings, notices } = read(sheet, run);
  assert.deepEqual(settings, defaultSettings(sheet));
  assert.equal(notices.length, 1);
  assert.match(notices[0], /^run: the recording [^<>&]+, so the scene opens without it\.$/);
  assert.match(notices[0], cause);
}

test("the check is FNV-1a of the scene's name and the tape", () => {
  // The published hash of "foobar".
  assert.equal(wrapTape({ name: "foo" }, "bar"), `1-3-${(0xbf9cf968).toString(36)}bar`);
});

test("a run comes back from a link, also escaped as HTML or wrapped by mail", () => {
  const property = fc.property(anySheet, anyTape, fc.nat(), (sheet, tape, at) => {
    const run = wrapTape(sheet, tape);
    const settings = { ...defaultSettings(sheet), run, slow: 2.5 };
    const link = writeLink(settings);
    assert.ok(link.endsWith(`&run=${run}`));
    assert.match(run, /^\w+(-[0-9A-Za-z]+)+$/);
    assert.equal(tapeOf(run), tape);
    assert.deepEqual(readLink(link.replaceAll("&", "&amp;")).settings, settings);
    const cut = at % run.length;
    assert.equal(read(sheet, `${run.slice(0, cut)}\r\n${run.slice(cut)}`).settings.run, run);
  });
  fc.assert(property, options);
});

test("a cut, changed, later or other scene's run is refused with its cause", () => {
  const letters = fc.constantFrom(..."0123456789azAZ-<&");
  const property = fc.property(anyRun, fc.nat(), letters, ([sheet, run], n, letter) => {
    const at = n % run.length;
    refused(sheet, run.slice(0, at), /cut short/);
    refused(sheet, `${2 + (n % 500)}-${letter}`, /later version/);
    refused(sheetOf("car"), run, new RegExp(`made in the scene “${sheet.name}”`));
    refused(sheet, run + letter, /damaged/);
    const changed = run.slice(0, at) + letter + run.slice(at + 1);
    if (changed !== run) refused(sheet, changed, at > 14 ? /damaged/ : /./);
  });
  fc.assert(property, options);
});

test("no text gives an exception or markup, even under a true check", () => {
  const anyText = fc.oneof(
    fc.string({ unit: "binary", maxLength: 300 }),
    fc.stringMatching(/^1-\d{1,5}-[a-z0-9<>&"-]{0,40}$/),
    fc.nat(7000).map((count) => "1".repeat(count)),
  );
  const property = fc.property(anySheet, anyText, (sheet, text) => {
    refused(sheet, text, /./);
    refused(sheet, wrapTape(sheet, `-<b>${text.slice(0, 300)}`), /./);
  });
  fc.assert(property, options);
  refused(sheetOf("pond"), wrapTape(sheetOf("pond"), "-w0".repeat(1400)), /damaged/);
});

test("a recording gets the room that its link has left, and never breaks the link", () => {
  const river = defaultSettings(sheetOf("river"));
  const withCourse = (count) => {
    const points = Array.from({ length: count }, (_, i) => `${1000.25 + i},-1234.25,-1000.25`);
    return { ...river, values: { ...river.values, course: "custom", points: points.join(";") } };
  };
  assert.equal(roomForRun(river), 4000);
  const long = withCourse(150);
  assert.ok(roomForRun(long) < 4000);
  const run = wrapTape(river.sheet, "-".padEnd(roomForRun(long), "w"));
  assert.equal(readLink(writeLink({ ...long, run, embed: true })).settings.run, run);
  const longer = readLink(writeLink({ ...withCourse(200), run }));
  assert.deepEqual([longer.notices, longer.settings], [[], withCourse(200)]);
});

test("slow is 1 to 10", () => {
  const slow = (text) => readLink(`?slow=${text}`);
  assert.deepEqual(
    ["4", "2,5", "4x", "0", "99", "fast"].map((text) => slow(text).settings.slow),
    [4, 2.5, 4, 1, 10, 1],
  );
  assert.match(slow("99").notices[0], /^slow: .*Using 10\.$/);
});
