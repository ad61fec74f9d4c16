// What the Node tests share: modules of web/ as they are built, git, and a C compiler.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { bundle, root } from "../../scripts/site/bundle.mjs";

export { root };
export const sheets = JSON.parse(fs.readFileSync(path.join(root, "build/wasm/sheets.json")));

export async function importWeb(file) {
  const code = await bundle(`web/${file}`, { format: "esm" });
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

/** A folder outside the checkout, with a space in its name, that goes when the tests end. */
export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "leeway test "));
after(() => fs.rmSync(scratch, { recursive: true, force: true }));

export function run(command, args, options = {}) {
  return execFileSync(command, args, { encoding: "utf8", stdio: "pipe", ...options });
}

/** The checkout as a git repository of its own, with what is not yet committed. Gives its URL. */
export function repository() {
  const folder = path.join(scratch, "repository");
  const filter = (file) => !/^(\.git|build|dist)$|node_modules$/.test(path.relative(root, file));
  fs.cpSync(root, folder, { recursive: true, filter });
  const git = (...args) => run("git", args, { cwd: folder });
  git("init", "--initial-branch=main");
  git("add", ".");
  git(
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "--no-gpg-sign",
    "-m.",
  );
  return pathToFileURL(folder).href;
}

const native = path.join(root, "build/native");
const cache = fs.readFileSync(path.join(native, "CMakeCache.txt"), "utf8");
/** The folder of Chipmunk's source. */
export const chipmunk = /^FETCHCONTENT_SOURCE_DIR_CHIPMUNK:\w+=(.*)$/m.exec(cache)[1];

/** Compiles C against the native build, warnings as errors, runs it and returns its numbers. */
export function runC(source, args = []) {
  const program = path.join(scratch, "program");
  const libraries = "leeway_scenes leeway_sim leeway_draw leeway leeway_chipmunk m".split(" ");
  fs.writeFileSync(`${program}.c`, source);
  run("cc", [
    ..."-std=c17 -Wall -Wextra -Wpedantic -Werror -fsanitize=address,undefined".split(" "),
    ...[`-I${root}/src`, "-isystem", `${chipmunk}/include`, `${program}.c`, "-o", program],
    ...[`-L${native}`, ...libraries.map((name) => `-l${name}`)],
  ]);
  return run(program, args.map(String), { env: { ASAN_OPTIONS: "detect_leaks=0" } })
    .trim()
    .split(/\s+/)
    .map(Number);
}
