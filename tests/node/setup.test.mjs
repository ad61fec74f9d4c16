// The set-up's choices, on made-up machines: PATH holds only mocks and a few basic programs.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { writeNotices } from "../../scripts/site/notices.mjs";
import { root, run, scratch } from "./source.mjs";

const BASICS = "bash cat chmod dirname env ln mkdir rm tail".split(" ");
const basics = run("bash", ["-c", `type -P ${BASICS.join(" ")}`]).match(/.+/g);

function write(file, text) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text, { mode: 0o755 });
}

/** For mocks that install: `make FILE OUTPUT` writes a program that prints that. */
const MAKE = `make() { mkdir -p "$(dirname "$1")"; printf '#!/bin/sh\\necho %s\\n' "$2" >"$1"; chmod +x "$1"; }`;

/** Each mock is a name and its lines of bash. What they were asked to install is in `installs`. */
function machine(mocks) {
  const home = fs.mkdtempSync(path.join(scratch, "machine "));
  const [bin, cache, log] = ["bin", "cache", "log"].map((name) => path.join(home, name));
  write(log, "");
  for (const [name, lines] of Object.entries({ sudo: '"$@"', dpkg: "", ...mocks }))
    write(`${bin}/${name}`, `#!${basics[0]}\n${MAKE}\necho "${name} $*" >>"${log}"\n${lines}\n`);
  for (const program of basics) fs.symlinkSync(program, `${bin}/${path.basename(program)}`);
  const sources = ["site", "browsers", "checkers"].map((f) => `. "${root}/scripts/setup/${f}.sh"`);
  return {
    bin,
    cache,
    installs: () =>
      fs.readFileSync(log, "utf8").match(/^(apt-get install|micromamba create|git clone)/gm) ?? [],
    bash: (lines, env) =>
      spawnSync(basics[0], ["-c", [...sources, lines].join("\n")], {
        env: { PATH: bin, HOME: home, LEEWAY_CACHE: cache, ...env },
        stdio: ["ignore", "pipe", "pipe"],
        encoding: "utf8",
      }),
  };
}

function printed({ status, stdout, stderr }) {
  assert.equal(status, 0, stderr);
  return stdout.trim();
}

const llvm = (version) => `echo "Ubuntu LLVM version ${version}.0.6"`;
const BROKEN = "exit 1";
const BROKEN_CONDA = 'mkdir -p "$4/bin"; echo "no such package"; exit 1';
const APT = `[[ $1 == update ]] || make "$PATH/\${!#}" "version 14.0.6"`;
const CONDA = `for package in "\${@:8}"; do
  case $package in
    clang-tools=14) make "$4/bin/clang-tidy" "version 14.0.6" ;;
    emscripten=*) make "$4/bin/emcc" "conda 4.0.9" ;;
    *) make "$4/bin/$package" "$package" ;;
  esac
done`;
const EMSDK = `make "\${!#}/emsdk" ""; make "\${!#}/upstream/emscripten/emcc" "emsdk 4.0.9"`;

test("the linters are LLVM 14's, whatever the machine has: from PATH, else apt, else conda", () => {
  const installers = { "apt-get": APT, micromamba: CONDA };
  const cases = [
    [{ "clang-tidy": llvm(14) }, "bin/clang-tidy", []],
    [{ "clang-tidy-14": llvm(14) }, "bin/clang-tidy-14", []],
    [{}, "bin/clang-tidy-14", ["apt-get install"]],
    [{ "apt-get": BROKEN }, "cache/llvm/bin/clang-tidy", ["apt-get install", "micromamba create"]],
  ];
  for (const [mocks, expected, installs] of cases) {
    const { bash, bin, ...it } = machine({ "clang-tidy": llvm(18), ...installers, ...mocks });
    for (const time of ["first", "second"]) {
      assert.equal(printed(bash("need_llvm clang-tidy")), path.join(bin, "..", expected));
      assert.deepEqual(it.installs(), installs, `the ${time} time`);
    }
  }
  const { status, stderr } = machine({ "clang-tidy": llvm(18) }).bash("need_llvm clang-tidy");
  assert.equal(status, 1);
  assert.match(stderr, /clang-tidy 14 is needed/);
});

