// Writes dist/ from the wasm build, shell.html and web/. CMake runs it last.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { bundle, root } from "./bundle.mjs";
import { carried, enginesFolder } from "./engines.mjs";
import { writeNotices } from "./notices.mjs";
import { buildPhysics } from "./physics.mjs";
import { gatherCode } from "./ports.mjs";
import { previewTags, withFallbacks, withStill } from "./previews.mjs";
import { buildScripts, UNSTAMPED } from "./scripts.mjs";
import { splitEngine } from "./split.mjs";
import { makeStills } from "./stills.mjs";

const folder = /** @type {const} */ ({ type: "string", default: "" });
const { values: folders } = parseArgs({
  options: { build: folder, chipmunk: folder, sdl2: folder, emscripten: folder, binaryen: folder },
});

/** @type {(...parts: string[]) => string} */
const read = (...parts) => fs.readFileSync(path.resolve(root, ...parts), "utf8");

/** Writes the sheets that the C code declares, and apart from them the code that each scene offers.
 * @returns {Promise<import("./ports.mjs").Described[]>} */
async function describeScenes() {
  const describe = path.join(folders.build, "describe.js");
  const json = execFileSync(process.execPath, [describe]);
  const constants = execFileSync(process.execPath, [describe, "constants"]);
  fs.writeFileSync(path.join(folders.build, "constants.json"), constants);
  const tables = execFileSync(process.execPath, [describe, "tables"]);
  fs.writeFileSync(path.join(folders.build, "tables.json"), tables);
  fs.writeFileSync(path.join(folders.build, "described.json"), json);
  /** @type {import("./ports.mjs").Described[]} */
  const described = JSON.parse(json.toString());
  const sheets = described.map(({ derived: _, tables: __, ...sheet }) => sheet);
  fs.writeFileSync(path.join(folders.build, "sheets.json"), JSON.stringify(sheets));
  const code = await gatherCode(described);
  fs.writeFileSync(path.join(folders.build, "code.json"), JSON.stringify(code));

  // embed.js gets only what it needs to know its height.
  const outlines = sheets.map(({ name, params, plot }) => ({
    name,
    first: params.filter((param) => param.first).length,
    plot: plot && 1,
  }));
  fs.writeFileSync(path.join(folders.build, "outlines.json"), JSON.stringify(outlines));
  return described;
}

/** @type {(html: string, tag: string, replacement: string) => string} */
function swap(html, tag, replacement) {
  if (!html.includes(tag)) throw new Error(`the page no longer has ${tag}`);
  return html.replace(tag, () => replacement);
}

/** @type {(html: string, parts: Record<string, string>) => string} */
function singleFile(html, { script = "", style = "", wasm = "", notices = "" }) {
  const icon = `data:image/svg+xml,${encodeURIComponent(read("web/icon.svg"))}`;
  let page = swap(html, 'href="icon.svg"', `href="${icon}"`);
  page = swap(page, '<a id="guide" href="guide.html">Guide</a>', ""); // it travels alone
  page = swap(page, '<link rel="stylesheet" href="leeway.css">', `<style>${style}</style>`);
  return swap(
    page,
    '<script src="leeway.js"></script>',
    `<script type="text/plain" id="notices">\n${notices}</script>` +
      `<script type="application/gzip" id="wasm">${wasm}</script><script>${script}</script>`,
  );
}

/** Asks for these files by the stamp, so that no cache answers with another build's.
 * @type {(html: string, files: string[], stamp: string) => string} */
function askByStamp(html, files, stamp) {
  return files.reduce((page, file) => swap(page, `="${file}"`, `="${file}?v=${stamp}"`), html);
}

/** Adds a custom section, which ends the file with the stamp. Both its lengths fit one byte.
 * @type {(wasm: Buffer, stamp: string) => Buffer} */
function stampWasm(wasm, stamp) {
  const name = "leeway-build";
  const head = Buffer.from([0, 1 + name.length + stamp.length, name.length]);
  return Buffer.concat([wasm, head, Buffer.from(name + stamp)]);
}

/** @type {(...contents: (string | Buffer)[]) => string} */
function hashOf(...contents) {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(content);
  return hash.digest("hex").slice(0, 10);
}

/** @type {(entry: string) => Promise<string>} */
const minified = (entry) => bundle(entry, { build: folders.build });

