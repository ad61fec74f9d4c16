// Points as game programmers have them, in code or JSON and with y up, give the right river or a cause.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importWeb, sheets } from "./source.mjs";

const { readSource } = await importWeb("scenes/river/source.ts");
const { chooseAxes } = await importWeb("scenes/river/axes.ts");
const { isEditOf } = await importWeb("scenes/river/kin.ts");
const { params } = sheets.find(({ name }) => name === "river");
const read = (text, list = "points") =>
  readSource(
    params.find(({ name }) => name === list),
    text,
  );

/** The points, the axis that was taken for the height, and whether the reader is told. */
function laid(text) {
  const { value, problem, used } = read(text);
  assert.equal(problem, undefined, text);
  const [{ points, height }, other] = chooseAxes(text, value, used);
  return [points, height, other ? "told" : "untold"];
}

const Y_UP = [
  [0, 0, 0],
  [30, -1.25, 10],
  [60, -2, 40],
];
const RIVER = "0,0,0;30,10,-1.25;60,40,-2";
const each = (write, between = "\n") => Y_UP.map((point, i) => write(...point, i)).join(between);
const objects = Y_UP.map(([x, y, z]) => ({ x, y, z }));

test("Unity's points give the winding river", () => {
  const vector = (x, y, z) => `new Vector3(${x}f, ${y}f, ${z}f)`;
  const ways = [
    each((...point) => `(${point.slice(0, 3)})`),
    each((x, y, z) => `(${x.toFixed(2)}, ${y.toFixed(2)}, ${z.toFixed(2)})`, " "),
    each(vector),
    `using UnityEngine;\r\npublic class River2 : MonoBehaviour {\r\n  [Range(0, 10)] float speed = 2f;
      [SerializeField] Vector3[] path = new Vector3[3] { // (x, y, z)
      ${each(vector, ", // a bend\r\n")}\r\n // new Vector3(9f, 9f, 9f),\r\n };\r\n void Start() { }\r\n}`,
    `List<Vector3> path = new() { Vector3.zero, new(30, -1.25f, 10), new(60, -2, 40), };`,
    each((x, y, z, i) => `path[${i}] = ${vector(x, y, z)};`),
    each((x, y, z) => `path.Add(new Vector3(z: ${z}, x: ${x}, y: ${y}F));`),
    each((x, y, z) => `  - {x: ${x}, y: ${y}, z: ${z}}`),
    each((x, y, z) => `X=${x} Y=${y} Z=${z}`),
    `const path = [\n${each((x, y, z) => `{ x: ${x}, y: ${y}, z: ${z} },`)}\n];`,
    `local path = {\n${each((x, y, z) => `{${x}, ${y}, ${z}}, -- on`)}\n}`,
    JSON.stringify(Y_UP, null, 2),
    JSON.stringify(Y_UP.flat()),
    JSON.stringify(objects),
    `\ufeff${JSON.stringify({ name: "River 2", path: { nodes: objects } }, null, "\t")}`,
    `"points": ${JSON.stringify(objects, null, 2)},`,
    JSON.stringify(objects.map((position, id) => ({ id, rotation: objects[1], position }))),
    JSON.stringify(Y_UP.map((at, id) => ({ id, at }))),
    JSON.stringify({ z: [0, 10, 40], x: [0, 30, 60], y: [0, -1.25, -2] }),
    JSON.stringify(Y_UP.map((point) => `(${point.join(", ")})`)),
  ];
  for (const text of ways) assert.deepEqual(laid(text), [RIVER, "y", "told"], text);
});

test("Godot's give the same river, not its mirror image", () => {
  const vector = (x, y, z) => `Vector3(${x}, ${y}, ${-z})`;
  const ways = [
    each(vector),
    `extends Node3D\n# Vector3(9, 9, 9)\n@export var path: Array[Vector3] = [\n${each(vector, ", # on\n")},\n]`,
    `const PATH := PackedVector3Array([${each(vector, ", ")}])`,
    "points = PackedVector3Array(0, 0, 0, 30, -1.25, -10, 60, -2, -40)",
    each((...point) => `curve.add_point(${vector(...point)})`),
    each((...point) => `new THREE.${vector(...point)}`, ",\n"),
  ];
  for (const text of ways) assert.deepEqual(laid(text), [RIVER, "y", "told"], text);
});

test("z stays up wherever that makes a river, and always in the link's form", () => {
  const ways = {
    "0,0,0;30,0,10;60,0,40;90,0,30": "untold",
    "0,0,3\n40,0,2\n80,0,0": "untold",
    "[[0,0,3],[30,20,2],[60,0,0]]": "untold",
    "x,y,height\n0,0,0\n30,0,40\n60,0,10": "untold",
    "FVector(0,0,3),FVector(30,20,2)": "untold",
    "0,0,0\n40,0,20\n80,0,20": "told",
    "(0,0,0)\n(30,0,-10)\n(60,0,-40)": "told",
    "Vector3(0,0,3),Vector3(30,20,2),Vector3(60,0,0)": "told",
  };
  for (const [text, told] of Object.entries(ways))
    assert.deepEqual(laid(text), [read(text).value, "z", told], text);
  const table = "x\ty\tz\n0\t0\t0\n30\t0\t40\n60\t0\t10";
  assert.deepEqual(laid(table), ["0,0,0;30,40,0;60,10,0", "y", "told"]);
});

