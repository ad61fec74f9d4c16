// Prints docs/scenes.md from the sheets of the last build: `node scripts/site/reference.mjs`.

import fs from "node:fs";
import path from "node:path";
import { root } from "./bundle.mjs";

/** @typedef {import("../../web/core/sheet.ts").Sheet} Sheet */
/** @typedef {import("../../web/core/sheet.ts").Param} Param */

/** @type {(name: string) => string} */
const built = (name) => fs.readFileSync(path.join(root, "build/wasm", name), "utf8");
/** @type {Sheet[]} */
const sheets = JSON.parse(built("sheets.json"));
/** @type {import("../../web/code/fill.ts").Catalogue} */
const catalogue = JSON.parse(built("code.json"));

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
function section({ name, summary, bodies, numbered, actions, readouts, params }) {
  return `## \`${name}\`

${summary}

- Bodies: ${list(numbered ? [...bodies, `${numbered}0`, `${numbered}1`, "..."] : bodies)}
- Actions: ${list(actions.map((action) => action.name))}
- Readouts: ${list(readouts.map((readout) => readout.name))}
- Code: ${list(Object.keys(catalogue.scenes[name]?.languages ?? {}).sort())}

| Parameter | Range | Default | Meaning |
|---|---|---|---|
${params.map(row).join("\n")}
`;
}

process.stdout.write(`# Scenes and their parameters

The names that [links and scripts](links.md) use. This page is printed from the scenes' sheets by
\`node scripts/site/reference.mjs > docs/scenes.md\`, and a test keeps it current.

${sheets.map(section).join("\n")}`);
