// What scripts/site/assemble.mjs supplies.

/** A hash of the page, script, style sheet and wasm of this build. Each of them carries it. */
declare const BUILD_STAMP: string;

/** This script is for leeway.html, and so holds all that the site fetches later. */
declare const SINGLE_FILE: boolean;

/** In leeway.js, a sheet has only what links need until its scene's script has arrived. */
declare module "build:sheets" {
  const sheets: [import("./core/sheet.ts").Sheet, ...import("./core/sheet.ts").Sheet[]];
  export default sheets;
}

/** From the C code: those of src/scenes/describe.c, and each sheet's `constants`. */
declare module "build:constants" {
  export const STEP_RATE: number;
  export const MAX_PARAMS: number;
  export const TAPE_ROOM: number;
  export const USUAL_WIDTH: number;
  export const RIVER_REPORT_PLAN: number;
  export const RIVER_REPORT_LAID: number;
  export const RIVER_REPORT_LINE: number;
  export const RIVER_REPORT_RACE: number;
  export const RIVER_REPORT_TRAIL: number;
  export const RIVER_REPORT_MEDALS: number;
  export const LW_NO_WAY_UPWIND: number;
  export const LW_NO_HEADWAY: number;
  export const MAX_FIXES: number;
  export const FAULT_ITEMS: number;
  export const FAULT_LENGTH: number;
  export const FAULT_BEND: number;
  export const FAULT_WIDE_BEND: number;
  export const FAULT_SPARE_WIDTH: number;
  export const FAULT_LATE_GATE: number;
  export const FAULT_CLOSE_GATE: number;
  export const FAULT_LATE_ROCK: number;
  export const FAULT_EARLY_ROCK: number;
  export const FAULT_DAM: number;
}

declare module "build:outlines" {
  /** A scene's name, how many controls it shows first, and whether it has a plot. */
  type Outline = { name: string; first: number; plot?: 1 };
  const outlines: [Outline, ...Outline[]];
  export default outlines;
}

declare module "build:code" {
  const catalogue: import("./code/fill.ts").Catalogue;
  export default catalogue;
}

/** The site's `engines` folder, as a `Carried` in gzip and base64. Only leeway.html may use it. */
declare module "build:packages" {
  const carried: string;
  export default carried;
}

declare module "*.html" {
  const markup: string;
  export default markup;
}

declare module "*.css" {
  const rules: string;
  export default rules;
}

declare module "build:engine" {
  export default function create(settings: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ): object;
  }): Promise<import("./core/engine.ts").Exports>;
}

/** For each scene, the slices of the wasm that it needs beside the core. */
declare module "build:slices" {
  const slices: Record<string, string[]>;
  export default slices;
}

/** What late scripts borrow from leeway.js, by number. */
declare module "build:lent" {
  const lent: Record<number, unknown>;
  export default lent;
}

/** For leeway.html, which holds them all: what imports each scene's script. */
declare module "build:scenes" {
  const scenes: Record<string, () => Promise<import("./late/scenes.ts").SceneScript>>;
  export default scenes;
}