test("code that is more than numbers is refused with its cause, and no row vanishes", () => {
  const [a, b, c] = ["Vector3(0, 0, 0)", "Vector3(30, 0, 10)", "Vector3(60, 0, 40)"];
  const mistakes = [
    [`[${a}, Vector3(30, h, 10)]`, /point 2: “h” is not a number/],
    [`[Vector3(x, y, z), ${a}, ${b}]`, /point 1: “x” is not a number/],
    [`[${a}, Vector3(30, sin(1), 10)]`, /point 2: “sin\(1\)”/],
    [`[start, ${a}, ${b}]`, /“start” is not plain numbers/],
    [`[${a}, bend, ${b}, ${c}]`, /“bend”/],
    [`[${a}, ${b}, Vector3.ONE, ${c}]`, /“Vector3.ONE”/],
    [`[${a}, ${b}, finish]`, /“finish/],
    [`[${a} * 2, ${b} * 2]`, /“\* 2”/],
    [`var lift = ${a}\nvar path = [${b}, ${c}, ${a}]`, /“var path = \[”/],
    [`${a}\n${b}\n60,0,40`, /“60,0,40”/],
    ["[n/a,n/a,n/a],\n[0,0,3],\n[30,0,2]", /n\/a/],
    ["[Vector2(0, 0), Vector2(30, 10)]", /point 1.*three numbers.*has 2/],
    ['[{"x":0,"y":0,"z":0},{"x":9,"y":0,"z":0},{"x":30,', /not plain numbers/],
    ['[{"x":0,"y":0},{"x":30,"y":10}]', /“x,y” have no z/],
    ['[{"x":null,"y":null,"z":null},{"x":0,"y":0,"z":0},{"x":30,"y":0,"z":0}]', /point 1.*“null”/],
    ['[{"x":0,"y":0,"z":0},{"x":30,"y":0}]', /point 2/],
    ["[[0,0,0],[],[30,0,0]]", /point 2: it is empty/],
    ['{"left":[[0,0,0],[9,0,0]],"right":[[0,5,0],[9,5,0]]}', /several lists, “left, right”/],
    ["X (m),Y (m),Z (m)\n0,0,3\n30,o,3", /point 2.*“o” is not a number/],
    [`${a},\n`.repeat(20000), /too long/],
  ];
  for (const [text, message] of mistakes)
    assert.match(read(text).problem ?? "read", message, text.slice(0, 99));
});

test("widths, gates and rocks are read from code too", () => {
  const course = JSON.stringify({
    widths: [12, 8],
    gates: [{ width: 4, side: -0.3, distance: 20 }],
  });
  const ways = [
    ["widths", "12;8", course],
    ["gates", "20,-0.3,4", course],
    ["widths", "12;8", "[12,8]"],
    ["widths", "12;8;6", "int[] widths = { 12, 8,\n 6 };"],
    ["widths", "12.5;8", "var widths := PackedFloat32Array([12.5, 8.0])"],
    ["rocks", "30,0.4,1;50,0,2", "{ new Rock(30f, 0.4f, 1f), new Rock(50f, 0f, 2f) }"],
    ["gates", "20,0.3,4", "Vector3(20, 0.3, 4)"],
  ];
  for (const [list, value, text] of ways) assert.equal(read(text, list).value, value, text);
  assert.deepEqual(read(course, "gates").unused, ["widths"]);
});

test("an edit keeps most of a course's places, and other points do not", () => {
  const course = "0,0,3;30,0,3;60,15,0;90,15,0";
  assert.ok(isEditOf(course, "0,0,3;30,5,3;60,15,0;90,15,0;120,0,0"));
  assert.ok(isEditOf(course, "0,0,9;30,0,8;60,15,7;90,15,6"));
  assert.ok(isEditOf("0,0,0;40,0,0", "0,0,0;50,0,0"));
  assert.ok(!isEditOf(course, "0,0,3;99,0,0"));
  assert.ok(!isEditOf("0,0,6;0,40,5;-20,80,3;-20,120,1", "0,0,6;0,40,5;50,90,3;120,100,0"));
  assert.ok(!isEditOf("0,0,3;40,0,2", "0,0,3;0,90,0"));
  assert.ok(!isEditOf(course, "0,0,3;40,0,2;80,20,1;120,0,0"));
});

test("a Curve3D as Godot saves it gives its points, and not their handles", () => {
  const cells = Y_UP.map((point) => `0, 0, 0, 0, 0, 0, ${point.join(", ")}`).join(", ");
  const text = `_data = {\n"points": PackedVector3Array(${cells}),\n"tilts": PackedFloat32Array(0, 0, 0)\n}`;
  assert.equal(read(text).value, Y_UP.join(";"));
});
