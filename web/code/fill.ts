// Fills a template of source code with the present constants. scripts/site/ports.mjs makes the
// templates.

import { type Exports, numbers } from "../core/engine.ts";
import type { Settings } from "../core/link.ts";
import type { Value } from "../core/sheet.ts";

export interface Engine {
  name: string;
  label: string;
  /** It has been run only against a stand-in. */
  standIn?: boolean;
  /** Its files in the site's `engines` folder. */
  package: string[];
}

export interface Catalogue {
  engines: Engine[];
  /** The paragraphs of all the templates, each once: several engines share one law. */
  paragraphs: string[];
  scenes: Record<string, Offers>;
}

interface Offers {
  /** The names of what the scene works out from its parameters. */
  derived: string[];
  languages: Record<string, Offer & { paragraphs: number[] }>;
}

interface Offer {
  /** The name that the text downloads under. */
  file: string;
  /** The files of the site's `engines` folder that it uses. */
  needs?: string[];
  steps?: string[];
  /** The zip of examples in that folder, if one of them makes a project of this text. */
  examples?: string;
}

export interface Source extends Offer {
  scene: string;
  engine: Engine;
  text: string;
}

/** `{{name}}` is a parameter and `{{=name}}` a number that the scene derives. `:flag` prints it as true or false, and `?`
 * leaves the line out while it is 0, or while it is the number that follows. */
const MARK = /\{\{(=?[a-z]\w*)(:flag)?(\?[^}]*)?\}\}/g;

/** Stands for infinity, which each language spells differently. */
const ENDLESS = 1e9;

/** A number stays a floating-point literal. A choice becomes part of a constant's name. */
function literal(value: Value): string {
  if (typeof value === "string") return value.toUpperCase();
  return /[.e]/.test(`${value}`) ? `${value}` : `${value}.0`;
}

const rounded = (value: number): number =>
  value === Number.POSITIVE_INFINITY ? ENDLESS : Number(value.toPrecision(7));

function readDerived(engine: Exports, names: string[]): [string, number][] {
  engine._app_read_derived();
  return Array.from(numbers(engine, names.length), (value, i) => [`=${names[i]}`, rounded(value)]);
}

/** `engine` is asked for only if the text has derived numbers. It must be running these settings. */
export function fill(
  catalogue: Catalogue,
  language: string,
  { sheet, values }: Settings,
  engine: () => Exports,
): Source {
  const offers = catalogue.scenes[sheet.name];
  const offer = offers?.languages[language];
  if (!offer) throw new RangeError(`leeway: ${sheet.name} has no code for "${language}"`);
  const template = offer.paragraphs.map((i) => catalogue.paragraphs[i]).join("\n\n");
  const derived = template.includes("{{=") ? readDerived(engine(), offers.derived) : [];
  const known = { ...values, ...Object.fromEntries(derived) };
  const isNeeded = (line: string): boolean =>
    [...line.matchAll(MARK)].every(
      ([, name = "", , optional]) =>
        !optional || known[name] !== rounded(Number(optional.slice(1))),
    );
  const print = (_: string, name: string, flag?: string): string =>
    flag ? `${Boolean(known[name])}` : literal(known[name] as Value);
  const text = template.split("\n").filter(isNeeded).join("\n").replace(MARK, print);
  const target = catalogue.engines.find(({ name }) => name === language) as Engine;
  return { ...offer, scene: sheet.name, engine: target, text };
}
