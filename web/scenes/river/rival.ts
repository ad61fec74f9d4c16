// Whom the reader races: the friend whose ghost is in the link, or else their own best run.

import type { Demo } from "../../core/demo.ts";
import type { Exports } from "../../core/engine.ts";
import type { Values } from "../../core/sheet.ts";
import { sendNumbers } from "../../core/state.ts";
import { type Best, bestOn } from "./best-times.ts";
import { courseCheck, type Ghost, readGhost } from "./ghost.ts";
import { coursesOf, type Standing } from "./standing.ts";

export class Rival {
  best: Best = {};
  /** The time for the lowest medal, on a course that has medals. */
  bronze: number | undefined;
  /** The link's ghost, with the values that it came with. */
  friend: { ghost: Ghost; values: Values } | undefined;
  readonly #demo: Demo;
  /** The link's text and the course, as they were last read. */
  #text: string | undefined;
  #course = "";
  #sent: Ghost | undefined;

  constructor(demo: Demo) {
    this.#demo = demo;
  }

  get ghost(): Ghost | undefined {
    return this.friend?.ghost ?? this.best.ghost;
  }

  /** Looks afresh at the link and at what is stored. Returns whether a challenge has just come. */
  review({ marks }: Standing): boolean {
    const { settings, notices } = this.#demo;
    const [text, course] = [settings.own.ghost, courseCheck(settings)];
    this.best = bestOn(`${settings.values.course}`, course, marks.length);
    const open = coursesOf(this.#demo).find(({ name }) => name === settings.values.course);
    this.bronze = open?.medals.at(-1);
    const fresh = text !== this.#text;
    if (!fresh && course === this.#course) return false;
    [this.#text, this.#course, this.friend] = [text, course, undefined];
    if (text === undefined) return false;
    const { value: ghost, problem } = readGhost(text, course, marks.length);
    if (ghost) this.friend = { ghost, values: settings.values };
    else this.#demo.update({ own: {} });
    // A reader who goes on to another course just leaves the challenge behind.
    if (problem && fresh)
      notices.say("ghost", `The link’s ghost ${problem}, so you race without it.`);
    return Boolean(ghost);
  }

  /** A reset makes the engine forget its ghost. */
  send(engine: Exports, { haunted }: Standing): void {
    const { ghost } = this;
    if (ghost === this.#sent && haunted === Boolean(ghost)) return;
    this.#sent = ghost;
    this.haunt(engine);
  }

  /** Gives an engine the ghost to draw, if there is one. */
  haunt(engine: Exports): void {
    const { ghost } = this;
    sendNumbers(engine, ghost ? [ghost.duration, ...ghost.path] : []);
  }
}
