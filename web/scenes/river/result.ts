// The words of the finish card.

import { hundredths } from "./ghost.ts";
import { MEDALS, medalFor, type Standing, seconds } from "./standing.ts";

const count = (n: number, what: string): string[] => (n ? [`${n} ${what}`] : []);

export function penaltyLine({ gated, marks, penalty }: Standing): string {
  if (!penalty) return gated ? "No penalties." : "";
  const faults = ["touched", "missed"].flatMap((fault) =>
    count(marks.filter(({ verdict }) => verdict === fault).length, fault),
  );
  return `With ${penalty} s of penalties: ${faults.join(", ")}.`;
}

/** The medal that was won, and what the next one takes. */
export function medalLine(time: number, medals: number[] = []): string {
  const won = medalFor(time, medals);
  const next = (won < 0 ? MEDALS.length : won) - 1;
  const limit = medals[next];
  const medal = won < 0 ? "" : `${MEDALS[won]} medal. `;
  return `${medal}${limit ? `${MEDALS[next]} takes ${seconds(limit)}.` : ""}`.trim();
}

export function duelLine(time: number, friend: number): string {
  const lead = (hundredths(friend) - hundredths(time)) / 100;
  if (!lead) return "A dead heat with your friend.";
  return `${lead > 0 ? "You beat your friend" : "Your friend wins"} by ${seconds(Math.abs(lead))}.`;
}
