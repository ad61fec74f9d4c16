// What scripts/site/assemble.mjs supplies.

/** A hash of the page, script, style sheet and wasm of this build. Each of them carries it. */
declare const BUILD_STAMP: string;

/** This script is for leeway.html, and so holds all that the site fetches later. */
declare const SINGLE_FILE: boolean;

declare module "build:sheets" {
  const sheets: [import("./core/sheet.ts").Sheet, ...import("./core/sheet.ts").Sheet[]];
  export default sheets;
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

declare module "*.html" {
  const markup: string;
  export default markup;
}

declare module "build:engine" {
  export default function create(settings: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ): object;
  }): Promise<import("./core/engine.ts").Exports>;
}

/** The scene that needs nothing of leeway-shared.wasm. */
declare module "build:apart" {
  const scene: string;
  export default scene;
}
