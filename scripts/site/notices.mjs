// The licences of everything that is compiled into the site, from their own sources.

import fs from "node:fs";
import path from "node:path";
import { root } from "./bundle.mjs";

/**
 * @param {{chipmunk: string, sdl2: string, emscripten: string}} folders
 * @returns {string}
 */
export function writeNotices({ chipmunk, sdl2, emscripten }) {
  const licences = {
    Leeway: path.join(root, "LICENSE"),
    Chipmunk2D: path.join(chipmunk, "LICENSE.txt"),
    "SDL2 (built with some of its functions left out)": path.join(sdl2, "LICENSE.txt"),
    "Emscripten's runtime": path.join(emscripten, "LICENSE"),
    "musl, Emscripten's C library": path.join(emscripten, "system/lib/libc/musl/COPYRIGHT"),
  };
  return Object.entries(licences)
    .map(
      ([name, file]) => `${name}\n${"=".repeat(name.length)}\n\n${fs.readFileSync(file, "utf8")}`,
    )
    .join("\n\n");
}
