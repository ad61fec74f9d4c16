// What the sail scene tells its part of the page, and the words for it.

import type { Values } from "../../core/sheet.ts";

/** In the order of `report` in src/scenes/sail/sail.c. Times are in s, and `lead` is m upwind of the gray boat. */
// biome-ignore format: a line for each of the report's
export const FIELDS = [
  "rounded", "marks", "tacks",
  "time", "sinceRounded",
  "showing", "waiting", "stuck",
  "lead", "sinceFetched",
  "bestVmg", "sheet",
] as const;

export type Report = Record<(typeof FIELDS)[number], number>;

const clock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${`${Math.floor(seconds % 60)}`.padStart(2, "0")}`;

/** The line along the top of the picture. */
export function progress(now: Report, { trim }: Values): string {
  const gray = `${Math.abs(now.lead).toFixed(0)} m ${now.lead < 0 ? "up" : "down"}wind`;
  return [
    !now.showing && now.rounded < now.marks && `Mark ${now.rounded + 1}/${now.marks}`,
    !now.showing && clock(now.time),
    now.sinceFetched < 3 ? "Gray brought back" : `Gray is ${gray}`,
    trim === "manual" && `Boom ${((now.sheet * 180) / Math.PI).toFixed(0)}°`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** A title and what to do, or nothing while all is well. */
export function advice(now: Report, values: Values, touch: boolean): string[] {
  if (now.rounded === now.marks && now.sinceRounded < 10)
    return [`Finished in ${clock(now.time)}`, `${now.tacks} tack${now.tacks === 1 ? "" : "s"}`];
  if (!values.wind) return ["Becalmed", "Raise the wind."];
  if (!values.sail_area) return ["No sail", "Raise the sail area."];
  if (now.bestVmg <= 0 && !now.rounded)
    return [
      "No way upwind",
      values.trim === "manual" && now.sheet > 0.8 ? "Haul the sail in." : "It needs more keel.",
    ];
  if (now.stuck > 1)
    return [
      "In irons: stuck facing the wind",
      touch
        ? "Tap far to the left or right."
        : "Hold A or D. The boat drifts back and turns. Let go when this note goes.",
    ];
  return now.waiting && now.rounded < now.marks
    ? ["", `${touch ? "Tap" : "Click"} the orange mark to sail on.`]
    : [];
}
