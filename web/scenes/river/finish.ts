// The finish card, and the medals beside the names of the courses.

import type { Demo } from "../../core/demo.ts";
import type { Settings } from "../../core/link.ts";
import { isGuest } from "../../core/page-link.ts";
import { opener } from "../../late/load.ts";
import { button, byId, h, setText } from "../../ui/dom.ts";
import { canvas } from "../../ui/screen.ts";
import { bestTime, recordRun } from "./best-times.ts";
import { courseCheck, type Ghost } from "./ghost.ts";
import { duelLine, medalLine, penaltyLine } from "./result.ts";
import type { Rival } from "./rival.ts";
import { coursesOf, MEDALS, medalFor, readRun, type Standing, seconds } from "./standing.ts";

export function showMedals(demo: Demo): void {
  const options = byId<HTMLSelectElement>("param-course")?.options;
  for (const [i, { name, label, medals }] of coursesOf(demo).entries()) {
    const medal = MEDALS[medalFor(bestTime(name) ?? Number.NaN, medals)];
    if (options?.[i]) setText(options[i], medal ? `${label} ★ ${medal}` : label);
  }
}

export class Finish {
  readonly #demo: Demo;
  readonly #words = h("p");
  /** What came of a challenge. */
  readonly #outcome = h("div");
  readonly #again: HTMLElement;
  readonly #onward = button("", () => this.#next());
  readonly #challenge: HTMLElement;
  readonly #card: HTMLElement;
  /** The race that has finished, with the settings that it was rowed under. */
  #raced: { run: Ghost; settings: Settings } | undefined;

  constructor(demo: Demo) {
    this.#demo = demo;
    const challenge = opener(demo, (tools) => () => {
      const raced = this.#raced;
      if (raced) void tools.challenge(raced.settings, raced.run, this.#outcome);
    });
    this.#again = button("Row again", () => demo.press(0), { class: "main" });
    this.#challenge = button("Challenge a friend", challenge);
    const buttons = h("div", { class: "row" }, this.#again, this.#onward, this.#challenge);
    this.#card = h("div", { id: "finish", hidden: "" }, this.#words, buttons, this.#outcome);
    byId("race").after(h("div", { "aria-live": "polite" }, this.#card));
  }

  get shown(): boolean {
    return !this.#card.hidden;
  }

  hide(): void {
    if (this.#card.contains(document.activeElement)) canvas().focus({ preventScroll: true });
    this.#card.hidden = true;
  }

  /** Also keeps a best run. `aid` is what has made the race easier than rowing it, if anything has. */
  show(now: Standing, aid: string, { friend }: Rival): void {
    const { engine, settings, sheet } = this.#demo;
    const name = `${settings.values.course}`;
    const numbers = sheet.params.filter(({ kind }) => kind === "number");
    const standard = numbers.every((p) => settings.values[p.name] === p.default);
    const asFriend = numbers.every((p) => settings.values[p.name] === friend?.values[p.name]);
    const honest = now.fair && now.rowed && !aid;
    const run = honest && engine ? readRun(engine, now, courseCheck(settings)) : undefined;
    const counts = run && standard;
    const { best, lost } = counts ? recordRun(name, run) : { best: false };

    let flaw = aid ? `${aid} sets no best time.` : "Row to set a best time.";
    if (!now.fair || !standard) flaw = "Best times count at the default constants.";
    const courses = coursesOf(this.#demo);
    const course = courses.find((other) => other.name === name);
    const medals = course?.medals;
    const wraps = !course || course === courses.at(-1);
    setText(this.#onward, wraps ? `Next: ${courses[0]?.label}` : "Next course");
    let duel = friend && now.rowed ? duelLine(now.time, friend.ghost.time) : "";
    if (duel && !(now.fair && asFriend))
      duel = "No contest: your constants were not your friend’s.";
    else if (duel && aid) duel = `${aid} is no contest.`;
    const unsaved = `This browser could not store the ${lost}. “Challenge a friend” copies a link with it.`;
    const medal = counts && MEDALS[medalFor(now.time, medals)];
    const lines = [
      h("b", {}, `Finished in ${seconds(now.time)}${best ? ": a new best!" : "."}`),
      h("strong", {}, duel),
      h("span", { class: medal || undefined }, counts ? medalLine(now.time, medals) : flaw),
      h("span", {}, penaltyLine(now)),
      h("span", {}, lost && !isGuest ? unsaved : ""),
    ];
    this.#words.replaceChildren(...lines.filter((line) => line.textContent));
    this.#outcome.replaceChildren();
    this.#raced = run && { run, settings };
    this.#challenge.hidden = !run;
    this.#card.hidden = false;
    if (now.rowed) this.#takeFocus();
  }

  /** Not from a post round an embed, a replay's viewer, or a reader who is setting something. */
  #takeFocus(): void {
    const busy = document.activeElement?.closest("dialog, input, textarea");
    const playing = document.hasFocus() && document.body.matches(".engaged");
    if (playing && !busy && this.#demo.recorder.mode !== "playing")
      this.#again.focus({ preventScroll: true });
  }

  #next(): void {
    const demo = this.#demo;
    const names = coursesOf(demo).map(({ name }) => name);
    const next = (names.indexOf(`${demo.settings.values.course}`) + 1) % names.length;
    demo.wake();
    demo.tune({ course: names[next] ?? "" });
  }
}
