// "Download a project": an engine's example of a scene, with its package and the reader's tuning.
// The site has this in a script of its own, because nothing else there needs the zip library.

import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import type { Source } from "./fill.ts";
import { type Bytes, packageFile } from "./packages.ts";

/** An example that has this mark holds the tuning in its place, and not as a file. */
const MARK = "{{tuning}}";

type Files = Record<string, Uint8Array>;

function within(files: Files, folder: string): Files {
  const inside = Object.entries(files).filter(([name]) => name.startsWith(folder));
  return Object.fromEntries(inside.map(([name, bytes]) => [name.slice(folder.length), bytes]));
}

async function unpacked(name: string): Promise<Files> {
  const bytes = await packageFile(name);
  return name.endsWith(".zip") ? unzipSync(bytes) : { [name]: bytes };
}

/** A zip that runs as it is. The source must be one that has `examples`. */
export async function projectOf({ scene, engine, examples, file, text }: Source): Promise<Bytes> {
  const [all = {}, ...parts] = await Promise.all([examples ?? "", ...engine.package].map(unpacked));
  const example = { ...within(all, "common/"), ...within(all, `${scene}/`) };
  const marked = Object.entries(example).filter(([, bytes]) => strFromU8(bytes).includes(MARK));
  for (const [name, bytes] of marked)
    example[name] = strToU8(strFromU8(bytes).replace(MARK, () => text));
  if (!marked.length) example[file] = strToU8(text);
  return zipSync(Object.assign({}, ...parts, example)) as Bytes;
}
