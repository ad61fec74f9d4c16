// Gathers the code that the page offers, as templates for web/code/fill.ts: each engine's tunings
// in src/ports/, and the scenes' own code/c.txt.

import fs from "node:fs";
import path from "node:path";
import { root } from "./bundle.mjs";
import { engines, examplesFor, Paragraphs, pathIn } from "./engines.mjs";

/** Of one of the library's tables. @typedef {{name: string, unit: string, min: number, max: number, default: number}} Row */
/** @typedef {import("../../web/core/sheet.ts").Sheet & {derived?: string, tables?: string, still?: number}} Described */
/** @typedef {import("../../web/code/fill.ts").Catalogue} Catalogue */
/** @typedef {{language: string, scenes: string[], file: string, text: string, needs?: string[], steps?: string[], examples?: string}} Text */
/** Gives a value's name in a template, or throws. @typedef {(name: string) => string} Lookup */

const MARK = /\{\{([a-zA-Z_]\w*)(\??)\}\}/g;
/** A comment that stands for a line for each constant: its indent, a table, and their pattern. */
const EACH = /^(\s*)\S+ \{\{each ?(\w*)\}\} (.*)$/;
/** Code, and the comment that follows it on its line. */
const COMMENTED = /^(\s*\S.*?)(\s+(?:\/\/+|#+|--+|;)<?)((?:\s|\{\{).*)$/;
/** A number with its sign, or a truth value, that is no part of a name. */
const LITERAL = /(?<![\w.])(?:-?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|(?:true|false)\b)/gi;

/** Moves the marks of a line's comment onto the last literals before it.
 * @type {(line: string, lookup: Lookup) => string} */
function markLine(line, lookup) {
  const marks = [...line.matchAll(MARK)];
  if (!marks.length) return line;
  const [, code = "", opener = "", comment = ""] = COMMENTED.exec(line) ?? [];
  const spare = (code.match(LITERAL)?.length ?? 0) - marks.length;
  if (spare < 0 || code.match(MARK))
    throw new Error(`each mark must be in a comment, after a literal: ${line.trim()}`);
  let seen = 0;
  const marked = code.replace(LITERAL, (literal) => {
    const [, name, optional] = marks[seen++ - spare] ?? [];
    if (!name) return literal;
    return `{{${lookup(name)}${/\d/.test(literal) ? "" : ":flag"}${optional}}}`;
  });
  const words = comment
    .replace(new RegExp(` ?${MARK.source}`, "g"), "")
    .trim()
    .replace(/^[:,] ?/, "");
  return words ? `${marked}${opener} ${words}` : marked;
}

/** A port's source as a template. @type {(text: string, lookup: Lookup) => string} */
export const toTemplate = (text, lookup) =>
  text
    .split("\n")
    .map((line) => markLine(line, lookup))
    .join("\n");

/** @type {(name: string) => string} */
const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

/** A constant's name as one word, such as rudder_area, keel1_offset or added_lateral.
 * @type {(name: string) => string} */
const keyOf = (name) =>
  name
    .replace(/s\[(\d)\]/, (_, index) => `${Number(index) + 1}`)
    .replace(/\.foil|_mass/, "")
    .replaceAll(".", "_");

/** The rows of a scene's tables. The marks of all but the first table's start with its name.
 * @type {(sheet: Described) => (Row & {table: string, mark: string})[]} */
function rowsOf({ tables = "" }) {
  /** @type {Record<string, Row[]>} */
  const all = JSON.parse(fs.readFileSync(path.join(root, "build/wasm/tables.json"), "utf8"));
  return (tables.match(/\w+/g) ?? []).flatMap((name, i) =>
    (all[name] ?? []).map((row) => {
      const table = i ? name : "";
      return { ...row, table, mark: `${table}${i ? "_" : ""}${keyOf(row.name)}` };
    }),
  );
}

/** @type {(sheet: Described) => string[]} */
const derivedOf = (sheet) => [
  ...(sheet.derived?.split(" ") ?? []),
  ...rowsOf(sheet).map(({ mark }) => mark),
];

/** A template's line for a constant, which is left out while that has its default. The pattern
 * spells rudder.max_angle as NAME, rudder.maxAngle as PATH, rudder_max_angle as KEY and
 * rudderMaxAngle as CAMEL. LUAPATH is PATH with lists that start at 1.
 * @type {(pattern: string, row: Row & {mark: string}) => string} */
function lineFor(pattern, { name, unit, mark, default: usual }) {
  /** @type {Record<string, string>} */
  const words = {
    NAME: name,
    PATH: camel(name.replace(".foil", "")),
    LUAPATH: camel(name.replace(".foil", "")).replace(/\d/, (index) => `${Number(index) + 1}`),
    KEY: keyOf(name),
    CAMEL: camel(keyOf(name)),
    VALUE: `{{=${mark}?${usual}}}`,
    UNIT: unit,
  };
  const line = unit ? pattern : pattern.replace(/ \S+ UNIT$/, "");
  return line.replace(/[A-Z]{3,}/g, (word) => words[word] ?? word);
}

/** Where a derived number and a parameter share a name, a port means the number, and a scene's own
 * text the parameter. @type {(sheet: Described, isPort: boolean) => Lookup} */
function lookupIn(sheet, isPort) {
  const params = sheet.params.map((param) => param.name);
  const derived = derivedOf(sheet).map((name) => name.replace("[]", ""));
  return (name) => {
    if (derived.includes(name) && (isPort || !params.includes(name))) return `=${name}`;
    if (params.includes(name)) return name;
    throw new Error(`unknown mark {{${name}}} (known: ${[...params, ...derived].join(", ")})`);
  };
}

/** A tuning's title and steps, as a comment of at most 93 columns, which the panel shows whole.
 * @type {(comment: string, tuning: import("./engines.mjs").Tuning) => string} */
const openingOf = (comment, { title, steps }) =>
  [title, ...steps.map((step, i) => `${i + 1}. ${step}`)]
    .flatMap((words, i) =>
      (words.match(/\S.{0,86}(?= |$)/g) ?? []).map((line, n) => (n && i ? `   ${line}` : line)),
    )
    .map((line) => `${comment} ${line}\n`)
    .join("");

/** @type {(engine: import("./engines.mjs").Engine) => Text[]} */
const tuningsOf = (engine) =>
  Object.entries(engine.scenes).map(([scene, tuning]) => {
    const source = fs.readFileSync(pathIn(engine, tuning.source), "utf8");
    return {
      language: engine.name,
      scenes: [scene],
      file: tuning.file,
      text: `${openingOf(tuning.comment ?? engine.comment, tuning)}\n${source.replaceAll("{{engine}}", engine.name)}`,
      needs: tuning.alone ? [] : engine.package.map(({ file }) => file),
      steps: tuning.steps,
      examples: examplesFor(engine, scene),
    };
  });

const INSTALLING =
  "Install the library from Leeway's source repository, as its `docs/library.md` shows.";

/** Every scene has its own text for the C library, whose opening comment numbers its steps.
 * @type {(scene: string) => Text} */
function ownText(scene) {
  const text = fs
    .readFileSync(path.join(root, "src/scenes", scene, "code/c.txt"), "utf8")
    .replace("// 1. ", `// 1. ${INSTALLING}\n//    `);
  const numbered = text.replaceAll("\n//    ", " ").match(/(?<=^\/\/ \d\. ).*/gm);
  return { language: "c", scenes: [scene], file: `${scene}.c`, text, steps: numbered ?? [] };
}

/** Ends a text's opening comment with a line for the settings that made it.
 * @type {(text: string) => string} */
const withLink = (text) =>
  text.replace(/^(\S+) .*\n(?:\1.*\n)*/, "$&$1 Tuned in Leeway with {{?}}\n");

/** @type {(sheet: Described, source: Text, isPort: boolean) => string} */
function templateOf(sheet, { language, text }, isPort) {
  const lookup = lookupIn(sheet, isPort);
  const unmarked = rowsOf(sheet).filter(({ mark }) => !text.includes(`{{${mark}}}`));
  /** @type {(line: string) => string | string[]} */
  function convert(line) {
    const [, indent, table, pattern] = EACH.exec(line) ?? [];
    if (pattern)
      return unmarked
        .filter((row) => row.table === table)
        .map((row) => lineFor(indent + pattern, row));
    if (isPort) return toTemplate(line, lookup);
    return line.replace(MARK, (_, name, optional) => `{{${lookup(name)}${optional}}}`);
  }
  try {
    return text.split("\n").flatMap(convert).join("\n");
  } catch (error) {
    throw new Error(
      `${sheet.name}'s code for ${language}: ${/** @type {Error} */ (error).message}`,
    );
  }
}

/** @type {(sheets: Described[]) => Promise<Catalogue>} */
export async function gatherCode(sheets) {
  const ports = engines().flatMap(tuningsOf);
  for (const { language, scenes } of ports)
    for (const scene of scenes)
      if (!sheets.some(({ name }) => name === scene))
        throw new Error(`the code for ${language} names an unknown scene, ${scene}`);

  const kept = new Paragraphs();
  const scenes = sheets.map((sheet) => {
    const ported = ports.filter((port) => port.scenes.includes(sheet.name));
    const languages = [ownText(sheet.name), ...ported].map((source) => {
      const { language, file, needs, steps, examples } = source;
      const paragraphs = kept.add(withLink(templateOf(sheet, source, ported.includes(source))));
      return [language, { file, needs, steps, examples, paragraphs }];
    });
    return [sheet.name, { derived: derivedOf(sheet), languages: Object.fromEntries(languages) }];
  });
  const menu = engines().map(({ name, label, tried, standIn, project, package: files }) => ({
    name,
    label,
    tried,
    standIn,
    ...(project && { inProject: true }),
    package: files.map(({ file }) => file),
  }));
  const own = { name: "c", label: "C on Leeway", tried: "Chipmunk2D 7" };
  menu.splice(-1, 0, { ...own, standIn: false, package: [] });
  return { engines: menu, paragraphs: kept.all(), scenes: Object.fromEntries(scenes) };
}
