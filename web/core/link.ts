// Settings to and from the query of a link. docs/links.md describes the keys.

import { TAPE_ROOM } from "build:constants";
import { readCaption } from "./caption.ts";
import { readColor, readFont } from "./dress.ts";
import { followable, subjectsOf } from "./framing.ts";
import { type Known, nearest } from "./names.ts";
import { plain, quote, type Reading, readChoice, readSwitch } from "./reading.ts";
import { readRun } from "./run.ts";
import {
  defaults,
  formerValues,
  type NumberParam,
  type Sheet,
  sheets,
  type Value,
  type Values,
  withImplied,
} from "./sheet.ts";
import { readValue } from "./values.ts";

const MAX_LINK_LENGTH = 8192;

export const SLOW: NumberParam = {
  kind: "number",
  name: "slow",
  label: "Slow motion",
  unit: "x",
  help: "The T key turns it on and off.",
  default: 1,
  min: 1,
  max: 10,
};

const ZOOM: NumberParam = { ...SLOW, name: "zoom", label: "Zoom" };

export interface Settings {
  sheet: Sheet;
  values: Values;
  paused: boolean;
  embed: boolean;
  vectors: boolean;
  legend: boolean;
  buttons: boolean;
  /** The bodies and legend entries to draw; null for the scene's own choice. */
  show: string[] | null;
  /** The body that the camera keeps in the middle, and how many times nearer it is. */
  follow: string | null;
  zoom: number;
  /** A post's own colours and font; null for the theme's. */
  accent: string | null;
  background: string | null;
  font: string | null;
  /** The author's own line about this scene; empty for ours. */
  caption: string;
  /** Null for the layout's own choice: shown on the page, hidden in an embed. */
  plot: boolean | null;
  /** Null for the layout's own choice: on the page while it is paused or has a recording. */
  timeline: boolean | null;
  /** Null to follow the system. */
  theme: "light" | "dark" | null;
  /** The parameters to show; null for the scene's own choice. */
  controls: string[] | null;
  /** How many times slower the scene is shown. */
  slow: number;
  /** A recording of this scene, in the form of run.ts. */
  run: string | null;
  /** The text of the scene's own page keys. Its part of the page, in web/scenes/, checks them. */
  own: Record<string, string>;
}

/** These belong to one scene, so another opens without them. */
export const WHOLE_SCENE = { show: null, follow: null, zoom: 1 };

export function defaultSettings(sheet: Sheet = sheets[0]): Settings {
  const page = {
    paused: false,
    embed: false,
    vectors: !sheet.uncluttered,
    legend: true,
    buttons: true,
    caption: "",
  };
  const unset = { plot: null, timeline: null, theme: null, controls: null, run: null, own: {} };
  const dress = { accent: null, background: null, font: null };
  return { sheet, values: defaults(sheet), ...page, slow: 1, ...unset, ...WHOLE_SCENE, ...dress };
}

/** The switch for the vectors keeps its place from scene to scene, unless they start differently. */
export function vectorsIn(sheet: Sheet, before: Settings): boolean {
  return sheet.uncluttered === before.sheet.uncluttered ? before.vectors : !sheet.uncluttered;
}

const ENTITIES: Record<string, string> = { amp: "&", minus: "−", ndash: "–", nbsp: " ", quot: '"' };

