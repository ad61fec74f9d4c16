// A pasted table of points gives the same course in any ordinary form, or says what is wrong.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { importWeb, sheets } from "./source.mjs";

const { readValue } = await importWeb("core/values.ts");
const { params } = sheets.find(({ name }) => name === "river");
const read = (text, list = "points") =>
  readValue(
    params.find(({ name }) => name === list),
    text,
  );

test("every mix of a spreadsheet's habits gives the same course", () => {
  const coordinate = fc.integer({ min: -99999, max: 99999 }).map((cm) => cm / 100);
  const form = fc.record({
    points: fc.array(fc.tuple(coordinate, coordinate, coordinate), { minLength: 2 }),
    between: fc.constantFrom(",", ", ", "\t", ";", " ; ", "|", "  "),
    end: fc.constantFrom("\n", "\r\n", "\r", "\n\n"),
    comma: fc.boolean(),
    quoted: fc.boolean(),
    title: fc.constantFrom("", "My river", "Course 2", "# metres"),
    heading: fc.constantFrom(null, ["x", "y", "z"], ["X (m)", "Y (m)", "Height (m)"]),
    trailing: fc.boolean(),
    emptyRow: fc.boolean(),
  });
  const property = fc.property(form, ({ points, between, end, title, heading, ...habits }) => {
    const comma = habits.comma && (habits.quoted || !between.includes(","));
    const cell = (value) =>
      (habits.quoted ? '"$"' : "$").replace("$", comma ? `${value}`.replace(".", ",") : value);
    const row = (cells) => cells.map(cell).join(between) + (habits.trailing ? between : "");
    const rows = points.map(row);
    if (habits.emptyRow) rows.splice(1, 0, between.repeat(2));
    const text = [title, heading ? row(heading) : "", ...rows, ""].join(end);
    const { value, problem } = read(text);
    // Between spaces, decimal commas can also pass for separators.
    if (comma && between === "  " && problem) assert.match(problem, /decimal marks or separators/);
    else
      assert.deepEqual({ value, problem }, { value: points.join(";"), problem: undefined }, text);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test("other ways of writing it", () => {
  const ways = [
    "0.5,100.5,120;1250,0,-3",
    "0,5\t100,5\t120\n1.250\t0\t−3",
    "0.5\t100.5\t120\n1,250\t0\t-3",
    "\ufeffsep=;\n0,5;100,5;120\n1 250;0;-3",
    "[[0.5, 100.5, 120], [1250, 0, -3]]",
    "{0.5, 100.5, 120},\n{1250, 0, -3},",
    "0.5 m, 100.5 m, 120 m;\n1250 m, 0 m, -3 m;",
    "name,z,x,y\nstart,120,0.5,100.5\nend,-3,1250,0",
    "| x | y | z |\n|---|---|---|\n| 0.5 | 100.5 | 120 |\n| 1250 | 0 | -3 |",
    "0.5 100.5 120; 1250 0 -3",
    "x\t0.5\t1250\ny\t100.5\t0\nz\t120\t-3",
  ];
  for (const text of ways) assert.deepEqual(read(text), { value: ways[0] }, text);
});

test("what cannot be read is refused, with the point and the cause", () => {
  const mistakes = [
    ["0\t0\t3\n30\t0\n60\t0\t0", /point 2.*three numbers.*has 2/],
    ["0;0;3\n30;;3", /point 2.*empty/],
    ["x,y,z\n0,0,3\n30,o,3", /point 2.*“o” is not a number/],
    ["0\t0\t3\n1,250\t0\t3", /point 2.*ambiguous/],
    ["1,0,0,3\n2,30,0,3", /point 1.*has 4/],
    ["x,y,z\n0,5,0,3\n30,0,3", /point 1.*more cells/],
    ["0,5 100,5 120\n1,5 200,5 120", /decimal marks or separators/],
    ["0,0,0;1e999,0,0", /point 2.*too large/],
    ["x,y,z", /at least two points/],
    ["", /at least two points/],
  ];
  for (const [text, message] of mistakes) assert.match(read(text).problem ?? "read", message, text);
});

test("gates, rocks and widths are read by their own columns", () => {
  const ways = {
    "gates 20,0.3,4;45.5,-0.25,3": [
      "20\t0,3\t4\r\n45,5\t−0,25\t3\r\n",
      "```\n20,0.3,4\n45.5,(0.25),3\n```",
      "Gate;Width (m);Side;Distance (m)\n1;4;0,3;20\n2;3;-0,25;45,5",
    ],
    "rocks 30,0,1": ["30 0 1", "distance,side,radius\n30.04,0.001,1"],
    "widths 12.5;0;8": [
      "12.5,0,8",
      "12,5;;8",
      "12.5 0 8",
      "point;width\n1;12,5\n2;0\n3;8",
      "12,5\t\t8",
      "Width\n12,5\n0\n8\n",
      "widths\t12.5\t0\t8",
      "x,y,z,width\n0,0,0,12.5\n30,0,0,0\n60,0,0,8",
    ],
    "rocks ": ["", " ", "None"],
  };
  for (const [expected, texts] of Object.entries(ways)) {
    const [list, value] = expected.split(" ");
    for (const text of texts) assert.deepEqual(read(text, list), { value }, text);
  }
  const mistakes = [
    ["gates", "20,0,4;40,1.2,4", /gate 2.*outside the banks/],
    ["gates", "20,0", /gate 1.*distance, side and width/],
    ["gates", "20,0,4;".repeat(25), /gate 25 is one too many/],
    ["gates", "#DIV/0!,0,4\n40,0,4", /gate 1.*not a number/],
    ["gates", "slalom", /no gate/],
    ["rocks", "20,0,0", /rock 1.*radius/],
    ["widths", "10;2", /width 2.*out of range/],
    ["widths", "wide;10;8", /width 1.*not a number/],
    ["widths", "12,5", /decimal marks or separators/],
  ];
  for (const [list, text, message] of mistakes)
    assert.match(read(text, list).problem ?? "read", message, text);
});

const POINTS = "0,0,3;30,10,2;60,40,0";

test("headings choose the columns, however they are written", () => {
  const ways = [
    "x,height,z\n0,3,0\n30,2,10\n60,0,40",
    "z;Elevation;x\n0;3;0\n10;2;30\n40;0;60",
    "pos_z,pos_x,pos_y\n3,0,0\n2,30,10\n0,60,40",
    "posZ\tposX\tposY\n3\t0\t0\n2\t30\t10\n0\t60\t40",
    "Z (m) X (m) Y (m)\n3 0 0\n2 30 10\n0 60 40",
    "z,x,y\n3\t0\t0\n2\t30\t10\n0\t60\t40",
    "# z x y\n3 0 0\n2 30 10\n0 60 40",
    "#,z,x,y\n1,3,0,0\n2,2,30,10\n3,0,60,40",
    "Date,2024,\nz,x,y\nm,m,m\n3,0,0\n2,30,10\n0,60,40",
  ];
  for (const text of ways) assert.deepEqual(read(text), { value: POINTS }, text);
  assert.deepEqual(read("name,width\nStart,12\nEnd,8", "widths"), { value: "12;8" });
});

test("headings that lack a column are named", () => {
  const lacking = {
    "id,x,y": "z or height",
    "x,y,width": "z or height",
    "Höhe;X;Y": "z or height",
    "x y width": "z or height",
    "lat\tlon\theight": "x",
    "a,b,c": "x",
  };
  for (const [headings, column] of Object.entries(lacking)) {
    const [between] = /[,; \t]/.exec(headings);
    const text = [headings, ...POINTS.replaceAll(";", "\n").replaceAll(",", between).split("\n")];
    const named = `headings “${headings.replaceAll(between, ",")}” have no ${column}.`;
    assert.ok(read(text.join("\n")).problem?.includes(named), headings);
  }
  assert.match(read("# id,x,y\n1,0,0\n2,30,0").problem, /“id,x,y” have no z/);
  assert.match(read("distance,side,depth\n20,0,4", "gates").problem, /have no width/);
});

test("titles and comments are passed over, and a bad first row is not", () => {
  const rows = POINTS.replaceAll(";", "\n");
  for (const between of [",", "\t", " "]) {
    const table = rows.replaceAll(",", between);
    for (const title of [
      "2024 survey",
      "2024-03-12 survey",
      "Survey, 2024",
      "Height profile",
      "Made: 10:30",
    ])
      assert.deepEqual(read(`${title}\n${table}`), { value: POINTS }, title);
    for (const comment of [" // bend 2", "// 1,2,3", " # start", " /* a */"])
      assert.deepEqual(read(table.replaceAll("\n", `${comment}\n`)), { value: POINTS }, comment);
  }
  for (const first of ["Start,,,3", "n/a,n/a,3", "n/a,n/a,n/a", "x,y,z\n?,lost,3", "x,y,z\na,b,c"])
    assert.match(read(`${first}\n${rows}`).problem ?? "read", /^point 1/, first);
  assert.match(read("n/a n/a 3\n0 0 3\n30 0 2").problem, /^point 1.*not a number/);
  for (const first of ["n/a", "12 wide", "width\nwide"])
    assert.match(read(`${first}\n10\n8`, "widths").problem ?? "read", /^width 1/, first);
});

test("a huge paste is refused by its length, whatever is in it", () => {
  for (const [list, row] of Object.entries({ points: "o,0,0\n", widths: "2\n" }))
    assert.match(read(row.repeat(20000), list).problem, /^it is too long: the limit is 200/);
});
