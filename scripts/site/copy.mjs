// Copies the site into a folder of someone's blog, and harms nothing of theirs.
//
// It leaves a list of what it wrote, with checksums. A later copy overwrites only what is on that
// list and unchanged, so `leeway copy .` cannot replace a blog's own index.html.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

const LIST = "leeway-files.sha256";

/** As sha256sum prints it. @type {(folder: string, name: string) => string} */
function entry(folder, name) {
  const content = fs.readFileSync(path.join(folder, name));
  return `${createHash("sha256").update(content).digest("hex")}  ${name}\n`;
}

/**
 * @param {string} site
 * @param {string} folder
 * @param {{force?: boolean}} options
 * @returns {void}
 */
export function copy(site, folder, { force = false }) {
  /** @type {(name: string) => fs.Stats | undefined} */
  const found = (name) => fs.statSync(path.join(folder, name), { throwIfNoEntry: false });
  if (fs.existsSync(folder) && !fs.statSync(folder).isDirectory())
    throw new Error(`${folder} is a file, not a folder`);
  const names = fs.readdirSync(site);
  const blocked = names.find((name) => found(name)?.isDirectory());
  if (blocked) throw new Error(`${path.join(folder, blocked)} is a folder; nothing was copied`);

  const fresh = names.map((name) => entry(site, name)).join("");
  const known = fresh + (found(LIST) ? fs.readFileSync(path.join(folder, LIST), "utf8") : "");
  const theirs = names.filter((name) => found(name) && !known.includes(entry(folder, name)));
  if (theirs.length && !force)
    throw new Error(
      `${folder} has its own ${theirs.join(", ")}; nothing was copied. ` +
        `Choose another folder, such as ${path.join(folder, "leeway")}, or add --force`,
    );

  fs.mkdirSync(folder, { recursive: true });
  for (const name of names) {
    // Written aside and moved in: a reader never gets half a file, and no link is written through.
    const aside = path.join(folder, `.${name}.new`);
    fs.copyFileSync(path.join(site, name), aside);
    fs.renameSync(aside, path.join(folder, name));
  }
  fs.writeFileSync(path.join(folder, LIST), fresh);
  console.log(`Copied ${names.length} files to ${folder}. If that is served as /leeway/, paste:

<script src="/leeway/embed.js" defer></script><leeway-demo></leeway-demo>`);
}
