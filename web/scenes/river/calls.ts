// What is called out as the boat passes a gate, and for how long.

import type { Ghost } from "./ghost.ts";
import { callLine, type News } from "./result.ts";
import type { Mark, Standing } from "./standing.ts";

/** For how long a call stays, in seconds of the race. */
const CALL_TIME = 2.5;

export class Calls {
  #marks: Mark[] = [];
  #news: News = { index: 0, until: 0, penalty: 0, worsened: false };

  clear(): void {
    this.#news.until = 0;
  }

  /** Returns whether any mark has changed. */
  follow({ marks, time, penalty }: Standing): boolean {
    const before = this.#marks;
    this.#marks = marks;
    if (JSON.stringify(marks) === JSON.stringify(before)) return false;
    for (const [index, { verdict, cost, split }] of marks.entries()) {
      const was = before[index];
      if (!(cost || split) || (verdict === was?.verdict && split === was.split)) continue;
      this.#news = {
        index,
        until: time - penalty + CALL_TIME,
        penalty: was?.split ? penalty - cost : penalty, // a touch from astern is not in the split
        worsened: was?.verdict === "touched" && verdict === "missed",
      };
    }
    return true;
  }

  /** The verdict and its words. Both are empty while there is no news. */
  latest(now: Standing, ghost?: Ghost): [kind: string, text: string] {
    const mark = now.marks[this.#news.index];
    if (!mark || now.finished || now.time - now.penalty >= this.#news.until) return ["", ""];
    return [mark.verdict, callLine(mark, this.#news, ghost)];
  }
}
