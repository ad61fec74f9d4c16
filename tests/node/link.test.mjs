// Reading and writing links, with seeded random cases.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { importWeb } from "./source.mjs";

const { readLink, writeLink, defaultSettings } = await importWeb("core/link.ts");
const { readNumber } = await importWeb("core/reading.ts");
const sheets = (await importWeb("core/sheet.ts")).sheets;
const options = { seed: 20240607, numRuns: 3000 };

function anyValue(param) {
  if (param.kind === "choice") return fc.constantFrom(...param.choices.map(({ name }) => name));
  if (param.kind === "list") {
    const cells = param.columns.map(({ min, max, decimals }) => {
      const per = 10 ** decimals;
      return fc.integer({ min: Math.ceil(min * per), max: max * per }).map((steps) => steps / per);
    });
    return fc
      .array(fc.tuple(...cells), { minLength: param.least, maxLength: param.most, size: "max" })
      .map((all) => all.join(";"));
  }
  if (param.whole) return fc.integer({ min: param.min, max: param.max });
  return fc.double({ min: param.min, max: param.max, noNaN: true }).map((value) => value + 0);
}

const anySettings = fc.constantFrom(...sheets).chain((sheet) =>
  fc.record({
    sheet: fc.constant(sheet),
    values: fc.record(Object.fromEntries(sheet.params.map((p) => [p.name, anyValue(p)]))),
    paused: fc.boolean(),
    embed: fc.boolean(),
    vectors: fc.boolean(),
    legend: fc.boolean(),
    buttons: fc.boolean(),
    show: fc.option(fc.shuffledSubarray(sheet.legend.map(({ name }) => name))),
    follow: fc.constantFrom(null, ...sheet.bodies),
    zoom: fc.constantFrom(1, 2.5, 10),
    accent: fc.constantFrom(null, "#b4441e", "teal"),
    background: fc.constantFrom(null, "rgb(255, 255, 248)"),
    font: fc.constantFrom(null, "book antiqua,serif"),
    caption: fc.constant(""),
    slow: fc.constantFrom(1, 2.5, 10),
    run: fc.constant(null),
    own: fc.constant({}),
    plot: fc.constantFrom(null, true, false),
    timeline: fc.constantFrom(null, true, false),
    theme: fc.constantFrom(null, "light", "dark"),
    controls: fc.option(fc.shuffledSubarray(sheet.params.map(({ name }) => name))),
  }),
);

const comparable = (settings) =>
  JSON.parse(JSON.stringify({ ...settings, sheet: settings.sheet.name }));

test("any settings survive the round trip, in under 6 KB, also when mangled", () => {
  const manglings = [
    (link) => link,
    (link) => link.toUpperCase(),
    (link) => link.replaceAll("&", "&amp;"),
    (link) => link.replaceAll("&", "&amp;amp;"),
    (link) => link.replaceAll("&", "&#038;"),
    (link) => link.replaceAll("&", "&amp%3B"),
    (link) => link.replace(/[&=]/g, "%20$& "),
    (link) => link.replaceAll("=-", "=&minus;"),
    (link) => `${link}&utm_source=feed&fbclid=1#section`,
  ];
  const property = fc.property(anySettings, fc.constantFrom(...manglings), (settings, mangle) => {
    const link = writeLink(settings);
    const lists = settings.sheet.params.filter(({ kind }) => kind === "list");
    fc.pre(lists.map(({ name }) => settings.values[name]).join("").length <= 5500); // the page's limit
    assert.ok(link.length < 6000);
    fc.pre(mangle(link).length <= 8192);
    const { settings: read, notices } = readLink(mangle(link));
    assert.deepEqual([comparable(read), notices], [comparable(settings), []]);
  });
  fc.assert(property, options);
});

test("any text gives valid settings or a notice, never an exception or markup", () => {
  const keys = ["scene", "paused", "controls", "theme", "plot", "__proto__"];
  keys.push(...sheets.flatMap(({ params }) => params.map(({ name }) => name)));
  const pieces = [
    "<b>",
    "%",
    "%E0",
    "&#x3c;",
    "&#0;",
    "1e999",
    "NaN",
    ",",
    ";",
    "-",
    "1",
    ".",
    "e",
  ];
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.array(fc.constantFrom(...pieces)).map((parts) => parts.join("")),
  );
  const pairs = fc.array(fc.tuple(fc.constantFrom(...keys), text).map((pair) => pair.join("=")));
  const property = fc.property(fc.constantFrom(...sheets), pairs, text, ({ name }, list, tail) => {
    const { settings, notices } = readLink(`?scene=${name}&${list.join("&")}${tail}`);
    for (const notice of notices) assert.match(notice, /^\w+: [^<>]{5,240}$/);
    // Valid settings are those that read back from their own link without a notice.
    const again = readLink(writeLink(settings));
    assert.deepEqual([comparable(again.settings), again.notices], [comparable(settings), []]);
  });
  fc.assert(property, options);
});

