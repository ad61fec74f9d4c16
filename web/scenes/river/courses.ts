// The reader's own courses: every one that they have made, and each step of making them.

import type { Demo } from "../../core/demo.ts";
import type { Values } from "../../core/sheet.ts";
import { Shelf } from "../../core/shelf.ts";

const MAX_COURSES = 50;
const shelf = new Shelf("courses", 1, "localStorage");

/** The newest first. */
function ownCourses(): string[] {
  const { points } = shelf.read();
  return Array.isArray(points) ? points.filter((text) => typeof text === "string") : [];
}

function keep(points: string, replaced?: string): void {
  const others = ownCourses().filter((other) => other !== points && other !== replaced);
  shelf.write(() => ({ points: [points, ...others].slice(0, MAX_COURSES) }));
}

const courseOf = ({ course = "", points = "" }: Values): Values => ({ course, points });

export class Courses {
  readonly #demo: Demo;
  readonly #past: Values[] = [];
  readonly #future: Values[] = [];
  /** What is changing the course, if it is the editor. */
  #cause: "edit" | "more of the edit" | "undo" | null = null;

  constructor(demo: Demo) {
    this.#demo = demo;
    demo.on("made", (before) => demo.sheet.name === "river" && this.#onMade(before));
  }

  #onMade(before: Values): void {
    const { values } = this.#demo.settings;
    const own = values.course === "custom";
    if (values.points === before.points) {
      // A link that named no course has hidden the reader's own until now.
      const [newest] = ownCourses();
      const unset = this.#demo.sheet.params.some((p) => p.default === values.points);
      if (own && before.course !== "custom" && unset && newest && !this.#cause)
        this.#demo.tune({ points: newest });
      return;
    }
    // Editing a course changes it. Starting from any other makes a new one beside it.
    const same = this.#cause && own && before.course === "custom";
    if (own) keep(`${values.points}`, same ? `${before.points}` : undefined);
    if (this.#cause === "undo" || this.#cause === "more of the edit") return;
    this.#past.push(courseOf(before));
    this.#future.length = 0;
  }

  #change(cause: "edit" | "more of the edit" | "undo", values: Values): boolean {
    this.#cause = cause;
    const taken = this.#demo.tune(values);
    this.#cause = null;
    return taken;
  }

  /** `continued` joins it to the edit before, as the moves of one drag are. */
  edit(points: string, continued: boolean): boolean {
    return this.#change(continued ? "more of the edit" : "edit", { points });
  }

  all(): string[] {
    return ownCourses();
  }

  can(way: "undo" | "redo"): boolean {
    return (way === "undo" ? this.#past : this.#future).length > 0;
  }

  go(way: "undo" | "redo"): void {
    const [from, to] = way === "undo" ? [this.#past, this.#future] : [this.#future, this.#past];
    const [now, then] = [courseOf(this.#demo.settings.values), from.at(-1)];
    if (!then || !this.#change("undo", then)) return;
    from.pop();
    to.push(now);
  }
}
