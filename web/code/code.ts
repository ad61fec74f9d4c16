// The source code that the scenes offer. The site has it in a script of its own, which
// late/load.ts fetches.

import catalogue from "build:code";
import type { Exports } from "../core/engine.ts";
import type { Settings } from "../core/link.ts";
import { type Engine, fill, type Source } from "./fill.ts";

export type Code = typeof import("./code.ts");

export function languages(scene: string): string[] {
  return Object.keys(catalogue.scenes[scene]?.languages ?? {});
}

/** Those that the scene has code for, in the order of the menu. */
export function engines(scene: string): Engine[] {
  return catalogue.engines.filter(({ name }) => languages(scene).includes(name));
}

export function engineNamed(wanted: unknown): Engine | undefined {
  return catalogue.engines.find(({ name }) => name === wanted);
}

export function write(language: string, settings: Settings, engine: () => Exports): Source {
  return fill(catalogue, language, settings, engine);
}