/** @type {(html: string, pictured: import("./previews.mjs").Subject) => string} */
function withPreview(html, pictured) {
  const [, title = ""] = /<title>(.*)<\/title>/.exec(html) ?? [];
  const [, description = ""] = /name="description" content="(.*?)"/.exec(html) ?? [];
  return swap(html, "</head>", `${previewTags(title, description, pictured)}</head>`);
}

/** A static host ignores the query, so a link previews its scene only from a page of its own.
 * @type {(html: string, sheet: import("./previews.mjs").Subject) => string} */
function scenePage(html, sheet) {
  const settings = `<meta name="leeway-settings" content="?scene=${sheet.name}">\n`;
  const tags = previewTags(`Leeway: ${sheet.title}`, sheet.summary, sheet);
  return withStill(swap(html, "</head>", `${settings}${tags}</head>`), sheet);
}

const sheets = await describeScenes();
const packages = enginesFolder();
fs.writeFileSync(path.join(folders.build, "packages.json"), JSON.stringify(carried(packages)));
const [front] = sheets;
if (!front) throw new Error("there are no scenes");
const names = sheets.map(({ name }) => name);
const slices = await splitEngine(folders.build, folders.binaryen, names);
const shell = read("shell.html").replace(/\n\s*/g, "\n");
const rules = await minified("web/style/main.css");
const engine = fs.readFileSync(path.join(folders.build, "engine.wasm"));
const prose = await minified("web/embed/prose.ts");
const embed = await bundle("web/embed/element.ts", { build: folders.build, stamp: hashOf(prose) });
const guideStyle = await minified("web/guide/guide.css");

// web/core/stamp.ts checks that all the files of the page carry the same stamp.
const scripts = await buildScripts(folders.build, JSON.parse(read(folders.build, "sheets.json")));
const fetched = Object.values({ ...slices, ...scripts.files, ...packages });
const stamp = hashOf(shell, rules, engine, ...fetched);
const html = swap(shell, "<title>", `<meta name="leeway-build" content="${stamp}">\n<title>`);
const script = scripts.single.replaceAll(UNSTAMPED, stamp);
const style = `${rules}:root{--leeway-build:"${stamp}"}\n`;
const wasm = stampWasm(engine, stamp);
const packed = gzipSync(wasm, { level: 9 }).toString("base64"); // as text, it would compress badly
const notices = writeNotices(folders);

const findFolder = (await minified("web/embed/find-folder.ts")).trim();
const index = swap(html, "</body>", `<script id="find-folder">${findFolder}</script></body>`);
const physics = await buildPhysics(folders.build);
const guide = withPreview(withFallbacks(read("web/guide/guide.html"), sheets), front);
const page = askByStamp(index, ["leeway.js", "leeway.css"], stamp);
const single = withStill(withPreview(html, front), front);

const site = {
  "index.html": withStill(withPreview(page, front), front),
  ...Object.fromEntries(sheets.map((s) => [`leeway-${s.name}.html`, scenePage(page, s)])),
  ...(await makeStills(folders.build, sheets)),
  ...Object.fromEntries(
    Object.entries(scripts.files).map(([name, text]) => [name, text.replaceAll(UNSTAMPED, stamp)]),
  ),
  "leeway.css": style,
  "leeway.wasm": wasm,
  ...Object.fromEntries(
    Object.entries(slices).map(([name, slice]) => [`leeway-${name}.wasm`, stampWasm(slice, stamp)]),
  ),
  "icon.svg": read("web/icon.svg"),
  "leeway.html": singleFile(single, { script, style, notices, wasm: packed }),
  "embed.js": embed,
  "embed-prose.js": prose,
  "guide.html": askByStamp(guide, ["embed.js", "guide.css"], hashOf(embed, guideStyle)),
  "guide.css": guideStyle,
  "embed.d.ts": read("web/api.d.ts"),
  ...physics,
  ...Object.fromEntries(Object.entries(packages).map(([name, file]) => [`engines/${name}`, file])),
  "THIRD-PARTY-NOTICES.txt": notices,
  "LICENSE.txt": read("LICENSE"),
};

// Written aside and moved in, so that an interrupted build leaves no half of a site.
const fresh = path.join(root, "build/dist");
fs.rmSync(fresh, { recursive: true, force: true });
for (const [name, content] of Object.entries(site)) {
  fs.mkdirSync(path.dirname(path.join(fresh, name)), { recursive: true });
  fs.writeFileSync(path.join(fresh, name), content);
}
fs.rmSync(path.join(root, "dist"), { recursive: true, force: true });
fs.renameSync(fresh, path.join(root, "dist"));