test("the usual ways of writing a number", () => {
  const ways = {
    1500: [
      "1500",
      " 1500 ",
      "+1500",
      "1500.",
      "1.5e3",
      "1,5E+3",
      "1.5e 3",
      "1 500",
      "1\u202f500",
      "1'500",
      "1_500",
      "1,500.0",
      "1.500,0",
      "１５００",
      "1.5×10³",
      "1.5 x 10^3",
      "1500 N s/m",
    ],
    "-0.4": [
      "-0.4",
      "−0.4",
      "–0.4",
      "‐.4",
      "- 0,4",
      "-,4",
      "-0,40",
      "-0,400",
      "-0,4000",
      "-0.400",
      "−4e−1",
    ],
    1234567: ["1,234,567", "1.234.567", "1 234 567"],
  };
  for (const [value, texts] of Object.entries(ways))
    for (const text of texts) assert.deepEqual(readNumber(text, "N s/m"), { value: +value }, text);
  for (const text of ["1,500", "-12,345"])
    assert.match(readNumber(text).problem, /ambiguous/, text);
  for (const text of [
    "",
    "-",
    ".",
    "abc",
    "0x10",
    "Infinity",
    "1 5",
    "1,2,3",
    "1.2.3",
    "4 km",
    "--1",
    "2²",
  ])
    assert.match(readNumber(text, "m").problem, /not a number/, text);
});

test("a number that could mean two things is read as the one that makes sense", () => {
  const cases = [
    ["fleet", "count", "10,000", 10000],
    ["fleet", "count", "2.500", 2500],
    ["pond", "offset", "0,125", 0.125],
    ["pond", "offset", "-1,250", -1.25],
    ["pond", "k", "1234,567", 1234.567],
    ["pond", "k", "1.500", 1.5],
    ["car", "roll_stiffness", "24,000", 24000],
  ];
  for (const [scene, key, text, value] of cases) {
    const { settings, notices } = readLink(`?scene=${scene}&${key}=${text}`);
    assert.deepEqual([settings.values[key], notices], [value, []], text);
  }
  assert.match(readLink("?k=1,500").notices[0], /ambiguous: write 1500 or 1.5/);
});

test("a key that looks like a mistake is named with the nearest right one", () => {
  const meant = { sceen: "scene", "spin-damping": "spin_damping", keel: "k", ofset: "offset" };
  for (const [wrong, right] of Object.entries(meant))
    assert.match(readLink(`?${wrong}=1`).strangers[0], new RegExp(`"${wrong}".*"${right}"`));
  assert.match(readLink("?density=1").strangers[0], /of scene "tank"/);
  assert.deepEqual(readLink("?utm_source=feed&fbclid=1&v=2&ref=x").strangers, []);
  assert.equal(readLink("?colour=red", defaultSettings(), true).strangers.length, 1);
});

test("a notice names the key and the cause", () => {
  const { settings, notices } = readLink("?scene=lake&k=9999&offset=x&k2=1&k2=2&controls=k,hull");
  assert.deepEqual(
    notices.map((notice) => notice.split(":")[0]),
    ["scene", "k", "offset", "k2", "controls"],
  );
  assert.deepEqual(settings.values, { ...defaultSettings().values, k: 5000, k2: 2 });
  assert.deepEqual(settings.controls, ["k"]);
});

test("a link over 8 KB is refused unread", () => {
  for (const length of [8200, 5e6]) {
    const { settings, notices } = readLink(`?k=1&x=${"&amp;".repeat(length / 5)}`);
    assert.deepEqual(settings.values, defaultSettings().values);
    assert.match(notices.join(), /too long.*8 KB/);
  }
});

test("a link that spells out a released scene keeps what it showed, and no other does", () => {
  const splash = (query) => readLink(query).settings.values.splash;
  const fixture = new URL("../fixtures/release-32c1ebc.json", import.meta.url);
  const { query } = JSON.parse(fs.readFileSync(fixture)).links.find((l) => l.scene === "tank");
  assert.equal(splash(query), 0);
  assert.equal(splash(`${query}&splash=0.5`), 0.5);
  assert.equal(splash(query.replace(/&crates=\d+/, "")), 1);
  assert.equal(splash("?scene=tank"), 1);
  assert.match(writeLink(readLink(query).settings), /&splash=0&/);
  assert.match(writeLink(readLink("?scene=tank").settings), /&splash=1&/);
});

test("the river's vectors start off, but a released link that spells it all out shows them", () => {
  const shown = (query, base) => readLink(query, base).settings.vectors;
  const released =
    "scene=river&course=bends&flow=2.4&weathervane=0.6&shear=0.5&buoyancy=50&bob_damping=0.4" +
    "&bank=25&levelling=40&river_width=10&points=0,0,3;30,0,3;60,15,0;90,15,0";
  assert.equal(shown(released), true);
  assert.equal(shown(`${released}&vectors=0`), false);
  assert.equal(shown("scene=river&flow=3"), false);
  assert.equal(shown("scene=river&vectors=1"), true);
  const river = readLink("scene=river").settings;
  assert.equal(shown(writeLink(river)), false);
  assert.equal(shown("scene=pond", river), true);
  assert.equal(shown("scene=tank", readLink("vectors=0").settings), false);
});

test("a link that ends in an ellipsis is said to be cut, and its last value is not believed", () => {
  for (const end of ["…", "%E2%80%A6", "..."]) {
    for (const rest of ["offset=0.1", "offset=", "off", "", "run=1-25"]) {
      const { settings, notices, strangers } = readLink(`?k=77&${rest}${end}`);
      assert.deepEqual(settings.values, { ...defaultSettings().values, k: 77 });
      assert.match(notices.join("\n"), /^link: it looks cut short.*$/);
      assert.deepEqual(strangers, []);
    }
    for (const key of ["caption", "utm_content"])
      assert.deepEqual(readLink(`?k=77&${key}=Wait${end}`).notices, []);
  }
});
