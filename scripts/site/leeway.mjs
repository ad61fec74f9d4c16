#!/usr/bin/env node
// The `leeway` command: serves the built site, or copies it into a blog.

import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { copy } from "./copy.mjs";
import { serve } from "./server.mjs";

const USAGE = `Usage: leeway [serve] [--port NUMBER] [--host ADDRESS]
       leeway copy FOLDER [--url ADDRESS] [--force]

serve      serves the demo until Ctrl+C
  --port   default 8000, or any free port if that one is taken
  --host   default 127.0.0.1; 0.0.0.0 lets a phone on your network in
copy       copies the demo into a folder of your site, or brings an earlier copy up to date
  --url    the address that the folder will have, which link previews need for their pictures
  --force  also replaces files and links of the same names that are yours, or that you changed`;

/** @type {(name: string) => string} */
const ours = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));

function readArguments() {
  const [text, flag] = /** @type {const} */ ([{ type: "string" }, { type: "boolean" }]);
  const help = { ...flag, short: "h" };
  try {
    const options = { port: text, host: text, url: text, force: flag, version: flag, help };
    return parseArgs({ options, allowPositionals: true });
  } catch (error) {
    throw new Error(`${/** @type {Error} */ (error).message.split(/\.\s/)[0]}; try --help`);
  }
}

/** @returns {Promise<void>} */
async function main() {
  const { values, positionals } = readArguments();
  const [command = "serve", ...folders] = positionals;
  if (values.help) return console.log(USAGE);
  if (values.version)
    return console.log(JSON.parse(fs.readFileSync(ours("package.json"), "utf8")).version);
  if (command !== "serve" && command !== "copy")
    throw new Error(`unknown command '${command}'; try --help`);
  const stray = Object.keys(values).find(
    (name) => ["force", "url"].includes(name) !== (command === "copy"),
  );
  if (stray) throw new Error(`${command} takes no --${stray}`);
  if (!fs.existsSync(ours("dist/index.html")))
    throw new Error(`the site is not built; run ${ours("scripts/build")}`);

  if (command === "serve") {
    if (folders.length) throw new Error("serve takes no folder: it serves the demo alone");
    return serve(ours("dist"), values);
  }
  if (folders.length !== 1 || !folders[0])
    throw new Error("copy takes one folder, as in: leeway copy static/leeway");
  copy(ours("dist"), folders[0], values);
}

main().catch((error) => {
  console.error(`leeway: ${error.message}`);
  process.exitCode = 1;
});
