// Fills a template of source code with the present constants. scripts/site/ports.mjs makes the
// templates.

import { type Exports, numbers } from "../core/engine.ts";
import type { Settings } from "../core/link.ts";
import type { Param, Sheet, Value, Values } from "../core/sheet.ts";

export interface Engine {
  name: string;
  label: string;
  /** What it has been run in. */
  tried: string;
  /** That was only a stand-in for it. */
  standIn?: boolean;
  /** Its projects hold the engine itself, which is too large for leeway.html to carry. */
  inProject?: boolean;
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

type Known = Record<string, Value | number[]>;

function readDerived(engine: Exports, names: string[]): Known {
  engine._app_read_derived();
  const all = numbers(engine, Number.POSITIVE_INFINITY).values();
  const next = (): number => rounded(all.next().value ?? 0);
  return Object.fromEntries(
    names.map((name) => [
      `=${name.replace("[]", "")}`,
      name.endsWith("[]") ? Array.from({ length: next() }, next) : next(),
    ]),
  );
}

const COLUMNS = 96;
const MOST_LINES = 7;

/** A line whose marks are lists stands for one copy of its code for each item. The copies are set
 * side by side, in lines that grow longer than usual if there would be too many. */
function spread(line: string, known: Known): string[] {
  const [first] = line.matchAll(MARK);
  const list = known[first?.[1] ?? ""];
  if (!Array.isArray(list)) return [line];
  const code = line.trim();
  const indent = line.slice(0, line.indexOf(code));
  const items = list.map((_, i) =>
    code.replace(MARK, (_, name: string) => `${(known[name] as number[])[i]}`),
  );
  const fitting = Math.floor(
    (COLUMNS - indent.length) / Math.max(...items.map((item) => item.length + 1)),
  );
  const each = Math.max(fitting, Math.ceil(items.length / MOST_LINES));
  return items.flatMap((_, i) => (i % each ? [] : indent + items.slice(i, i + each).join(" ")));
}

/** Stands for the query of a link that opens the same tuning. */
const LINK = "{{?}}";

/** It names what differs from the defaults, and whatever a link would otherwise take to differ. */
function queryOf({ name, params }: Sheet, values: Values): string {
  const differs = (param: Param): boolean => values[param.name] !== param.default;
  const short = params.filter(({ kind }) => kind !== "list");
  const implied = short
    .filter(differs)
    .flatMap((param) =>
      (param.kind === "choice" ? param.choices : []).filter(
        (choice) => choice.name === values[param.name],
      ),
    )
    .flatMap(({ implies = [] }) => implies.map(({ param }) => param));
  const needed = short.filter((param) => differs(param) || implied.includes(param.name));
  // A link that lacks only the newer parameters is read as an old one.
  const seemsOld = params.every((param) => "formerly" in param || needed.includes(param));
  const pairs = (seemsOld ? short : needed).map((param) => `&${param.name}=${values[param.name]}`);
  const partial = params.some((param) => param.kind === "list" && differs(param));
  return `?scene=${name}${pairs.join("")}${partial ? " (its lists are left out)" : ""}`;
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
  const derived = template.includes("{{=") ? readDerived(engine(), offers.derived) : {};
  const known: Known = { ...values, ...derived };
  const isNeeded = (line: string): boolean =>
    [...line.matchAll(MARK)].every(
      ([, name = "", , optional]) =>
        !optional || known[name] !== rounded(Number(optional.slice(1))),
    );
  const print = (_: string, name: string, flag?: string): string =>
    flag ? `${Boolean(known[name])}` : literal(known[name] as Value);
  const lines = template
    .split("\n")
    .filter(isNeeded)
    .flatMap((line) => spread(line, known));
  const text = lines.join("\n").replace(MARK, print).replace(LINK, queryOf(sheet, values));
  const target = catalogue.engines.find(({ name }) => name === language) as Engine;
  const examples = SINGLE_FILE && target.inProject ? undefined : offer.examples;
  return { ...offer, examples, scene: sheet.name, engine: target, text };
}
