// The address bar and the history: the link that the page opens with, an entry for each scene that
// the reader opens, and an address that follows the settings.
//
// Browsers throttle pages that rewrite the address often, so it is written after a lull. A reload
// or Back can come sooner, and an old entry holds old values. So the entries of one visit share a
// number, under which the tab keeps each scene's newest link.

import type { Demo } from "../core/demo.ts";
import { type Link, readLink, writeLink } from "../core/link.ts";
import { givenLink, isGuest } from "../core/page-link.ts";
import type { Sheet } from "../core/sheet.ts";
import { remembered, store } from "../keep/memory.ts";
import { objectIn, Shelf } from "../keep/shelf.ts";
import { upgrade } from "../keep/upgrade.ts";

const LULL_MS = 300;

const latest = new Shelf("visit", undefined, "sessionStorage");

/** Chromium drops an entry's state if its address is written while a reload is under way. */
function reloadedVisit(): number | undefined {
  const [entry] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return (entry?.type === "reload" && Number(latest.get("visit"))) || undefined;
}

const visit: number = history.state?.visit ?? reloadedVisit() ?? Date.now();
const notes = new Shelf(`visit.${visit}`, undefined, "sessionStorage");

function newest(sheet: Sheet): Link | undefined {
  const query = notes.get(sheet.name);
  return typeof query === "string" ? readLink(query) : undefined;
}

/** A link that names any parameter is taken alone. Any other gets what the reader last had. */
export function openingLink(): Link {
  const asked = givenLink();
  upgrade(store);
  const link = newest(asked.settings.sheet) ?? asked;
  if (!link.tuned) Object.assign(link.settings, remembered(link.settings.sheet));
  for (const [name, text] of Object.entries(objectIn(notes.get("drafts"))))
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
  /** What the address stands for. It stays as it was given for as long as that is what is shown. */
  let written = writeLink(givenLink().settings);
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
    if (pushing || written !== location.search + location.hash)
      enter(pushing ? "pushState" : "replaceState", written);
  }

  function note(): void {
    if (!unmended()) notes.set(demo.sheet.name, link());
    notes.set("drafts", demo.drafts);
  }

  if (isGuest) return;
  addEventListener("hashchange", () => {
    written = writeLink(givenLink().settings);
  });
  enter("replaceState");
  latest.set("visit", visit);
  demo.recall = (sheet) => newest(sheet)?.settings ?? remembered(sheet);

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
    const { settings, tuned } = givenLink();
    const { sheet, values } = settings;
    if (sheet !== demo.sheet) demo.load(sheet, tuned && !newest(sheet) ? values : undefined);
    written = writeLink(settings);
    write();
  });
}
