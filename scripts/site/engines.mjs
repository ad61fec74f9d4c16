// The engines, each of which is a folder of src/ports/ with an engine.json, and the files of the
// site's `engines` folder that are built from them.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { gzipSync } from "node:zlib";
import esbuild from "esbuild";
import { unzipSync, zipSync } from "fflate";
import { root } from "./bundle.mjs";
import { coreHeader, joinedHeader } from "./header.mjs";

/**
 * A file to download, and how it is made. Paths start at the engine's folder.
 * @typedef {object} Download
 * @property {string} file
 * @property {string[]} [zip] files and folders, which keep their paths
 * @property {string} [tarball] a folder, which npm packs
 * @property {string} [module] the entry of one ES module,
 * @property {string} [global] or of a plain script that defines this name
 * @property {string} [header] a C header, with the others that it includes
 * @property {string} [copy] a file, as it is
 * @property {string} [npm] the same, from a package that the build has installed
 */
/**
 * What one scene offers for the engine.
 * @typedef {object} Tuning
 * @property {string} source a file with marks, in which `{{engine}}` is the engine's name
 * @property {string} file what it is saved as
 * @property {string} title
 * @property {string[]} steps three at most
 * @property {string} [comment] what starts one, if that is not as in the engine's language
 * @property {boolean} [alone] it needs no package
 */
/**
 * @typedef {object} Engine
 * @property {string} name that of its folder, and what `code()` takes
 * @property {string} label
 * @property {number} order in the menu
 * @property {string} comment what starts one
 * @property {string} tried what it has been run in
 * @property {boolean} [standIn] that was not the engine itself
 * @property {Download[]} package
 * @property {Download[]} [project] the engine itself, and whatever else only its projects need
 * @property {Record<string, Tuning>} scenes
 */

const PORTS = path.join(root, "src/ports");

/** @type {(engine: Engine, file: string) => string} */
export const pathIn = (engine, file) => path.join(PORTS, engine.name, file);

/** In the order of the menu. @returns {Engine[]} */
export const engines = () =>
  fs
    .readdirSync(PORTS)
    .map((name) => ({ name, file: path.join(PORTS, name, "engine.json") }))
    .filter(({ file }) => fs.existsSync(file))
    .map(({ name, file }) => ({ name, ...JSON.parse(fs.readFileSync(file, "utf8")) }))
    .sort((a, b) => a.order - b.order);

/** Every file at or below a path, by its name from the folder. Links are followed.
 * @type {(folder: string, name: string) => [string, Buffer][]} */
export function filesAt(folder, name) {
  const file = path.join(folder, name);
  if (!fs.statSync(file).isDirectory()) return [[name, fs.readFileSync(file)]];
  const inside = fs.readdirSync(file).sort();
  return inside.flatMap((each) => filesAt(folder, path.posix.join(name, each)));
}

/** With one date on every file, so that the same source gives the same bytes.
 * @type {(files: [string, Buffer][]) => Buffer} */
export const zipOf = (files) =>
  Buffer.from(zipSync(Object.fromEntries(files), { level: 9, mtime: new Date(2026, 0, 1) }));

/** @type {(folder: string) => Buffer} */
function tarballOf(folder) {
  const to = fs.mkdtempSync(path.join(os.tmpdir(), "leeway-"));
  // When npm itself runs this build, its own options come along, unless they are given again.
  const options = ["--silent", "--no-json", "--no-dry-run", "--pack-destination", to];
  const name = execFileSync("npm", ["pack", ...options, folder], { cwd: to, encoding: "utf8" });
  const packed = fs.readFileSync(path.join(to, name.trim()));
  fs.rmSync(to, { recursive: true });
  return packed;
}

/** @type {(entry: string, globalName?: string) => string} */
function moduleOf(entry, globalName) {
  const format = globalName ? "iife" : "esm";
  const options = { absWorkingDir: root, entryPoints: [entry], bundle: true, globalName };
  const banner = { js: `/*!\n${fs.readFileSync(path.join(root, "LICENSE"), "utf8")}*/` };
  return esbuild.buildSync({ ...options, format, banner, write: false }).outputFiles[0]?.text ?? "";
}

/** @type {(engine: Engine, download: Download) => Buffer | string} */
function make(engine, { file, zip, tarball, module, global, header, copy, npm }) {
  if (zip) return zipOf(zip.flatMap((name) => filesAt(pathIn(engine, "."), name)));
  if (tarball) return tarballOf(pathIn(engine, tarball));
  if (module) return moduleOf(pathIn(engine, module), global);
  if (header) return joinedHeader(pathIn(engine, header));
  if (copy) return fs.readFileSync(pathIn(engine, copy));
  if (npm) return fs.readFileSync(path.join(root, "node_modules", npm));
  if (file === "leeway_core.h") return coreHeader();
  throw new Error(`${engine.name}/engine.json does not say how ${file} is made`);
}

/** One engine's package, by the names of its files.
 * @type {(engine: Engine) => Record<string, Buffer | string>} */
export const packageOf = (engine) =>
  Object.fromEntries(engine.package.map((download) => [download.file, make(engine, download)]));

/** The name of the zip of an engine's examples, if one of them is of this scene.
 * @type {(engine: Engine, scene: string) => string | undefined} */
export const examplesFor = (engine, scene) =>
  fs.existsSync(pathIn(engine, `examples/${scene}`)) ? `${engine.name}-examples.zip` : undefined;

/** @type {(engine: Engine) => Record<string, Buffer>} */
function examplesOf(engine) {
  const name = Object.keys(engine.scenes)
    .map((scene) => examplesFor(engine, scene))
    .find(Boolean);
  if (!name) return {};
  const files = filesAt(pathIn(engine, "examples"), ".");
  for (const each of engine.project ?? [])
    files.push([`common/${each.file}`, Buffer.from(make(engine, each))]);
  return { [name]: zipOf(files) };
}

/** The site's `engines` folder. @type {() => Record<string, Buffer | string>} */
export const enginesFolder = () =>
  Object.assign({}, ...engines().flatMap((engine) => [packageOf(engine), examplesOf(engine)]));

/** Numbers the paragraphs of many texts, so that each is kept once. */
export class Paragraphs {
  /** @type {Map<string, number>} */
  #places = new Map();

  /** @type {(text: string) => number[]} */
  add = (text) =>
    text.split("\n\n").map((paragraph) => {
      const place = this.#places.get(paragraph) ?? this.#places.size;
      this.#places.set(paragraph, place);
      return place;
    });

  /** @type {() => string[]} */
  all = () => [...this.#places.keys()];
}

/** That folder as leeway.html carries it, for web/code/packages.ts. It leaves out examples that
 * hold a whole engine.
 * @type {(folder: Record<string, Buffer | string>) => string} */
export function carried(folder) {
  const paragraphs = new Paragraphs();
  /** @type {(file: Uint8Array | string) => number[]} */
  const add = (file) => paragraphs.add(Buffer.from(file).toString("latin1"));
  const heavy = engines().flatMap(({ name, project }) => (project ? `${name}-examples.zip` : []));
  const light = Object.entries(folder).filter(([name]) => !heavy.includes(name));
  const files = light.map(([name, file]) => {
    if (!name.endsWith(".zip")) return [name, add(file)];
    const inside = Object.entries(unzipSync(Buffer.from(file)));
    return [name, Object.fromEntries(inside.map(([each, bytes]) => [each, add(bytes)]))];
  });
  const json = JSON.stringify({ paragraphs: paragraphs.all(), files: Object.fromEntries(files) });
  return gzipSync(json, { level: 9 }).toString("base64");
}
