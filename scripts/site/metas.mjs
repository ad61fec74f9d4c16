// Usage: node scripts/site/metas.mjs
// Unity ignores a package's file that has no .meta beside it, and a game's scenes refer to scripts
// by the GUID in that. This writes the ones that are missing, and never changes one. So move a .meta
// together with its file.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

/** The files and folders of a package that need a .meta. Unity does not import the folder
 * Samples~, but it copies what is inside each sample. @type {(folder: string) => string[]} */
export const assetsIn = (folder) =>
  fs
    .readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => !/\.meta$|^Samples~([\\/][^\\/]+)?$/.test(name))
    .sort();

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const folder = path.join(process.argv[1], "../../../src/ports/unity/package");
  for (const name of assetsIn(folder)) {
    const file = path.join(folder, name);
    if (fs.existsSync(`${file}.meta`)) continue;
    const guid = createHash("md5").update(`leeway/${name}`).digest("hex");
    const kind = fs.statSync(file).isDirectory() ? "folderAsset: yes\n" : "";
    fs.writeFileSync(`${file}.meta`, `fileFormatVersion: 2\nguid: ${guid}\n${kind}`);
  }
}
