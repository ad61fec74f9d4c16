// Copies the site into a folder of someone's blog, and harms nothing of theirs.
//
// It leaves a list of what it wrote, with checksums. A later copy overwrites only what is on that
// list and unchanged, so `leeway copy .` cannot replace a blog's own index.html.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { siteFiles } from "./server.mjs";

const LIST = "leeway-files.sha256";

/** What is there, without following a link. @type {(file: string) => fs.Stats | undefined} */
const found = (file) => fs.lstatSync(file, { throwIfNoEntry: false });

/** A line of the list, as sha256sum prints it. @type {(name: string, bytes: string) => string} */
const entry = (name, bytes) =>
  `${createHash("sha256").update(bytes, "latin1").digest("hex")}  ${name}`;

/** One character for each byte. @type {(folder: string, name: string) => string} */
const read = (folder, name) => fs.readFileSync(path.join(folder, name), "latin1");

/**
 * The known line that describes this file. Git may have changed its line ends since the copy.
 * @type {(known: string[], folder: string, name: string) => string | undefined}
 */
function recognise(known, folder, name) {
  if (!found(path.join(folder, name))?.isFile()) return undefined;
  const bytes = read(folder, name);
  return [bytes, bytes.replace(/\r\n/g, "\n"), bytes.replace(/\r?\n/g, "\r\n")]
    .map((form) => entry(name, form))
    .find((line) => known.includes(line));
}

/** @type {(listed: string[], name: string) => boolean} */
const isListed = (listed, name) => listed.some((line) => line.endsWith(`  ${name}`));

/**
 * Why these files stop the copy, and what to do. Posts point at an earlier copy, so another folder
 * is no advice for an update.
 * @type {(folder: string, theirs: string[], listed: string[]) => string}
 */
function refusal(folder, theirs, listed) {
  const byHand = !listed.length && found(path.join(folder, "leeway.wasm"));
  /** @type {Record<string, string[]>} */
  const groups = {};
  for (const name of theirs) {
    let reason = byHand ? "an unrecorded copy of" : "its own";
    if (isListed(listed, name)) reason = "changes to";
    if (found(path.join(folder, name))?.isSymbolicLink()) reason = "a link at";
    groups[reason] = [...(groups[reason] ?? []), name];
  }
  const reasons = Object.entries(groups).map(([reason, names]) => `${reason} ${names.join(", ")}`);
  const advice =
    listed.length || byHand || theirs.includes(LIST)
      ? "To update it, save what you want to keep of these, then add --force"
      : `Choose another folder, such as ${path.join(folder, "leeway")}, or add --force`;
  return `${folder} has ${reasons.join(", and ")}; nothing was copied. ${advice}`;
}

/**
 * Written aside and moved in: a reader never gets half a file, and no link is written through.
 * @type {(folder: string, name: string, bytes: string) => void}
 */
function write(folder, name, bytes) {
  const file = path.join(folder, name);
  const aside = path.join(path.dirname(file), `.${path.basename(file)}.leeway-new`);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  if (found(aside)) fs.unlinkSync(aside); // from an interrupted copy
  fs.writeFileSync(aside, bytes, { encoding: "latin1", flag: "wx" });
  fs.renameSync(aside, file);
}

/** @type {(folder: string, lines: string[]) => void} */
const writeList = (folder, lines) => write(folder, LIST, `${[...new Set(lines)].join("\n")}\n`);

/** The folder's public address, with its final slash. @type {(url: string) => string} */
function addressOf(url) {
  if (!/^https?:\/\/[^?#]+$/i.test(url) || !URL.canParse(url))
    throw new Error(
      `--url takes the folder's address, like https://example.com/leeway/, not '${url}'`,
    );
  return new URL(url).href.replace(/\/?$/, "/").replaceAll("&", "&amp;");
}

/**
 * @param {string} site
 * @param {string} folder
 * @param {{force?: boolean, url?: string}} options
 * @returns {void}
 */
export function copy(site, folder, { force = false, url }) {
  const address = url === undefined ? "" : addressOf(url);
  /** Link previews need their image's whole address. @type {(name: string) => string} */
  const content = (name) =>
    name.endsWith(".html")
      ? read(site, name).replace(/"og:image" content="/, (start) => start + address)
      : read(site, name);
  if (fs.existsSync(folder) && !fs.statSync(folder).isDirectory())
    throw new Error(`${folder} is a file, not a folder`);
  const names = siteFiles(site);
  /** @type {(name: string) => fs.Stats | undefined} */
  const there = (name) => found(path.join(folder, name));
  const inner = names.filter((name) => name.includes("/")).map((name) => path.dirname(name));
  const taken = inner.find((name) => there(name) && !there(name)?.isDirectory());
  if (taken) throw new Error(`${path.join(folder, taken)} is not a folder; nothing was copied`);
  const blocked = [...names, LIST].find((name) => there(name)?.isDirectory());
  if (blocked) throw new Error(`${path.join(folder, blocked)} is a folder; nothing was copied`);

  const fresh = names.map((name) => entry(name, content(name)));
  const listed = (there(LIST)?.isFile() && read(folder, LIST).match(/[0-9a-f]{64} {2}.+/g)) || [];
  const known = [...listed, ...fresh];
  const theirs = names.filter((name) => there(name) && !recognise(known, folder, name));
  if (there(LIST)?.isSymbolicLink()) theirs.push(LIST);
  if (theirs.length && !force) throw new Error(refusal(folder, theirs, listed));

  writeList(folder, known); // wherever the copy is cut short, every file is on the list
  for (const name of names) write(folder, name, content(name));
  // Files that only an earlier release had stay on it, as nothing is deleted.
  const ours = known.map((line) => line.replace(/^\S+ {2}/, ""));
  const lines = ours.flatMap((name) => recognise(known, folder, name) ?? []);
  writeList(folder, lines);
  console.log(`Copied ${names.length} files to ${folder}. If that is served as /leeway/, paste:

<script src="/leeway/embed.js" defer></script><leeway-demo></leeway-demo>`);
}
