// Keeps the reader's own courses in the store, and each step of making them for Undo.

import type { Demo } from "../../core/demo.ts";
import { defaults, sameValues, type Values } from "../../core/sheet.ts";
import { valuesOf, type Work, workIn } from "../../keep/item.ts";
import { store } from "../../keep/memory.ts";
import { isEditOf } from "./kin.ts";
import { type Course, courseIn } from "./lists.ts";

/** One change of the course, by the way in which it can be taken: back, or again. */
interface Step {
  undo: Values;
  redo: Values;
  /** Whether it changed a course, and did not go from one course to another. */
  edits: boolean;
}

type Cause = "edit" | "more of the edit" | "retracing";

export class Courses {
  readonly #demo: Demo;
  readonly #steps = { undo: [] as Step[], redo: [] as Step[] };
  /** What is changing the course, if it is the editor. */
  #cause: Cause | null = null;

  constructor(demo: Demo) {
    this.#demo = demo;
    demo.on("made", (before, how) => {
      if (demo.sheet.name === "river") this.#onMade(before, how === "by hand");
    });
  }

  #onMade(before: Values, byHand: boolean): void {
    const { settings, sheet } = this.#demo;
    const { values } = settings;
    if (sameValues(courseIn(values), before)) {
      if (byHand && values.course === "custom" && before.course !== "custom") this.#openNewest();
      return;
    }
    // The editor starts from the course that is shown, which may be a built-in one.
    const same = this.#cause
      ? before.course === "custom" || this.#cause === "retracing"
      : isEditOf(`${before.points}`, `${values.points}`);
    const edits = byHand && same;
    const own = (all: Values): Work => ({ sheet, values: { ...all, course: "custom" }, run: null });
    if (byHand) store.keep("course", own(values), edits ? own(before) : undefined);

    const partOf = (all: Values): Values => valuesOf("course", { ...settings, values: all });
    const last = this.#steps.undo.at(-1);
    if (this.#cause === "more of the edit" && last) last.redo = partOf(values);
    else if (this.#cause !== "retracing") {
      this.#steps.undo.push({ undo: partOf(before), redo: partOf(values), edits });
      this.#steps.redo.length = 0;
    }
  }

  /** "Your own course" means the reader's newest, unless a link has brought one. */
  #openNewest(): void {
    const demo = this.#demo;
    const [newest] = store.of("course", demo.sheet);
    const unset = sameValues(courseIn(demo.settings.values), defaults(demo.sheet));
    if (newest && unset) demo.tune(valuesOf("course", workIn(newest)), "ready-made");
  }

  #change(cause: Cause, values: Values, byHand = true): boolean {
    this.#cause = cause;
    const taken = this.#demo.tune(values, byHand ? "by hand" : "ready-made");
    this.#cause = null;
    return taken;
  }

  /** `continued` joins it to the edit before, as the moves of one drag are. */
  edit(course: Course, continued: boolean): boolean {
    return this.#change(continued ? "more of the edit" : "edit", course);
  }

  can(way: "undo" | "redo"): boolean {
    return this.#steps[way].length > 0;
  }

  go(way: "undo" | "redo"): void {
    const back = way === "undo" ? "redo" : "undo";
    const step = this.#steps[way].at(-1);
    if (!step) return;
    // A link may have brought another course since, and that one must not be overwritten.
    const edits = step.edits && sameValues(courseIn(step[back]), this.#demo.settings.values);
    if (!this.#change("retracing", step[way], edits)) return;
    this.#steps[way].pop();
    this.#steps[back].push(step);
  }
}
