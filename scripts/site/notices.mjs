// The licences of everything that is compiled into the site, from their own sources.

import fs from "node:fs";
import path from "node:path";
import { root } from "./bundle.mjs";

/** Homebrew keeps it one folder up. @type {(emscripten: string) => string} */
function emscriptenLicence(emscripten) {
  const places = ["LICENSE", "../LICENSE"].map((name) => path.join(emscripten, name));
  const file = places.find((place) => fs.existsSync(place));
  if (!file) throw new Error(`Emscripten's licence is not at ${places.join(" or ")}`);
  return file;
}

/**
 * @param {{chipmunk: string, sdl2: string, emscripten: string}} folders
 * @returns {string}
 */
export function writeNotices({ chipmunk, sdl2, emscripten }) {
  // Its licence, the MPL, asks that those who get the code are told where its source is.
  const mediabunny = path.join(root, "node_modules/mediabunny");
  const { version } = JSON.parse(fs.readFileSync(path.join(mediabunny, "package.json"), "utf8"));
  const source = "https://github.com/Vanilagy/mediabunny";
  const licences = {
    Leeway: path.join(root, "LICENSE"),
    Chipmunk2D: path.join(chipmunk, "LICENSE.txt"),
    "SDL2 (built with some of its functions left out)": path.join(sdl2, "LICENSE.txt"),
    "Emscripten's runtime": emscriptenLicence(emscripten),
    "musl, Emscripten's C library": path.join(emscripten, "system/lib/libc/musl/COPYRIGHT"),
    [`Mediabunny ${version}, by Vanilagy and contributors (unmodified; source at ${source})`]:
      path.join(mediabunny, "LICENSE"),
    "Phaser, in the projects for it": path.join(root, "node_modules/phaser/LICENSE.md"),
    fflate: path.join(root, "node_modules/fflate/LICENSE"),
  };
  return Object.entries(licences)
    .map(
      ([name, file]) => `${name}\n${"=".repeat(name.length)}\n\n${fs.readFileSync(file, "utf8")}`,
    )
    .join("\n\n")
    .replaceAll("\r\n", "\n"); // `leeway copy` cannot recognise mixed line ends once Git evens them
}
