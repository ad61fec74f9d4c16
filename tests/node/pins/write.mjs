// Writes the pinned hashes anew from the site as it is built, and names those that changed.

import fs from "node:fs";
import path from "node:path";
import { root } from "../../../scripts/site/bundle.mjs";
import { FIXTURE, hashOf, RUNS } from "./runs.mjs";

const file = path.join(root, FIXTURE);
const before = fs.existsSync(file) ? fs.readFileSync(file, "utf8") : "";
const hashes = {};
for (const link of RUNS) {
  hashes[link] = await hashOf(link);
  console.log(`${hashes[link]} ${before.includes(hashes[link]) ? "same   " : "CHANGED"} ${link}`);
}
fs.writeFileSync(file, `${JSON.stringify(hashes, null, 2)}\n`);
