// Puts the harbour's figures into words.

import type { Settings } from "../../core/link.ts";
import type { Values } from "../../core/sheet.ts";
import type { Report } from "./report.ts";

export const figure = (value: number, digits = 3): number => Number(value.toPrecision(digits));
export const degrees = (radians: number): string => `${((radians * 180) / Math.PI).toFixed(1)}°`;

/** Why the boat may not handle as the sliders say. A figure's reader hears only if it does not. */
export function caveat(report: Report, { values, embed }: Settings): string {
  const { missed, realTurning, realDrift } = report;
  const { turning, drift, coast } = values as Record<"turning" | "drift" | "coast", number>;
  if (missed) {
    const differs = (real: number, asked: number): boolean => Math.abs(real / asked - 1) > 0.002;
    const misses = [
      differs(realTurning, turning) &&
        `turning circle is ${figure(realTurning)} lengths, not ${turning}`,
      differs(realDrift, (drift * Math.PI) / 180) &&
        `drift angle is ${degrees(realDrift)}, not ${drift}°`,
    ].filter(Boolean);
    if (misses.length)
      return `No such boat can be had. The nearest one’s ${misses.join(", and its ")}.`;
  }
  if (embed) return "";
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
export function verdict({ bump, off, askew }: Report, values: Values): [string, string] {
  const force = bump / Number(values.top_speed);
  const points = [force < 0.05, off < 0.2 * Number(values.length), askew < (5 * Math.PI) / 180];
  const stars = force > 0.2 ? 0 : points.filter(Boolean).length;
  const praise = [force > 0.2 ? "with a crash" : "after a fashion", "roughly", "well", "perfectly"][
    stars
  ];
  const contact = bump < 0.005 ? "No contact" : `Contact at ${bump.toFixed(2)} m/s`;
  return [
    `${"★".repeat(stars).padEnd(3, "☆")} Berthed ${praise}`,
    `${contact}, ${off.toFixed(1)} m off the mark, ${degrees(askew)} askew`,
  ];
}