test("Emscripten is PATH's, else conda's, else emsdk's, and the choice stays", () => {
  const installers = { micromamba: CONDA, git: EMSDK, python3: "", xz: "" };
  const noBinaryen = `[[ $8 == binaryen* ]] && exit 1\n${CONDA}`;
  const [conda, git] = ["micromamba create", "git clone"];
  const cases = [
    [{ emcc: "echo path 4.0.9" }, "path", []],
    [{ emcc: "echo path 3.1.6" }, "conda", [conda, conda]],
    [{ micromamba: BROKEN_CONDA }, "emsdk", [conda, git]],
    [{ micromamba: noBinaryen }, "emsdk", [conda, conda, git]],
  ];
  for (const [mocks, expected, installs] of cases) {
    const it = machine({ ...installers, ...mocks });
    for (const time of ["first", "second"]) {
      assert.equal(printed(it.bash("setup_emscripten; with_emscripten emcc")), `${expected} 4.0.9`);
      assert.deepEqual(it.installs(), installs, `the ${time} time`);
    }
  }
  const neither = machine({ ...installers, micromamba: BROKEN_CONDA, git: BROKEN });
  const { status, stderr } = neither.bash("setup_emscripten");
  assert.equal(status, 1);
  assert.match(stderr, /no such package.*could not download emsdk/s);
});

test("Hugo is PATH's, else conda's, else skipped", () => {
  const show = `setup_hugo; bash -c 'echo "\${LEEWAY_HUGO-unset}"'`;
  const has = machine({ hugo: "", micromamba: CONDA });
  assert.equal(printed(has.bash(show)), `${has.bin}/hugo`);
  const gets = machine({ micromamba: CONDA });
  assert.equal(printed(gets.bash(show)), `${gets.cache}/hugo/bin/hugo`);
  for (const mocks of [{}, { micromamba: BROKEN_CONDA }]) {
    const lacks = machine(mocks);
    const result = lacks.bash(show);
    assert.equal(printed(result), "");
    assert.match(result.stderr, /Hugo .* SKIPPED/);
    assert.ok(!fs.existsSync(`${lacks.cache}/hugo/.leeway-done`));
  }
});

test("the browsers get a home of the user's own, as Firefox demands of root", () => {
  const { bash, bin } = machine({ chromium: "" });
  let theirs = "/";
  if (process.getuid() === 0) {
    theirs = fs.mkdtempSync(path.join(scratch, "runner "));
    fs.chownSync(theirs, 1001, 1001);
  }
  const show = `setup_browsers; bash -c 'echo "$HOME$XDG_RUNTIME_DIR$XAUTHORITY"'`;
  const home = printed(bash(show, { HOME: theirs, XDG_RUNTIME_DIR: theirs, XAUTHORITY: theirs }));
  assert.equal(fs.statSync(home).uid, process.getuid());
  assert.equal(printed(bash(show)), path.dirname(bin));
});

test("the notices find Emscripten's licence in its own layout and in Homebrew's", () => {
  const keg = fs.mkdtempSync(path.join(scratch, "keg "));
  const folders = { chipmunk: keg, sdl2: keg, emscripten: `${keg}/libexec` };
  write(`${keg}/LICENSE.txt`, "two\r\nlines");
  write(`${keg}/libexec/system/lib/libc/musl/COPYRIGHT`, "musl");
  assert.throws(() => writeNotices(folders), /Emscripten's licence is not at/);
  write(`${keg}/LICENSE`, "above");
  assert.match(writeNotices(folders), /Emscripten's runtime\n=+\n\nabove/);
  write(`${keg}/libexec/LICENSE`, "inside");
  assert.match(writeNotices(folders), /Emscripten's runtime\n=+\n\ninside/);
  assert.doesNotMatch(writeNotices(folders), /\r/);
});
