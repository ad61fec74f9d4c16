// The words of the calls and of the finish card.

import { type Ghost, hundredths, penaltyAt } from "./ghost.ts";
import { type Mark, MEDALS, medalFor, type Standing, seconds } from "./standing.ts";

const VERDICTS = { ahead: "", clean: "Clean", touched: "Touched", missed: "Missed" };

/** What last happened at a mark. */
export interface News {
  index: number;
  /** The time, without penalties, until which it is shown. */
  until: number;
  /** The seconds of penalties that the mark's split includes. */
  penalty: number;
  /** A miss has taken the place of a touch. */
  worsened: boolean;
}

/** The boats show the gap without penalties, so the words say when those change it. */
function gap({ split, share }: Mark, { index, penalty }: News, ghost?: Ghost): string {
  const theirs = ghost?.splits[index];
  if (!split || !theirs) return "";
  const lead = (hundredths(theirs) - hundredths(split)) / 100;
  const words = lead ? `${seconds(Math.abs(lead))} ${lead > 0 ? "ahead" : "behind"}` : "Level";
  return penalty === penaltyAt(ghost, index, share) ? words : `${words} with penalties`;
}

export function callLine(mark: Mark, news: News, ghost?: Ghost): string {
  const cost = mark.cost ? ` +${mark.cost} s${news.worsened ? " in all" : ""}` : "";
  return [VERDICTS[mark.verdict] + cost, gap(mark, news, ghost)].filter(Boolean).join(" · ");
}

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
  return `${medal}${limit ? `Finish in ${seconds(limit)} for ${MEDALS[next]?.toLowerCase()}.` : ""}`.trim();
}

export function duelLine(time: number, friend: number): string {
  const lead = (hundredths(friend) - hundredths(time)) / 100;
  if (!lead) return "A dead heat with your friend.";
  return `${lead > 0 ? "You beat your friend" : "Your friend wins"} by ${seconds(Math.abs(lead))}.`;
}
