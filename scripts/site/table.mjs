// The manual's table of scenes by engines. After a build, `node scripts/site/table.mjs` brings it up
// to date in docs/engines.md.

import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { root } from "./bundle.mjs";

/** That page as it should be, by the last build. @returns {string} */
export function enginesPage() {
  /** @type {import("../../web/code/fill.ts").Catalogue} */
  const { engines, scenes } = JSON.parse(
    fs.readFileSync(path.join(root, "build/wasm/code.json"), "utf8"),
  );
  const rows = engines.map(({ name, label, tried, standIn }) => [
    `${label}, \`${name}\``,
    ...Object.values(scenes).map(({ languages: { [name]: offer } }) => {
      if (!offer) return "";
      return offer.examples ? "▶" : "✓";
    }),
    standIn ? `**Never in ${label}.** Only ${tried}` : tried,
  ]);
  const head = ["Engine", ...Object.keys(scenes), "Run in"];
  const table = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |\n`);
  const page = fs.readFileSync(path.join(root, "docs/engines.md"), "utf8");
  return page.replace(/^\| Engine \|.*\n(\|.*\n)*/m, () => table.join(""));
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  fs.writeFileSync(path.join(root, "docs/engines.md"), enginesPage());
