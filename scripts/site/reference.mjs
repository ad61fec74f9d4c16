// Prints docs/scenes.md from the sheets of the last build: `node scripts/site/reference.mjs`.
// Given "constants", it prints docs/constants.md from the library's tables.

import fs from "node:fs";
import path from "node:path";
import { root } from "./bundle.mjs";

/** @typedef {import("../../web/core/sheet.ts").Sheet} Sheet */
/** @typedef {import("../../web/core/sheet.ts").Param} Param */

/** @type {(name: string) => string} */
const built = (name) => fs.readFileSync(path.join(root, "build/wasm", name), "utf8");
/** @type {Sheet[]} */
const sheets = JSON.parse(built("sheets.json"));

/** @type {(names: string[]) => string} */
const list = (names) => names.map((name) => `\`${name}\``).join(", ") || "none";

/** @type {(param: Param) => string} */
function row(param) {
  let range = "";
  if (param.kind === "list")
    range = `${param.least} to ${param.most} rows of \`${param.columns.map(({ name }) => name)}\``;
  if (param.kind === "number") range = `${param.min} to ${param.max} ${param.unit}`.trim();
  if (param.kind === "choice") range = list(param.choices.map(({ name }) => name));
  return `| \`${param.name}\` | ${range} | ${param.default === "" ? "none" : param.default} | ${param.help} |`;
}

/** @type {(sheet: Sheet) => string} */
function section({ name, summary, bodies, numbered, actions, readouts, legend, params }) {
  const entries = (optional = false) =>
    list(legend.flatMap((entry) => (Boolean(entry.optional) === optional ? entry.name : [])));
  const onRequest = legend.some(({ optional }) => optional)
    ? `; and only when \`show\` names them, ${entries(true)}`
    : "";
  return `## \`${name}\`

${summary}

- Bodies: ${list(numbered ? [...bodies, `${numbered}0`, `${numbered}1`, "..."] : bodies)}
- Legend: ${entries()}${onRequest}
- Actions: ${list(actions.map((action) => action.name))}
- Readouts: ${list(readouts.map((readout) => readout.name))}

| Parameter | Range | Default | Meaning |
|---|---|---|---|
${params.map(row).join("\n")}
`;
}

/** @typedef {import("./ports.mjs").Row} Row */

/** @type {(value: number) => string} */
const shown = (value) => `${Number(value.toPrecision(4))}`.replace("Infinity", "∞");

/** @type {(row: Row) => string} */
function rangeOf({ min, max }) {
  const [isAbove0, isOpen] = [min > 0 && min < 1e-300, max >= 1e18];
  if (isAbove0) return isOpen ? "above 0" : `above 0, to ${shown(max)}`;
  if (min <= -1e18) return "any";
  return isOpen ? `${shown(min)} or more` : `${shown(min)} to ${shown(max)}`;
}

/** Of the keels, which are all alike, only the first is listed. @type {(table: [string, Row[]]) => string} */
function definition([name, rows]) {
  const lines = rows
    .filter((row) => !/\[[1-9]\]/.test(row.name))
    .map(
      (row) =>
        `| \`${row.name.replace("[0]", "[i]")}\` | ${row.unit} | ${rangeOf(row)} | ${shown(row.default)} |`,
    );
  return `## \`lw_${name === "water" ? name : `${name}_def`}\`

| Field | Unit | Range | Default |
|---|---|---|---|
${lines.join("\n")}
`;
}

const constants = () => `# The library's constants

The numbers in each definition of [the library](library.md), whose headers say what they mean. This page is printed by
\`node scripts/site/reference.mjs constants > docs/constants.md\`, and a test keeps it current.

${Object.entries(JSON.parse(built("tables.json")))
  .map(definition)
  .join("\n")}`;

const scenes = () => `# Scenes and their parameters

The names that [links and scripts](links.md) use. This page is printed from the scenes' sheets by
\`node scripts/site/reference.mjs > docs/scenes.md\`, and a test keeps it current.

${sheets.map(section).join("\n")}`;

process.stdout.write(process.argv[2] === "constants" ? constants() : scenes());
