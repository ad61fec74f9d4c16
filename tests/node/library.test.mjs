// The library, installed and used from outside the checkout: each way builds docs/examples/motorboat.c.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { PRINTED } from "./printed.mjs";
import { chipmunk, repository, root, run, scratch } from "./source.mjs";

const example = path.join(root, "docs/examples/motorboat.c");
const url = repository();
const skip = !fs.existsSync("/usr/include/chipmunk") && "SKIPPED: Chipmunk is not installed";
const OWN = ["-DLEEWAY_OWN_CHIPMUNK=ON", `-DFETCHCONTENT_SOURCE_DIR_CHIPMUNK=${chipmunk}`];
const FETCH = `include(FetchContent)
  FetchContent_Declare(leeway GIT_REPOSITORY "${url}" GIT_TAG main)
  FetchContent_MakeAvailable(leeway)`;

const expected = PRINTED.motorboat;

/** Debian's Chipmunk is a debug build, which first prints a banner. */
const assertRuns = (program) => assert.equal(run(program, []).split("\n").at(-2), expected);

/** Configures and builds, and gives the build's folder. */
function build(source, options) {
  const folder = fs.mkdtempSync(path.join(scratch, "build "));
  run("cmake", ["-S", source, "-B", folder, "-G", "Ninja", ...options]);
  run("cmake", ["--build", folder]);
  assert.doesNotMatch(fs.readFileSync(`${folder}/build.ninja`, "utf8"), /sdl2|emcc|\.mjs|scenes/i);
  return folder;
}

/** Builds and runs a game that gets leeway::leeway by these lines of CMake. */
function game(lines, options = []) {
  const source = fs.mkdtempSync(path.join(scratch, "game "));
  fs.writeFileSync(
    `${source}/CMakeLists.txt`,
    `cmake_minimum_required(VERSION 3.21)
    project(game C)
    ${lines}
    add_executable(game "${example}")
    add_library(plugin SHARED "${example}")
    target_link_libraries(game PRIVATE leeway::leeway)
    target_link_libraries(plugin PRIVATE leeway::leeway)`,
  );
  const folder = build(source, options);
  assertRuns(`${folder}/game`);
  return folder;
}

function installAndUse(options) {
  const folder = build(root, ["-DCMAKE_INSTALL_LIBDIR=lib", ...options]);
  const first = fs.mkdtempSync(path.join(scratch, "prefix "));
  run("cmake", ["--install", folder, "--prefix", first]);
  const prefix = `${first} moved`;
  fs.renameSync(first, prefix);
  fs.rmSync(folder, { recursive: true });
  game("find_package(leeway 0.1 REQUIRED)", [`-DCMAKE_PREFIX_PATH=${prefix}`]);

  const env = { ...process.env, PKG_CONFIG_PATH: `${prefix}/lib/pkgconfig` };
  const flags = (...which) =>
    run("pkg-config", [...which, "leeway"], { env })
      .match(/(\\.|\S)+/g)
      .map((word) => word.replace(/\\(.)/g, "$1"));
  const program = path.join(prefix, "example");
  run("cc", [example, "-o", program, ...flags("--cflags", "--libs")]);
  assertRuns(program);
  run("c++", ["-x", "c++", example, "-x", "none", "-o", program, ...flags("--cflags", "--libs")]);
  assertRuns(program);

  const strict = "-Wall -Wextra -Wpedantic -Werror -fsyntax-only".split(" ");
  for (const language of ["c -std=c99", "c -std=c17", "c++ -std=c++11", "c++ -std=c++20"])
    run("cc", ["-x", ...language.split(" "), ...strict, ...flags("--cflags"), "-"], {
      input: "#include <leeway/leeway.h>\n",
    });
  return prefix;
}

const ownChipmunks = (folder) =>
  fs.readdirSync(folder, { recursive: true }).filter((f) => f.endsWith("libleeway_chipmunk.a"));

test("the README shows the example, and what it prints", () => {
  const readme = fs.readFileSync(`${root}/README.md`, "utf8");
  assert.ok(readme.includes(`\`\`\`c\n${fs.readFileSync(example, "utf8")}\`\`\``));
  assert.ok(readme.includes(expected), expected);
});

test("installed on the machine's Chipmunk: find_package, pkg-config, C and C++", { skip }, () => {
  assert.deepEqual(ownChipmunks(installAndUse([])), []);
});

test("installed with its own Chipmunk, and exporting only lw_ names", () => {
  const prefix = installAndUse(OWN);
  assert.deepEqual(fs.readdirSync(`${prefix}/include`), ["leeway"]);
  const symbols = run("nm", ["-gP", `${prefix}/lib/libleeway.a`]).match(/^\S+(?= [TDBR] )/gm);
  assert.ok(symbols.length > 30);
  for (const name of symbols) assert.match(name, /^_?lw_/);
});

