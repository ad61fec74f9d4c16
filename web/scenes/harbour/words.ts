// Puts the harbour's results into words.

import type { Values } from "../../core/sheet.ts";
import type { Report } from "./report.ts";

export const figure = (value: number, digits = 3): number => Number(value.toPrecision(digits));
export const degrees = (radians: number): string => `${((radians * 180) / Math.PI).toFixed(1)}°`;

/** What to do about a drift that no boat has on its circle. The sliders can ask for no other miss. */
export function impossibility({ missed, realDrift }: Report, values: Values): string {
  const [turning, asked] = [Number(values.turning), (Number(values.drift) * Math.PI) / 180];
  if (!missed || Math.abs(realDrift / asked - 1) < 0.002) return "";
  // The limit is on the circle times the sine of the drift. Each value is rounded to its safe side.
  const [move, round] = asked > realDrift ? ["Lower", Math.floor] : ["Raise", Math.ceil];
  const tenths = (value: number): number => round(value * 10) / 10;
  const drift = tenths((realDrift * 180) / Math.PI);
  const circle = tenths((turning * Math.sin(realDrift)) / Math.sin(asked));
  return `No such boat: this one drifts ${drift}°. ${move} “Drift angle” to that, or “Turning circle” to ${circle}.`;
}

/** A word on handling that a boat can have, but that few do. */
export function handlingAdvice(values: Values): string {
  const { turning, drift, coast } = values as Record<"turning" | "drift" | "coast", number>;
  const unusual = (what: string, usual: string): string =>
    `An unusual ${what}: most have ${usual}. Check it in a sea trial.`;
  if (turning < 2 || turning > 8) return unusual("turning circle for a boat", "2 to 8 lengths");
  if (turning * drift < 25 || turning * drift > 50)
    return unusual(
      "drift angle for this circle",
      `${figure(25 / turning, 2)}° to ${figure(50 / turning, 2)}°`,
    );
  return coast < 1 || coast > 12 ? unusual("coast for a boat", "1 to 12 lengths") : "";
}

/** A word on a mass that is far from a real boat's, which is about 7 kg times its length cubed. */
export function massAdvice({ length, mass }: Values): string {
  const usual = 7 * Number(length) ** 3;
  const weight = (kg: number): string =>
    kg < 1000 ? `${figure(kg)} kg` : `${figure(kg / 1000)} t`;
  return Math.abs(Math.log10(Number(mass) / usual)) > 1
    ? `Its mass is ${weight(Number(mass))}. Most boats of ${figure(Number(length))} m are nearer ${weight(figure(usual, 1))}.`
    : "";
}

/** A star each for a soft contact, the right place and lying parallel. A crash gets none. */
export function verdict({ bump, hardness, off, askew }: Report, values: Values): [string, string] {
  const crashed = hardness > 0.2;
  const points = [hardness < 0.05, off < 0.2 * Number(values.length), askew < (5 * Math.PI) / 180];
  const stars = crashed ? 0 : points.filter(Boolean).length;
  const praise = [crashed ? "with a crash" : "after a fashion", "roughly", "well", "perfectly"][
    stars
  ];
  const contact = bump < 0.005 ? "No contact" : `Contact at ${bump.toFixed(2)} m/s`;
  return [
    `${"★".repeat(stars).padEnd(3, "☆")} Berthed ${praise}`,
    `${contact}, ${off.toFixed(1)} m off the mark, ${degrees(askew)} askew`,
  ];
}

/** A label's title and detail. It shows only if it has a title. */
export type Pair = [title: string | false, detail: string];

export const hasteLine = ({ haste, onTrial }: Report): string =>
  haste > 1 ? `${onTrial ? "Trial at " : ""}${haste}× real time` : "";

/** The sign sets the task, or else shows the way to a berth that is `away` out of the picture. */
export function signWords(now: Report, away: boolean): Pair {
  if (now.task) return ["Stop gently in the berth", "Steer in, or tap or click it"];
  return [away && !(now.measured && now.diameter) && "Berth", ""];
}

export function trialWords(
  now: Report,
  values: Values,
): Record<"circle" | "speed" | "coast", Pair> {
  const { measured, onTrial, diameter, topSpeed } = now;
  const metres = (lengths: number): string => `${figure(lengths * Number(values.length))} m`;
  const towing = values.tow === "on" ? ", towing" : "";
  const knots = `${figure((topSpeed * 3600) / 1852)} knots`;
  return {
    circle: [
      measured * diameter > 0 && `Circle ${diameter.toFixed(1)} lengths`,
      `${metres(diameter)}, drift ${degrees(now.drift)}${towing}`,
    ],
    speed: [measured * topSpeed > 0 && `Top speed ${topSpeed.toFixed(1)} m/s`, knots + towing],
    coast: [
      measured * topSpeed > 0 && (onTrial ? "Coasting…" : `Coast ${now.coast.toFixed(1)} lengths`),
      metres(now.coast) + (onTrial ? " so far" : "") + towing,
    ],
  };
}
