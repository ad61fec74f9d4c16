// The npm package, installed and run from outside the checkout.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { siteFiles } from "../../../scripts/site/server.mjs";
import { pageSource } from "../ports/page.mjs";
import { repository, root, run, scratch } from "../source.mjs";

const site = siteFiles(`${root}/dist`);
const folder = (name) => fs.mkdtempSync(path.join(scratch, `${name} `));

/** Installs into a new blog, and gives the command. */
function install(what) {
  const blog = folder("blog");
  fs.writeFileSync(`${blog}/package.json`, "{}");
  run("npm", ["install", "--no-audit", "--no-fund", what], { cwd: blog });
  const installed = fs.readdirSync(`${blog}/node_modules`).filter((name) => name[0] !== ".");
  assert.deepEqual(installed, ["leeway"]);
  return `${blog}/node_modules/.bin/leeway`;
}

const [packed] = JSON.parse(run("npm", ["pack", root, "--json"], { cwd: scratch }));
const tarball = path.join(scratch, packed.filename);
const leeway = install(tarball);
const command = (...args) => spawnSync(leeway, args, { encoding: "utf8", cwd: scratch });

/** Starts the command, and gives the address that it prints. */
async function start(t, program, ...args) {
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => child.kill());
  const [printed] = await Promise.race([once(child.stdout, "data"), once(child, "exit")]);
  return new URL(/http:\S+/.exec(`${printed}`)[0]);
}

/** With the path just as it is written: fetch would tidy it. */
async function statusOf({ hostname, port }, target) {
  const [response] = await once(http.get({ hostname, port, path: target }), "response");
  return response.resume().statusCode;
}

function assertCopied(to) {
  for (const name of site)
    assert.ok(fs.readFileSync(`${to}/${name}`).equals(fs.readFileSync(`${root}/dist/${name}`)));
}

test("the tarball holds the site and the command, and little else", (t) => {
  const scripts = ["copy", "leeway", "server"].map((name) => `scripts/site/${name}.mjs`);
  assert.deepEqual(
    packed.files.map((file) => file.path).sort(),
    ["LICENSE", "README.md", "package.json", ...scripts, ...site.map((f) => `dist/${f}`)].sort(),
  );
  t.diagnostic(`${packed.size} bytes`);
  assert.ok(packed.size < 2900000); // docs/performance.md says what is in it
});

// ---- leeway/physics ----

const game = path.resolve(leeway, "../../..");

function runInGame(name, source) {
  fs.writeFileSync(path.join(game, name), source);
  return JSON.parse(run(process.execPath, [name], { cwd: game }));
}

test("leeway/physics is one module of at most 13 KB gzip, with no imports", (t) => {
  const module = fs.readFileSync(`${game}/node_modules/leeway/dist/leeway-physics.js`, "utf8");
  const size = gzipSync(module, { level: 9 }).length;
  t.diagnostic(`${size} bytes`);
  assert.ok(size <= 13000, `${size} bytes`);
  assert.doesNotMatch(module, /\b(import|require|window|document)\b/);
});

test("a game imports leeway/physics, and its boat slows as the closed form says", () => {
  const [names, end] = runInGame(
    "game.mjs",
    `import * as physics from "leeway/physics";
    const keels = [{ linear: 400 }];
    const boat = new physics.Boat({ mass: 100, moment: 120, damping: 0.5, keels });
    let velocity = { x: 2, y: 3, spin: 0 };
    for (let i = 0; i < 60; i++) velocity = boat.solve({ angle: 0, velocity }, 1 / 60).end;
    console.log(JSON.stringify([Object.keys(physics), velocity]));`,
  );
  assert.ok(Math.abs(end.x - 2 * Math.exp(-0.5)) < 1e-9, `${end.x}`);
  assert.ok(Math.abs(end.y - 3 * Math.exp(-4.5)) < 1e-9, `${end.y}`);
  assert.deepEqual(names, ["Boat", "Floater", "Helmsman", "Oars"]);
});

test("the manual's example runs, and its boat is a little slower in a turn than straight", () => {
  const manual = fs.readFileSync(`${root}/docs/engines.md`, "utf8");
  fs.writeFileSync(`${game}/manual.mjs`, /```js\n(.*?)```/s.exec(manual)[1]);
  const speed = Number(/[\d.]+/.exec(run(process.execPath, ["manual.mjs"], { cwd: game })));
  const straight = (Math.sqrt(30 ** 2 + 4 * 20 * 300) - 30) / 40; // 300 (1 - u / 10) = 20 u^2
  assert.ok(speed > 0.8 * straight && speed < straight, `${speed}`);
});

