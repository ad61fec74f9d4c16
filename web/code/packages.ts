// The files of the site's `engines` folder. leeway.html travels without that, so it carries them.

import carried from "build:packages";
import { gunzipSync, strFromU8, strToU8, zipSync } from "fflate";
import { stamped } from "../core/stamp.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

/** Engines share laws, so each paragraph is held once, with a character for each byte. A file is
 * the places of its paragraphs, and a zip is its files by their names. */
export interface Carried {
  paragraphs: string[];
  files: Record<string, number[] | Record<string, number[]>>;
}

function unpack(name: string): Bytes {
  const json = strFromU8(gunzipSync(strToU8(atob(carried), true)));
  const { paragraphs, files }: Carried = JSON.parse(json);
  const join = (places: number[]): Uint8Array =>
    strToU8(places.map((place) => paragraphs[place]).join("\n\n"), true);
  const file = files[name] ?? [];
  if (Array.isArray(file)) return join(file) as Bytes;
  const inside = Object.entries(file).map(([path, places]) => [path, join(places)]);
  return zipSync(Object.fromEntries(inside)) as Bytes;
}

export async function packageFile(name: string): Promise<Bytes> {
  if (SINGLE_FILE) return unpack(name);
  const response = await fetch(stamped(`engines/${name}`)).catch(() => null);
  if (response?.ok) return new Uint8Array(await response.arrayBuffer());
  throw new Error(`Could not load engines/${name}. Check the connection and try again.`);
}
