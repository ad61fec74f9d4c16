// The address bar and the history: the link that the page opens with, an entry for each scene that
// the reader opens, and an address that follows the settings.
//
// Browsers throttle pages that rewrite the address often, so it is written after a lull. A reload
// or Back can come sooner, and an old entry holds old values. So the entries of one visit share a
// number, under which the tab keeps each scene's newest link.

import type { Demo } from "../core/demo.ts";
import { type Link, readLink, writeLink } from "../core/link.ts";
import { lastValues } from "../core/memory.ts";
import type { Sheet } from "../core/sheet.ts";
import { objectIn, Shelf, storeNothing } from "../core/shelf.ts";

const LULL_MS = 300;

const latest = new Shelf("visit", 1, "sessionStorage");

/** Chromium drops an entry's state if its address is written while a reload is under way. */
function reloadedVisit(): number | undefined {
  const [entry] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return (entry?.type === "reload" && Number(latest.read().visit)) || undefined;
}

const visit: number = history.state?.visit ?? reloadedVisit() ?? Date.now();
const notes = new Shelf(`visit.${visit}`, 1, "sessionStorage");
let guest = window !== parent;

/** A fragment survives the redirects that drop a query. A downloaded page carries its own. */
function ownQuery(): string {
  if (location.search) return location.search + location.hash;
  if (location.hash.includes("=")) return `?${location.hash.slice(1)}`;
  return document.querySelector<HTMLMetaElement>("meta[name=leeway-settings]")?.content ?? "";
}

function newest(sheet: Sheet): Link | undefined {
  const query = notes.read()[sheet.name];
  return typeof query === "string" ? readLink(query) : undefined;
}

/** A link that names any parameter is taken alone. Any other gets the reader's own tuning. */
export function openingLink(): Link {
  const given = readLink(ownQuery());
  guest ||= given.settings.embed;
  if (guest) storeNothing();
  const link = newest(given.settings.sheet) ?? given;
  if (!link.tuned) link.settings.values = lastValues(link.settings.sheet);
  for (const [name, text] of Object.entries(objectIn(notes.read().drafts)))
    link.refused[name] = `${text}`;
  return link;
}

/** Shows the link in the address bar. A sandboxed page may not; link() still has it. */
function enter(how: "pushState" | "replaceState", query?: string): void {
  try {
    history[how]({ visit }, "", query);
  } catch {
    // The address stays as it is.
  }
}

export function followSettings(demo: Demo): void {
  const link = (): string => writeLink(demo.settings);
  const opened = demo.sheet;
  const { recall } = demo;
  let written = link();
  let touched = false;
  let pushing = false;
  let timer = 0;

  // The link as it was given stays, for as long as there is something in it to mend.
  const unmended = (): boolean =>
    !touched && demo.sheet === opened && Object.keys(demo.drafts).length > 0;

  function write(): void {
    clearTimeout(timer);
    if (link() === written || unmended()) return;
    written = link();
    if (pushing || written !== location.search)
      enter(pushing ? "pushState" : "replaceState", written);
  }

  function note(): void {
    const newest = unmended() ? {} : { [demo.sheet.name]: link() };
    notes.write(() => ({ ...newest, drafts: demo.drafts }));
  }

  // A frame is sent to another fragment without loading again.
  addEventListener("hashchange", () => location.search || demo.apply(readLink(ownQuery())));
  if (guest) return;
  enter("replaceState");
  latest.write(() => ({ visit }));
  if (newest(opened)) written = location.search;
  demo.recall = (sheet) => newest(sheet)?.settings.values ?? recall(sheet);
  demo.recallRun = (sheet) => newest(sheet)?.settings.run ?? null;

  demo.on("made", () => {
    touched = true;
    note();
  });
  demo.on("leaving", () => {
    write();
    pushing = true;
  });
  demo.on("settings", () => {
    note();
    if (pushing) write();
    pushing = false;
    clearTimeout(timer);
    timer = window.setTimeout(write, LULL_MS);
  });
  addEventListener("popstate", ({ state }) => {
    if (state?.visit !== visit) return;
    const { settings, tuned } = readLink(ownQuery());
    const { sheet, values } = settings;
    if (sheet !== demo.sheet) demo.load(sheet, tuned && !newest(sheet) ? values : undefined);
    written = location.search;
    write();
  });
}
