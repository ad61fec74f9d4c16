// Joins the library's core into one header, in the manner of sokol: its public headers, and then all
// of its source for the one file that defines LEEWAY_IMPLEMENTATION. No line of either is changed,
// but for the includes between them, which go.
//
// Usage: node scripts/site/header.mjs > leeway_core.h

import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const CORE = path.join(root, "src/leeway/core");
const INCLUDE = /^#include "(?!leeway_core\.h)(.*)"$/;

/** A file's lines, after those of each file that it includes and that has not been seen.
 * @type {(file: string, seen: Set<string>, folder?: string) => string[]} */
function joined(file, seen, folder = CORE) {
  if (seen.has(file)) return [];
  seen.add(file);
  const lines = fs.readFileSync(file, "utf8").split("\n");
  const before = lines.flatMap((line) => {
    const included = INCLUDE.exec(line)?.[1];
    return included ? joined(path.join(path.dirname(file), included), seen, folder) : [];
  });
  const title = `// ======== ${path.relative(folder, file).replaceAll(path.sep, "/")} ========`;
  return [...before, title, ...lines.filter((line) => !INCLUDE.test(line))];
}

/** @type {(text: string, pattern: RegExp) => string[]} */
const allOf = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1] ?? "");

/** The macros, and the other names, that the source declares at file scope without our prefix.
 * @type {(source: string) => [string[], string[]]} */
function privateNames(source) {
  const others = [
    /^(?:static|ALWAYS_INLINE)\b[^(=;]*?(\w+)(?:\(|\[| =)/gm,
    /^typedef \w+ (\w+);/gm,
    /^\} (\w+);/gm,
    /^enum \{ (.*) \};/gm,
  ].flatMap((pattern) =>
    allOf(source, pattern).flatMap((names) => allOf(names, /([A-Za-z_]\w*)/g)),
  );
  /** @type {(names: string[]) => string[]} */
  const bare = (names) => [...new Set(names)].filter((name) => !/^(lw_|LW_|LEEWAY_)/.test(name));
  return [bare(allOf(source, /^#define (\w+)/gm)), bare(others)];
}

/** Keeps the source's own names from meeting those of the file that includes it.
 * @type {(source: string) => string} */
function hidden(source) {
  const [macros, others] = privateNames(source);
  const all = [...macros, ...others];
  const system = new Set(source.match(/^#include <.*>$/gm));
  return [
    ...system,
    "\n// The names that follow are private, so yours are put aside until the end.",
    ...all.map((name) => `#pragma push_macro("${name}")\n#undef ${name}`),
    ...others.map((name) => `#define ${name} lw_own_${name}`),
    "#ifdef __GNUC__\n#pragma GCC diagnostic push",
    '#pragma GCC diagnostic ignored "-Wmissing-field-initializers"',
    '#pragma GCC diagnostic ignored "-Wshadow"\n#endif\n',
    source,
    "#ifdef __GNUC__\n#pragma GCC diagnostic pop\n#endif",
    ...all.map((name) => `#undef ${name}\n#pragma pop_macro("${name}")`),
  ].join("\n");
}

/** @returns {string} */
export function coreHeader() {
  /** @type {Set<string>} */
  const seen = new Set();
  const declarations = joined(path.join(CORE, "core.h"), seen).join("\n");
  const files = fs.readdirSync(CORE, { recursive: true }).map(String);
  const sources = files.filter((file) => file.endsWith(".c")).sort();
  const source = sources.flatMap((file) => joined(path.join(CORE, file), seen)).join("\n");
  const licence = fs.readFileSync(path.join(root, "LICENSE"), "utf8").trim();
  return `// leeway_core.h: Leeway's laws as one header. It is C99 and C++11, and needs only libm.
//
// Include it wherever you need it. In one of those files, and before the include, write
//
//     #define LEEWAY_IMPLEMENTATION
//
// To start reading, search for "core.h ====" and then for "body.h ====".
//
${licence.replace(/^/gm, "// ").replace(/ +$/gm, "")}

${declarations}
#if defined(LEEWAY_IMPLEMENTATION) && !defined(LEEWAY_IMPLEMENTED)
#define LEEWAY_IMPLEMENTED
${hidden(source)}
#endif
`;
}

/** A header of src/ports/, with those that it includes but for the core.
 * @type {(file: string) => string} */
export const joinedHeader = (file) =>
  joined(file, new Set(), path.join(root, "src/ports")).join("\n");

if (process.argv[1] === fileURLToPath(import.meta.url)) process.stdout.write(coreHeader());
