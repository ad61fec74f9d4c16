// What the page knows about each scene. src/sim/sheet.h is where the fields are explained.

import sheets from "build:sheets";

export { sheets };

// Until a scene's script has brought its words, names stand in for labels.
for (const sheet of sheets) {
  sheet.summary ??= "";
  for (const list of [
    "bodies",
    "actions",
    "readouts",
    "legend",
    "hints",
    "pads",
    "presets",
  ] as const)
    sheet[list] ??= [];
  for (const param of sheet.params) {
    param.help ??= "";
    for (const named of [param, ...(param.kind === "choice" ? param.choices : [])])
      named.label ??= named.name;
  }
}

export interface Named {
  name: string;
  label: string;
}

interface AnyParam extends Named {
  unit: string;
  help: string;
  first?: true;
  surroundings?: true;
  formerly?: number;
}

export interface NumberParam extends AnyParam {
  kind: "number";
  default: number;
  min: number;
  max: number;
  curved?: true;
  logarithmic?: true;
  whole?: true;
}

export interface ChoiceParam extends AnyParam {
  kind: "choice";
  default: string;
  choices: (Named & { implies: Setting[] })[];
}

export interface Column {
  name: string;
  min: number;
  max: number;
  decimals: number;
  aliases?: string;
  outside?: string;
  optional?: true;
}

export interface ListParam extends AnyParam {
  kind: "list";
  default: string;
  item: string;
  least: number;
  most: number;
  columns: Column[];
  partOf?: string;
  implies: Setting[];
}

export type Param = NumberParam | ChoiceParam | ListParam;
export type Value = number | string;
export type Values = Record<string, Value>;

export interface Readout extends Named {
  unit: string;
  decimals: number;
  color?: string;
}

export interface Setting {
  param: string;
  value: number;
}

export interface Condition {
  param?: string;
  choice?: string;
}

interface Wording {
  label: string;
  needs?: string;
  otherwise?: string;
  versus?: string;
  compared?: string;
}

export interface Labelled extends Wording {
  color: string;
}

export interface Plot {
  title: string;
  xUnit: string;
  yUnit: string;
  xSpan: number;
  ySpan: number;
  polar?: true;
  lines: Labelled[];
}

export interface Sheet {
  name: string;
  title: string;
  summary: string;
  versus?: string;
  compared?: string;
  uncluttered?: true;
  dragged?: true;
  bodies: string[];
  numbered?: string;
  params: Param[];
  actions: (Named & { help: string })[];
  readouts: Readout[];
  legend: (Labelled & { name: string; mark: string; optional?: true })[];
  hints: (Condition & { keys: string; touch: string })[];
  pads: (Condition & { label: string; x: number; y: number })[];
  presets: { label: string; settings: Setting[] }[];
  plot?: Plot;
  still?: number;
  keys?: string;
}

export function defaults(sheet: Sheet): Values {
  return Object.fromEntries(sheet.params.map((param) => [param.name, param.default]));
}

export function listsOf(sheet: Sheet): ListParam[] {
  return sheet.params.filter((param) => param.kind === "list");
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value)) + 0; // the sum turns -0 into 0
}

/** The nearest value that a parameter can have. */
export function fit(param: NumberParam, value: number): number {
  return clamp(param.whole ? Math.round(value) : value, param.min, param.max);
}

/** Whether any of the needs is met. src/sim/sheet.h gives their form. */
function meets(needs: string | undefined, values: Values): boolean {
  const isMet = ([name = "", choice]: string[]): unknown =>
    choice ? values[name] === choice : values[name];
  const allMet = (need: string): boolean => need.split("&").every((part) => isMet(part.split("=")));
  return !needs || needs.split(" ").some(allMet);
}

export function holds({ param, choice }: Condition, values: Values): boolean {
  return meets(choice ? `${param}=${choice}` : param, values);
}

/** A number as it is printed: five digits at most, a true minus, and long ones in groups. */
export function written(value: number): string {
  const grouping = { maximumSignificantDigits: 5, useGrouping: Math.abs(value) >= 1e4 };
  return value.toLocaleString("en", grouping).replaceAll(",", "\u202f").replace("-", "−");
}

/** A number as it is printed, or a choice's label. */
export function shown(param: Param, value: Value | undefined): string {
  if (param.kind !== "choice") return written(Number(value));
  return param.choices.find(({ name }) => name === value)?.label ?? "";
}

/** What a legend calls something under these values; nothing, if it is not to be shown. */
export function labelOf(wording: Wording, values: Values): string | undefined {
  const { label, needs, otherwise, versus, compared } = wording;
  if (versus && values[versus])
    return compared
      ?.replace(/(, [^,]*) if ([^,]+)/g, (_, part, need) => (meets(need, values) ? part : ""))
      .replace(/{(\w+)}/g, (_, name) => written(Number(values[name])));
  return meets(needs, values) ? label : otherwise;
}

export function summaryOf(sheet: Sheet, values: Values): string {
  return labelOf({ ...sheet, label: sheet.summary }, values) ?? "";
}

export function sameValues(a: Values, b: Values): boolean {
  return Object.keys(a).every((name) => a[name] === b[name]);
}

/** The values that some settings of a sheet stand for. */
export function fromSettings(sheet: Sheet, settings: Setting[]): Values {
  const values: Values = {};
  for (const { param: name, value } of settings) {
    const param = sheet.params.find((p) => p.name === name);
    if (param?.kind === "choice") values[name] = param.choices[value]?.name ?? "";
    else values[name] = param?.kind === "list" ? "" : value;
  }
  return values;
}

/** What a link from before some parameters were added means by them. It names all the others. */
export function formerValues(sheet: Sheet, named: (name: string) => boolean): Values {
  const settings: Setting[] = [];
  for (const { name, formerly } of sheet.params) {
    if (named(name)) continue;
    if (formerly === undefined) return {};
    settings.push({ param: name, value: formerly });
  }
  return fromSettings(sheet, settings);
}

/** The values, with those that they imply and do not give themselves. */
export function withImplied(sheet: Sheet, values: Values): Values {
  const implied = sheet.params.flatMap((param) => {
    if (param.kind === "number" || !(param.name in values)) return [];
    if (param.kind === "list") {
      const parts = listsOf(sheet).filter(({ partOf }) => partOf === param.name);
      const emptied = parts.map(({ name }) => ({ param: name, value: 0 }));
      return values[param.name] ? [...param.implies, ...emptied] : emptied;
    }
    return param.choices.find(({ name }) => name === values[param.name])?.implies ?? [];
  });
  return { ...fromSettings(sheet, implied), ...values };
}