test("FetchContent from a git URL, on the machine's Chipmunk", { skip }, () => {
  assert.deepEqual(ownChipmunks(game(FETCH)), []);
});

test("FetchContent from a git URL, on the game's own Chipmunk target", () => {
  const folder = game(`file(GLOB sources "${chipmunk}/src/*.c")
    list(FILTER sources EXCLUDE REGEX cpHastySpace)
    add_library(chipmunk STATIC \${sources})
    set_target_properties(chipmunk PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_definitions(chipmunk PRIVATE NDEBUG)
    target_include_directories(chipmunk PUBLIC "${chipmunk}/include")
    ${FETCH}`);
  assert.deepEqual(ownChipmunks(folder), []);
  assert.match(run("nm", [`${folder}/game`]), / T _?cpSpaceStep$/m);
});

test("FetchContent from a git URL, with its own Chipmunk", () => {
  assert.equal(ownChipmunks(game(FETCH, OWN)).length, 1);
});

test("CMake, npm and the header agree on the version", () => {
  const text = (file) => fs.readFileSync(path.join(root, file), "utf8");
  const version = /project\(leeway VERSION (\S+)/.exec(text("CMakeLists.txt"))[1];
  const [major, minor, patch] = version.split(".").map(Number);
  const number = Number(/#define LW_VERSION (\d+)/.exec(text("src/leeway/core/maths/basics.h"))[1]);
  assert.equal(number, 10000 * major + 100 * minor + patch);
  for (const file of ["package.json", "package-lock.json"])
    assert.equal(JSON.parse(text(file)).version, version, file);
});

/** A game that fails unless infinite masses and NaN are still told from other numbers. */
const WARY = `#include <leeway/leeway.h>
  #include <string.h>
  int main(void) {
    cpSpace *space = cpSpaceNew();
    cpBody *body = cpSpaceAddBody(space, cpBodyNew(100, 120));
    lw_boat boat;
    lw_boat_def def = lw_default_boat_def();
    def.keels[0].linear = 100;
    if (lw_boat_init(&boat, body, &def) != LW_OK) return 1;
    cpBodySetVelocity(body, cpv(0, 1));
    for (int i = 0; i < 60; i++) {
      if (lw_boat_step(&boat, 1.0f / 60) != LW_OK) return 2;
      cpSpaceStep(space, 1.0f / 60);
    }
    if (fabs(cpBodyGetVelocity(body).y - exp(-1)) > 1e-4) return 3;
    lw_oars oars;
    lw_oars_def rig = lw_default_oars_def();
    if (lw_oars_init(&oars, cpBodyNewKinematic(), &rig) != LW_ERROR_BODY) return 4;
    memset(&boat.current, 0xff, sizeof boat.current);
    return lw_boat_step(&boat, 1.0f / 60) == LW_ERROR_CURRENT ? 0 : 5;
  }`;

/** Builds and runs that game, with these lines of CMake before Leeway is added and after it. */
function waryGame(before, after = "") {
  const source = fs.mkdtempSync(path.join(scratch, "wary "));
  fs.writeFileSync(`${source}/game.c`, WARY);
  fs.writeFileSync(
    `${source}/CMakeLists.txt`,
    `cmake_minimum_required(VERSION 3.21)
    project(game C)
    ${before}
    add_subdirectory("${root}" leeway)
    add_executable(game game.c)
    target_link_libraries(game PRIVATE leeway::leeway)
    ${after}`,
  );
  run(`${build(source, OWN)}/game`, []);
}

test("floats work if both sides use them, and the linker names a mismatch", () => {
  waryGame("add_compile_definitions(CP_USE_DOUBLES=0)");
  assert.throws(
    () => waryGame("", "target_compile_definitions(game PRIVATE CP_USE_DOUBLES=0)"),
    (error) => /lw_boat_init_with_CP_USE_DOUBLES_0/.test(error.stdout),
  );
});

test("-ffast-math works through CMake, and a build by hand is told what to add", () => {
  waryGame("add_compile_options(-O1 -ffast-math)");
  const compile = (...flags) =>
    run("cc", [
      ...flags,
      "-fsyntax-only",
      `-I${chipmunk}/include`,
      `${root}/src/leeway/chipmunk/oars.c`,
    ]);
  assert.throws(() => compile("-ffast-math"), /add -fno-finite-math-only/);
  compile("-ffast-math", "-fno-finite-math-only");
});
