// What the sail scene tells its part of the page, and the words for it.

import { LW_NO_HEADWAY, LW_NO_WAY_UPWIND } from "build:constants";
import type { Values } from "../../core/sheet.ts";

/**
 * In the order of `report` in src/scenes/sail/sail.c. Times are in s: `time` is negative in a
 * countdown, and `rivalTime` is 0 until the rival has finished. `lead` is m upwind of the gray boat,
 * and `rivalLead` is m along the course. Each is NaN if that boat is left out. `cannot` is the helmsman's report, while it steers.
 */
// biome-ignore format: a line for each of the report's
export const FIELDS = [
  "rounded", "marks", "tacks",
  "time", "sinceRounded",
  "showing", "waiting", "stuck",
  "lead", "sinceFetched",
  "speed",
  "bestVmg", "mainsheet", "tooTight", "tooLoose",
  "racing", "astray", "distance", "arrowX", "arrowY",
  "cannot",
  "rivalLead", "rivalTime",
] as const;

export type Report = Record<(typeof FIELDS)[number], number>;

const clock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${`${Math.floor(seconds % 60)}`.padStart(2, "0")}`;

/** Who won a race that the reader has finished, and by how much. */
function result({ rivalTime, time }: Report): string {
  const lost = rivalTime > 0 && rivalTime < time;
  return lost ? `The rival won by ${(time - rivalTime).toFixed(1)} s` : "You won";
}

/** Why the boat cannot get where it is bound, as a title and what to do. */
function hindrance(now: Report, values: Values): [string, string] | undefined {
  if (!values.wind) return ["Becalmed", "Raise the wind."];
  if (!values.sail_area) return ["No sail", "Raise the sail area."];
  const slack = values.trim === "manual" && now.mainsheet > 0.8;
  const remedy = slack ? "Haul the sail in." : "It needs more keel.";
  if (now.cannot === LW_NO_WAY_UPWIND || (now.bestVmg <= 0 && !now.rounded))
    return ["No way upwind", remedy];
  if (now.cannot === LW_NO_HEADWAY) return ["Not gaining ground", remedy];
  return undefined;
}

/** What the picture shows, where the sheet's summary would be wrong. */
export function caption(now: Report, values: Values): string | undefined {
  if (now.racing)
    return now.rounded === now.marks
      ? `${result(now)}. Press Race to sail the course again.`
      : "A race against the red boat: sail the green one into the rings of three marks, in turn.";
  if (!values.wind || !values.sail_area) return "With no wind in their sails, neither boat can go.";
  if (!values.keel_area)
    return "With its keel removed, the green boat cannot climb upwind. Both boats are blown away.";
  if (now.bestVmg <= 0 || hindrance(now, values))
    return "As it is tuned, the green boat slides sideways too much to gain ground upwind.";
  return undefined;
}

export const distance = (metres: number): string =>
  metres < 999 ? `${metres.toFixed(0)} m` : `${(metres / 1000).toFixed(0)} km`;

function standing(now: Report): string {
  if (now.rounded === now.marks) return result(now);
  if (now.rivalTime) return "Rival finished";
  return `Rival ${distance(Math.abs(now.rivalLead))} ${now.rivalLead > 0 ? "ahead" : "behind"}`;
}

/** The line along the top of the picture. */
export function progress(now: Report, { trim }: Values): string {
  const gray = `${Math.abs(now.lead).toFixed(0)} m ${now.lead < 0 ? "up" : "down"}wind`;
  return [
    now.showing && `${now.speed.toFixed(1)} m/s`,
    !now.showing && now.rounded < now.marks && `Mark ${now.rounded + 1}/${now.marks}`,
    !now.showing && clock(Math.max(now.time, 0)),
    trim === "manual"
      ? `Boom ${((now.mainsheet * 180) / Math.PI).toFixed(0)}°`
      : !now.racing &&
        !Number.isNaN(now.lead) &&
        (now.sinceFetched < 3 ? "Gray brought back" : `Gray is ${gray}`),
    now.racing && !Number.isNaN(now.rivalLead) && standing(now),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** A title and what to do, or nothing while all is well. */
export function advice(now: Report, values: Values, touch: boolean): string[] {
  const sailOn = `${touch ? "Tap" : "Click"} the orange ${now.arrowX ? "signpost" : "mark"}.`;
  if (now.time < 0)
    return [`Race starts in ${Math.ceil(-now.time)}`, "Beat the red boat round the marks."];
  if (now.rounded === now.marks && now.sinceRounded < 10) {
    const [finished, tacks] = [
      `Finished in ${clock(now.time)}`,
      `${now.tacks} tack${now.tacks === 1 ? "" : "s"}`,
    ];
    return now.racing ? [result(now), `${finished}, with ${tacks}`] : [finished, tacks];
  }
  const hindered = hindrance(now, values);
  if (hindered && !(values.wind && values.sail_area)) return hindered;
  if (now.tooTight > 0.7 && !now.stuck)
    return ["Sail too tight: stalled", touch ? "Hold Ease." : "Hold W to ease it."];
  if (now.tooLoose > 0.7 && !now.stuck)
    return ["Sail too loose: flapping", touch ? "Hold Haul." : "Hold S to haul it in."];
  if (hindered) return hindered;
  if (now.stuck > 1)
    return [
      "In irons: stuck facing the wind",
      touch
        ? "Tap far to the left or right."
        : "Hold A or D. The boat drifts back and turns. Let go when this note goes.",
    ];
  if (now.rounded === now.marks) return [];
  if (now.racing && now.time < 3) return ["Go!", now.astray ? sailOn : "The clock is running."];
  if (now.racing && now.astray) return ["Off course", sailOn];
  return now.waiting ? ["Waiting", sailOn] : [];
}
