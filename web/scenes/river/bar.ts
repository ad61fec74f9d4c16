// What the reader sees during a race: the clock, the bar with its gates, and the calls.

import { byId, h, setText } from "../../ui/dom.ts";
import { callLine, type News } from "./result.ts";
import type { Rival } from "./rival.ts";
import { type Mark, type Standing, seconds } from "./standing.ts";
import type { Start } from "./start.ts";

/** For how long a call stays, in seconds of the race. */
const [GO_TIME, CALL_TIME] = [0.7, 2.5];

export class Bar {
  readonly #clock = h("b");
  readonly #penalty = h("em");
  readonly #progress = h("progress", { "aria-label": "Progress" });
  readonly #gates = h("span", { "aria-hidden": "true" });
  readonly #target = h("span");
  readonly #call = h("p", { id: "call", "aria-atomic": "true" });
  readonly element: HTMLElement = h(
    "div",
    { id: "race" },
    this.#clock,
    this.#penalty,
    h("div", {}, this.#progress, this.#gates),
    this.#target,
  );
  #marks: Mark[] = [];
  #news: News = { index: 0, until: 0, penalty: 0, worsened: false };

  constructor() {
    byId("pads").after(this.element, this.#call);
  }

  clear(): void {
    this.#news.until = 0;
    this.#say("", "");
  }

  show(now: Standing, progress: number, rival: Rival, start: Start, running: boolean): void {
    const { friend, best, bronze } = rival;
    const target = friend?.ghost.time ?? best.time ?? bronze;
    const whose = friend ? "Friend" : best.time ? "Best" : "Bronze";
    setText(this.#clock, seconds(now.time, 1));
    setText(this.#penalty, now.penalty ? `incl. +${now.penalty}` : "");
    setText(this.#target, target ? `${whose} ${seconds(target)}` : "");
    this.#progress.value = progress;
    this.#follow(now);

    // A boat that drifts by itself is not worth interrupting a screen reader for.
    this.#call.setAttribute("aria-live", now.rowed || start.counted ? "assertive" : "off");
    const { index, until } = this.#news;
    const mark = now.marks[index];
    if (start.waiting)
      this.#say("ready", `Beat your friend’s ${seconds(target ?? 0)}\nTap or press a key to start`);
    else if (start.number) this.#say("count", running ? `${start.number}` : "");
    else if (start.counted && now.time < GO_TIME) this.#say("count", "Go");
    else if (!mark || now.finished || now.time - now.penalty >= until) this.#say("", "");
    else this.#say(mark.verdict, callLine(mark, this.#news, rival.ghost));
  }

  #follow({ marks, gated, time, penalty }: Standing): void {
    const before = this.#marks;
    this.#marks = marks;
    if (JSON.stringify(marks) === JSON.stringify(before)) return;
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
    const ticks = (gated ? marks : []).map(({ share, verdict }) => {
      const tick = h("i", { class: verdict });
      tick.style.left = `${100 * share}%`;
      return tick;
    });
    this.#gates.replaceChildren(...ticks);
  }

  #say(kind: string, text: string): void {
    this.#call.className = kind;
    setText(this.#call, text);
  }
}
