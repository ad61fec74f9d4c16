// What a figure shows of its scene: the keys `show`, `follow` and `zoom`, and what is highlighted.
// A subject is a body or an entry of the legend. src/draw/painter.h draws by sets of them.

import type { Exports } from "./engine.ts";
import type { Settings } from "./link.ts";
import { defaults, type Sheet, sameValues } from "./sheet.ts";

/** A set of subjects has this many bits for bodies, and then the legend's. */
const BODY_BITS = 16;

/** All the numbered bodies go by one name, such as "crates". */
function bodiesOf({ bodies, numbered }: Sheet): string[] {
  return numbered ? [...bodies, `${numbered}s`] : bodies;
}

export function subjectsOf(sheet: Sheet): string[] {
  return [...new Set([...bodiesOf(sheet), ...sheet.legend.map(({ name }) => name)])];
}

/** The bodies that a camera can follow. Of the numbered ones, that is the first. */
export function followable({ bodies, numbered }: Sheet): string[] {
  return numbered ? [...bodies, `${numbered}0`] : bodies;
}

/** A list that names no body keeps them all. So it does with a fleet's kinds of boat. */
export function isShown({ sheet, show }: Settings, name: string): boolean {
  if (!show) return !sheet.legend.some((entry) => entry.name === name && entry.optional);
  const boats = sheet.legend.flatMap((entry) => (entry.mark === "boat" ? entry.name : []));
  const kind = [bodiesOf(sheet), boats].find((names) => names.includes(name));
  return show.includes(name) || Boolean(kind?.every((other) => !show.includes(other)));
}

/** Such a figure also goes without the instruments and advice that lie over its scene. */
export function isOnlyPicture({ buttons, legend, controls }: Settings): boolean {
  return !buttons && !legend && controls?.length === 0;
}

export function absentBodies(settings: Settings): string[] {
  return settings.sheet.bodies.filter((name) => !isShown(settings, name));
}

/** A readout or a line of the plot is about the body whose colour it has. */
export function isAboutAbsent(settings: Settings, { color }: { color?: string }): boolean {
  const absent = absentBodies(settings);
  return settings.sheet.legend.some((body) => body.color === color && absent.includes(body.name));
}

/** A camera that comes close needs something to look at, so it takes the scene's main body. */
function followed(settings: Settings): number {
  const { sheet, follow, zoom } = settings;
  const there = sheet.bodies.filter((name) => isShown(settings, name));
  const main = there.includes("green") ? "green" : there[0];
  return followable(sheet).indexOf(follow ?? ((zoom > 1 && main) || ""));
}

export function writeFraming(engine: Exports, settings: Settings, lit: string | null = null): void {
  const { sheet, show, zoom } = settings;
  const bodies = Array.from(
    { length: BODY_BITS },
    (_, i) => sheet.bodies[i] ?? (sheet.numbered && `${sheet.numbered}s`),
  );
  const names = [...bodies, ...sheet.legend.map(({ name }) => name)];
  const setOf = (has: (name: string) => boolean): number =>
    names.reduce((set, name, i) => (name && has(name) ? set | (1 << i) : set), 0);
  const hidden = setOf((name) => !isShown(settings, name));
  const bright = setOf((name) => name === lit) & ~hidden;
  engine._app_frame(Boolean(show), hidden, bright, followed(settings), zoom);
}

/** Whether the scene's still, which is of its defaults, is a true picture of these settings. */
export function isAsPictured({
  sheet,
  values,
  show,
  follow,
  zoom,
  run,
  vectors,
}: Settings): boolean {
  const whole = !show && !follow && zoom === 1 && vectors === !sheet.uncluttered;
  return whole && !run && sameValues(values, defaults(sheet));
}