test("its types need no DOM, take a right program and refuse a wrong one", () => {
  fs.writeFileSync(
    `${game}/game.mts`,
    `import { Boat, Floater, Helmsman, type Motion, Oars } from "leeway/physics";
    const boat = new Boat({ motor: { thrust: 500 } });
    export const next: Motion = boat.step({ angle: 0, velocity: { x: 1, y: 0, spin: 0 } }, 0.01);
    boat.oars = new Oars({ rate: 30 });
    export const arrived: boolean = new Helmsman(boat).arrived;
    export const wet: number = new Floater([{ x: 0, y: 0, radius: 1 }], { density: 0.5 }).wet;
    // @ts-expect-error
    boat.helm = "left";
    // @ts-expect-error
    new Boat({ motor: { thrsut: 500 } });`,
  );
  for (const module of ["nodenext", "preserve"]) {
    const options = ["--strict", "--noEmit", "--lib", "es2022", "--module", module, "game.mts"];
    const { status, stdout } = spawnSync(`${root}/node_modules/.bin/tsc`, options, { cwd: game });
    assert.equal(status, 0, `${stdout}`);
  }
});

// ---- leeway/matter and the other engines' ----

const ENGINES = ["matter", "phaser", "planck", "rapier"];

test("each engine's module has no imports, and its tunings load in the game", () => {
  for (const engine of ENGINES) {
    const module = fs.readFileSync(
      `${game}/node_modules/leeway/dist/engines/leeway-${engine}.js`,
      "utf8",
    );
    assert.doesNotMatch(module, /^import |\brequire\(/m);
    assert.match(module, /Permission is hereby granted/);
    const imports = ["harbour", "sail", "tank", "oars", "arrows"].map((scene) => {
      const text = pageSource(scene, engine).text.replace(/"\.\/leeway-(\w+)\.js"/, '"leeway/$1"');
      fs.writeFileSync(`${game}/${engine}-${scene}.mjs`, text);
      return `...(await import("./${engine}-${scene}.mjs"))`;
    });
    assert.deepEqual(
      runInGame("all.mjs", `console.log(JSON.stringify(Object.keys({ ${imports} })))`),
      ["addBoat", "addSailboat", "addFloater", "addWater", "outline", "addRowboat", "addArrow"],
    );
  }
});

test("the tunings pass the type checker with each engine's own types, which refuses a wrong game", () => {
  const paths = {};
  for (const name of ["planck", "@dimforge/rapier2d-compat"])
    paths[name] = [`${root}/tests/node_modules/${name}`];
  paths["matter-js"] = [`${root}/tests/node_modules/@types/matter-js`];
  paths.phaser = [`${root}/tests/node_modules/phaser3/types/phaser.d.ts`];
  const uses = {
    matter: ["matter-js", "world: E.Engine, body: E.Body", "world, body"],
    phaser: ["phaser", "world: E.Scene, body: E.Physics.Matter.Sprite", "body"],
    planck: ["planck", "world: E.World, body: E.Body", "body"],
    rapier: ["@dimforge/rapier2d-compat", "world: E.World, body: E.RigidBody", "world, body"],
  };
  for (const [engine, [name, parameters, given]] of Object.entries(uses))
    fs.writeFileSync(
      `${game}/${engine}-game.mts`,
      `import type * as E from "${name}";
      import { addBoat } from "./${engine}-harbour.mjs";
      import { addFloater, addWater } from "./${engine}-tank.mjs";
      export function play(${parameters}): [boolean, number] {
        const boat = addBoat(${given}, { bow: "up", topSpeed: 3 });
        boat.goTo({ x: 1, y: 2 });
        // @ts-expect-error
        boat.bow = "north";
        // @ts-expect-error
        addBoat(${given}, { topSped: 3 });
        const water = addWater(world, { level: 0, onSplash: ({ point }) => point.x });
        addFloater(${given}, { densityFromBody: true }).density = 0.9;
        return [boat.arrived, addFloater(${given}, water, { density: 0.5 }).wet];
      }`,
    );
  const compilerOptions = {
    strict: true,
    noEmit: true,
    checkJs: true,
    skipLibCheck: true,
    module: "preserve",
    paths,
  };
  const include = ENGINES.map((engine) => `${engine}-*`);
  fs.mkdirSync(`${game}/checked`);
  fs.writeFileSync(
    `${game}/checked/tsconfig.json`,
    JSON.stringify({ compilerOptions, include: include.map((each) => `../${each}`) }),
  );
  const { status, stdout } = spawnSync(`${root}/node_modules/.bin/tsc`, ["--project", "checked"], {
    cwd: game,
  });
  assert.equal(status, 0, `${stdout}`);
});

test("every file of the package can still be resolved by its path", () => {
  const files = packed.files.map((file) => file.path);
  const bare = { "dist/embed": ".js", "dist/leeway": ".js", package: ".json" };
  const found = runInGame(
    "resolve.cjs",
    `const paths = ${JSON.stringify([...files, ...Object.keys(bare)])};
    console.log(JSON.stringify(paths.map((path) => require.resolve("leeway/" + path))));`,
  );
  assert.deepEqual(
    found.map((file) => path.relative(fs.realpathSync(`${game}/node_modules/leeway`), file)),
    [...files, ...Object.entries(bare).map((pair) => pair.join(""))],
  );
});

// ---- The command ----

test("it serves the site on loopback, and nothing outside it", async (t) => {
  const address = await start(t, leeway, "--port", "0");
  assert.equal(address.hostname, "127.0.0.1");
  await assert.rejects(
    fetch(`http://127.0.0.2:${address.port}/`, { signal: AbortSignal.timeout(5000) }),
  );
  assert.match(await (await fetch(`${address}?k=1`)).text(), /<canvas/);
  const wasm = await fetch(`${address}leeway.wasm`);
  assert.equal(wasm.headers.get("Content-Type"), "application/wasm");
  assert.ok(WebAssembly.validate(await wasm.arrayBuffer()));
  for (const up of ["/../", "/%2e%2e/", "/..%2f", "/..\\", "//../", "/", "/%00"])
    assert.equal(await statusOf(address, `${up}package.json`), 404, up);
  assert.match(command("--port", address.port).stderr, /port \d+ is in use/);
});

test("it copies the site, updates its own copy, and overwrites nothing else", () => {
  const to = path.join(folder("static"), "demos/leeway");
  assert.match(command("copy", to).stdout, /<leeway-demo>/);
  assertCopied(to);

  // As an earlier release would have left it, beside a file of the blog's.
  const checksum = createHash("sha256").update("old").digest("hex");
  fs.writeFileSync(`${to}/embed.js`, "old");
  fs.appendFileSync(`${to}/leeway-files.sha256`, `${checksum}  embed.js\n`);
  fs.writeFileSync(`${to}/notes.txt`, "mine");
  assert.equal(command("copy", to).status, 0);
  assertCopied(to);
  assert.equal(fs.readFileSync(`${to}/notes.txt`, "utf8"), "mine");

  const blog = folder("home");
  fs.writeFileSync(`${blog}/index.html`, "mine");
  assert.match(command("copy", blog).stderr, /has its own index\.html; nothing was copied/);
  assert.deepEqual(fs.readdirSync(blog), ["index.html"]);
  assert.equal(fs.readFileSync(`${blog}/index.html`, "utf8"), "mine");
  assert.equal(command("copy", blog, "--force").status, 0);
  assertCopied(blog);
});

test("a mistake gets one line that names it", () => {
  const mistakes = [
    [["sevre"], /unknown command 'sevre'/],
    [["--prot", "1"], /'--prot'/],
    [["--port", "eighty"], /'eighty'/],
    [["--port"], /--port/],
    [["serve", "public"], /takes no folder/],
    [["copy"], /takes one folder/],
    [["copy", "a", "--port", "1"], /takes no --port/],
    [["copy", tarball], /is a file/],
  ];
  for (const [args, message] of mistakes) {
    const { status, stderr } = command(...args);
    assert.equal(status, 1);
    assert.match(stderr, /^leeway: .*\n$/);
    assert.match(stderr, message);
  }
  assert.match(command("--help").stdout, /leeway copy FOLDER/);
  assert.equal(command("--version").stdout.trim(), packed.version);
});

test("from a git URL, `prepare` builds the site", async (t) => {
  const address = await start(t, install(`git+${repository()}`), "serve", "--port=0");
  for (const name of site) assert.equal(await statusOf(address, `/${name}`), 200, name);
  assert.ok(WebAssembly.validate(await (await fetch(`${address}leeway.wasm`)).arrayBuffer()));
});
