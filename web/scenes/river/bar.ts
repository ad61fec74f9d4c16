// What the reader sees during a race: the clock, the bar with its gates, and the calls.

import { byId, h, setText } from "../../ui/dom.ts";
import { Calls } from "./calls.ts";
import type { Rival } from "./rival.ts";
import { type Standing, seconds } from "./standing.ts";
import type { Start } from "./start.ts";

/** For how long "Go" stays, in seconds of the race. */
const GO_TIME = 0.7;

/** The time to beat, and whose it is. */
export function targetLine({ friend, best, bronze }: Rival): string {
  const target = friend?.ghost.time ?? best.time ?? bronze;
  return target ? `${friend ? "Friend" : best.time ? "Best" : "Bronze"} ${seconds(target)}` : "";
}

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
  readonly #calls = new Calls();

  constructor() {
    byId("pads").after(this.element, this.#call);
  }

  clear(): void {
    this.#calls.clear();
    this.#say("", "");
  }

  show(now: Standing, progress: number, rival: Rival, start: Start, running: boolean): void {
    setText(this.#clock, seconds(now.time, 1));
    setText(this.#penalty, now.penalty ? `incl. +${now.penalty}` : "");
    setText(this.#target, targetLine(rival));
    this.#progress.value = progress;
    if (this.#calls.follow(now)) this.#showGates(now);

    // A boat that drifts by itself is not worth interrupting a screen reader for.
    this.#call.setAttribute("aria-live", now.rowed || start.counted ? "assertive" : "off");
    if (start.waiting)
      this.#say(
        "ready",
        `Beat your friend’s ${seconds(rival.ghost?.time ?? 0)}\nTap or press a key to start`,
      );
    else if (start.number) this.#say("count", running ? `${start.number}` : "");
    else if (start.counted && now.time < GO_TIME) this.#say("count", "Go");
    else this.#say(...this.#calls.latest(now, rival.ghost));
  }

  #showGates({ marks, gated }: Standing): void {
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
