// The count before a race that the reader starts. Scripts, replays and autoplay get none.

import type { Demo } from "../../core/demo.ts";
import type { Standing } from "./standing.ts";

/** The real seconds for each of 3, 2 and 1. */
const BEAT = 0.7;
/** How late a first stroke may come and still belong to a race that began by itself, in seconds. */
const IDLE_GRACE = 0.25;

/** A press on the scene, or a key that is not for the browser or for a control. */
function isGoAhead(event: Event): boolean {
  const { key, ctrlKey, metaKey, altKey } = event as KeyboardEvent;
  const within = (selector: string): unknown => (event.target as Element).closest?.(selector);
  if (!within(".engaged:not(.editing)") || within("dialog, textarea, [type=text]")) return false;
  if (!key) return Boolean(within("canvas, #pads"));
  return /^(.|Arrow.+|Enter)$/.test(key) && !(ctrlKey || metaKey || altKey);
}

export class Start {
  /** Whether this race began with a count. */
  counted = false;
  readonly #demo: Demo;
  #grace = IDLE_GRACE;
  #rowed = false;

  constructor(demo: Demo) {
    this.#demo = demo;
    demo.on("acted", () => {
      this.#grace = Number.POSITIVE_INFINITY;
    });
    demo.on("begun", () => this.#count());
    demo.on("tuned", (name) => name === "course" && this.#restart());
    for (const type of ["pointerdown", "click", "keydown"])
      addEventListener(type, (event) => this.waiting && isGoAhead(event) && this.#count());
  }

  /** Whether a challenge stands at the start until the reader is ready. */
  get waiting(): boolean {
    return this.#demo.wait === Number.POSITIVE_INFINITY;
  }

  /** The number that is being counted, or 0. */
  get number(): number {
    return Math.ceil(this.#demo.wait / BEAT - 1e-9);
  }

  /** A new race has begun, so far without anyone's asking. */
  forget(): void {
    this.counted = this.#rowed = false;
    this.#grace = IDLE_GRACE;
  }

  challenge(): void {
    if (this.#demo.scripted) return;
    this.#restart();
    if (this.#demo.wait) this.#demo.wait = Number.POSITIVE_INFINITY;
  }

  /** A reader who takes up the oars of a drifting boat gets the whole race. */
  watch({ rowed, time }: Standing): void {
    const first = rowed && !this.#rowed;
    this.#rowed = rowed;
    const { scripted, recorder } = this.#demo;
    if (first && time > this.#grace && !scripted && recorder.mode === "off") this.#restart();
  }

  #restart(): void {
    const demo = this.#demo;
    if (demo.sheet.name !== "river" || demo.recorder.mode === "playing") return;
    demo.act(0);
    this.#count();
  }

  #count(): void {
    if (this.#demo.sheet.name !== "river" || !this.#demo.engine) return;
    this.#demo.wait = 3 * BEAT;
    this.#grace = Number.POSITIVE_INFINITY;
    this.counted = true;
  }
}