/** Undoes HTML escaping, however many times it was applied. */
function unescapeHtml(text: string): string {
  return text.replace(
    /&(?:(?:amp|#0*38|#x0*26)(?:;|%3b))*(?:(?:#(\d{1,5})|#x([\da-f]{1,4})|([a-z]+));)?/gi,
    (_, decimal?: string, hex?: string, name?: string) => {
      if (decimal || hex) return String.fromCharCode(Number(decimal ?? `0x${hex}`));
      const key = name?.toLowerCase();
      if (!key) return "&";
      return Object.hasOwn(ENTITIES, key) ? (ENTITIES[key] ?? "") : `&${name};`;
    },
  );
}

/** The text for each key. An escaped ampersand can hold a "#", so this takes the fragment too. */
function split(query: string): Map<string, string[]> {
  const pairs = new Map<string, string[]>();
  for (const [name, text] of new URLSearchParams(unescapeHtml(query).split("#")[0])) {
    const key = plain(name);
    pairs.set(key, [...(pairs.get(key) ?? []), key === "caption" ? text : unescapeHtml(text)]);
  }
  return pairs;
}

const ELLIPSIS = /(…|\.{3})$/;

/**
 * Chat programs shorten a link and end it with an ellipsis. Takes out the pair that was cut, as 12…
 * may have been 1200, and says whether there was one. Captions and others' keys may well end so.
 */
function dropCutPair(pairs: Map<string, string[]>): boolean {
  const [key = "", texts = []] = [...pairs].at(-1) ?? [];
  const ofScenes = sheets.flatMap(({ params, keys }) => [
    ...params.map(({ name }) => name),
    ...(keys?.split(" ") ?? []),
  ]);
  const ours = ["scene", ...Object.keys(defaultSettings()), ...ofScenes].includes(key);
  const cut = ELLIPSIS.test(ours && key !== "caption" ? `${texts}` : key);
  return cut && pairs.delete(key);
}

/** A list of names, or "none". `what` says what each must be, such as "parameter". */
function readNames(text: string, known: Known[], what: string, sheet: Sheet): Reading<string[]> {
  const names = [...new Set(text.split(/[,;\s]/).map(plain))].filter((name) => name);
  const value = names.filter((name) => known.some((other) => other.name === name));
  const unknown = names.find((name) => name !== "none" && !value.includes(name));
  if (!unknown) return names.length ? { value } : { problem: `it names no ${what}` };
  const meant = nearest(unknown, known).name;
  const problem = `${quote(unknown)} is not a ${what} of ${sheet.name} (the nearest is ${meant})`;
  return value.length ? { value, problem } : { problem };
}

/** Says what an unknown key was meant to be, if it looks like a mistake and not someone else's. */
function explainStranger(key: string, sheet: Sheet, known: Known[], always: boolean): string[] {
  const { name, away } = nearest(key, known);
  const owner = sheets.find(({ params }) => params.some((param) => param.name === key));
  const slip = key.length > 2 && away <= (key.length > 4 ? 2 : 1);
  if (!key || !(always || slip || owner)) return [];
  const elsewhere = owner ? `, but of scene "${owner.name}"` : "";
  return [
    `"${key.slice(0, 40)}" is not a key of ${sheet.name}${elsewhere}. Did you mean "${name}"?`,
  ];
}

export interface Link {
  settings: Settings;
  /** For the reader. Each begins with the key that it is about, and a colon. */
  notices: string[];
  /** For the author: sentences about keys that are not ours. */
  strangers: string[];
  /** Whether it names any parameter of its scene. */
  tuned: boolean;
  /** Whether it names them all, as a link that the page wrote does. */
  whole?: boolean;
  /** Whether it gives a recording. */
  plays?: boolean;
  /** Long text that could not be read, by parameter, so that it can be mended. */
  refused: Record<string, string>;
}

/**
 * Reads a query over some earlier settings. Whatever it cannot read stays as it was. If all of its
 * keys are meant for us, every unknown one counts as a stranger.
 */
export function readLink(query: string, base = defaultSettings(), allOurs = false): Link {
  if (query.length > MAX_LINK_LENGTH) {
    const cause = `it is too long (${query.length} characters; the limit is 8 KB)`;
    const notices = [`link: ${cause}. Its settings were not used.`];
    return { settings: base, notices, strangers: [], tuned: true, refused: {} };
  }
  const pairs = split(query);
  const cut = dropCutPair(pairs);
  const notices = cut
    ? ["link: it looks cut short, so some settings are missing. Ask for the whole of it."]
    : [];
  const refused: Link["refused"] = {};
  const known: Known[] = [];

  function take<T>(key: string, read: (text: string) => Reading<T>, fallback: T): T {
    known.push({ name: key });
    const readings = pairs.get(key)?.map(read) ?? [];
    const last = readings.at(-1);
    if (!last) return fallback;
    const value = last.value ?? fallback;
    const differ = readings.some((other) => `${other.value}` !== `${last.value}`);
    const problem = last.problem ?? (differ && "it is given more than once");
    const used = `${value ?? ""}`;
    if (problem)
      notices.push(
        `${key}: ${problem}.${/^.{1,30}$/.test(used) && key !== "run" ? ` Using ${used}.` : ""}`,
      );
    return value;
  }

  const names = sheets.map((sheet) => sheet.name);
  const name = take("scene", (text) => readChoice(text, names), base.sheet.name);
  const sheet = sheets.find((s) => s.name === name) ?? base.sheet;
  const same = sheet === base.sheet;
  const earlier = same ? base.values : defaults(sheet);
  const given = formerValues(sheet, (key) => pairs.has(key));
  const values = (): Values => ({ ...earlier, ...withImplied(sheet, given) });
  // Numbers come last, since a choice can change what an unreadable one falls back on.
  for (const numbers of [false, true]) {
    for (const param of sheet.params.filter(({ kind }) => (kind === "number") === numbers)) {
      const readings = pairs.get(param.name)?.map((text) => readValue(param, text));
      const value = take(param.name, (text) => readValue(param, text), values()[param.name]);
      // A part of a list that was refused waits with it.
      const waits = param.kind === "list" && `${param.partOf}` in refused;
      if (readings?.at(-1)?.value !== undefined && !waits) given[param.name] = value as Value;
      else if (readings && param.kind === "list")
        refused[param.name] = pairs.get(param.name)?.at(-1) ?? "";
    }
  }
  const whole = sheet.params.every(
    ({ name, formerly }) => formerly !== undefined || pairs.has(name),
  );
  // A link that the page wrote before this scene's vectors started off showed them.
  const showedVectors = sheet.uncluttered && whole;
  const own = same ? { ...base.own } : {};
  const ownKeys = sheet.keys?.split(" ") ?? [];
  for (const key of ownKeys) {
    known.push({ name: key });
    const text = pairs.get(key)?.at(-1);
    if (text !== undefined) own[key] = text;
  }
  const framed = same ? base : WHOLE_SCENE;
  const subjects = subjectsOf(sheet).map((name) => ({ name }));
  const settings: Settings = {
    sheet,
    own,
    values: values(),
    paused: take("paused", readSwitch, base.paused),
    embed: take("embed", readSwitch, base.embed),
    vectors: take(
      "vectors",
      readSwitch,
      showedVectors || (sheet.uncluttered && pairs.has("show")) || vectorsIn(sheet, base),
    ),
    legend: take("legend", readSwitch, base.legend),
    buttons: take("buttons", readSwitch, base.buttons),
    show: take(
      "show",
      (text) => readNames(text, subjects, "body or legend entry", sheet),
      framed.show,
    ),
    follow: take("follow", (text) => readChoice(text, followable(sheet)), framed.follow),
    zoom: take("zoom", (text) => readValue(ZOOM, text) as Reading<number>, framed.zoom),
    accent: take("accent", readColor, base.accent),
    background: take("background", readColor, base.background),
    font: take("font", readFont, base.font),
    caption: take("caption", readCaption, same ? base.caption : ""),
    plot: take("plot", readSwitch, base.plot),
    timeline: take("timeline", readSwitch, base.timeline),
    theme: take("theme", (text) => readChoice(text, ["light", "dark"] as const), base.theme),
    controls: take(
      "controls",
      (text) => readNames(text, sheet.params, "parameter", sheet),
      same ? base.controls : null,
    ),
    slow: take("slow", (text) => readValue(SLOW, text) as Reading<number>, base.slow),
    run: take("run", (text) => readRun(sheet, text), same && !pairs.has("run") ? base.run : null),
  };
  const strangers = [...pairs.keys()]
    .filter((key) => !known.some(({ name }) => name === key))
    .flatMap((key) => explainStranger(key, sheet, [...sheet.params, ...known], allOurs));
  const plays = pairs.has("run") && settings.run !== null;
  const tuned =
    cut ||
    plays ||
    [...ownKeys, ...sheet.params.map(({ name }) => name)].some((key) => pairs.has(key));
  return { settings, notices, strangers, tuned, whole, plays, refused };
}

/** The keys and values of a link: every parameter but an empty list, and the page's keys where they are set. */
export function linkPairs(settings: Settings): [string, string][] {
  const { sheet, values, plot, controls } = settings;
  const all: Record<string, string | number | null | undefined> = {
    scene: sheet.name,
    ...Object.fromEntries(
      sheet.params.map(({ name }) => [name, values[name] === "" ? null : values[name]]),
    ),
    paused: settings.paused ? 1 : null,
    embed: settings.embed ? 1 : null,
    controls: controls && (controls.join() || "none"),
    vectors: settings.vectors && !sheet.uncluttered ? null : Number(settings.vectors),
    legend: settings.legend ? null : 0,
    buttons: settings.buttons ? null : 0,
    show: settings.show && (settings.show.join() || "none"),
    follow: settings.follow,
    zoom: settings.zoom > 1 ? settings.zoom : null,
    accent: settings.accent,
    background: settings.background,
    font: settings.font,
    plot: plot === null ? null : Number(plot),
    timeline: settings.timeline === null ? null : Number(settings.timeline),
    theme: settings.theme,
    caption: settings.caption || null,
    slow: settings.slow > 1 ? settings.slow : null,
    ...settings.own,
    run: runFits(settings) ? settings.run : null,
  };
  return Object.entries(all).flatMap(([key, value]) => (value === null ? [] : [[key, `${value}`]]));
}

/** What a link leaves for a recording, in the longest spelling: the element's, escaped as HTML. */
function spare(settings: Settings): number {
  const pairs = linkPairs({ ...settings, embed: true, paused: true, run: null });
  return MAX_LINK_LENGTH - `${new URLSearchParams(pairs)}&run=`.length - 4 * pairs.length - 1;
}

/** A list that grew after a recording was made can crowd it out of the link. */
export function runFits(settings: Settings): boolean {
  return settings.run !== null && settings.run.length <= spare(settings);
}

/** The characters that a new tape may take. Some are held back for later tuning. */
export function roomForRun(settings: Settings): number {
  const room = spare(settings) - 400;
  return room < 20 ? 0 : Math.min(room, TAPE_ROOM);
}

export function writeLink(settings: Settings): string {
  // Commas and semicolons are legal in a query, and lists are shorter and clearer with them.
  // Markdown and chat programs would take some other marks, or a final one, for the text's own.
  const encode = (text: string): string =>
    encodeURIComponent(text)
      .replace(/%2C|%3B/g, decodeURIComponent)
      .replace(/[!'()*~]|[.,;]$/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  const pairs = linkPairs(settings).map(([key, value]) => `${key}=${encode(value)}`);
  return `?${pairs.join("&")}`;
}

/** This page's address without its query. */
export function pageAddress(): string {
  return location.href.replace(/[?#].*/, "");
}
