// The reader's own courses: every one that they have made, and each step of making them.

import type { Demo } from "../../core/demo.ts";
import { defaults, sameValues, type Values } from "../../core/sheet.ts";
import { objectIn, Shelf } from "../../core/shelf.ts";

const MAX_COURSES = 50;
const shelf = new Shelf("courses", 2, "localStorage");
/** Version 1 has points alone. It is read until the first change is stored. */
const firstShelf = new Shelf("courses", 1, "localStorage");

export const LISTS = ["points", "widths", "gates", "rocks"] as const;

/** The parameters that make a course, as text. */
export type Course = Record<(typeof LISTS)[number], string>;

export function courseIn(values: Record<string, unknown>): Course {
  const text = (value: unknown): string => (typeof value === "string" ? value : "");
  return Object.fromEntries(LISTS.map((name) => [name, text(values[name])])) as Course;
}

/** The newest first. */
function ownCourses(): Course[] {
  const { points } = firstShelf.read();
  const { courses = Array.isArray(points) && points.map((text) => ({ points: text })) } =
    shelf.read();
  const all = Array.isArray(courses) ? courses.map((stored) => courseIn(objectIn(stored))) : [];
  return all.filter((course) => course.points);
}

function keep(course: Course, replaced = course): void {
  const others = ownCourses().filter((c) => !sameValues(c, course) && !sameValues(c, replaced));
  shelf.write(() => ({ courses: [course, ...others].slice(0, MAX_COURSES) }));
}

const courseOf = (values: Values): Values => ({ course: values.course ?? "", ...courseIn(values) });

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
    const course = courseIn(values);
    if (sameValues(course, before)) {
      // A link that named no course has hidden the reader's own until now.
      const [newest] = ownCourses();
      const unset = sameValues(course, defaults(this.#demo.sheet));
      if (own && before.course !== "custom" && unset && newest && !this.#cause)
        this.#demo.tune(newest);
      return;
    }
    // Editing a course changes it. Starting from any other makes a new one beside it.
    const same = this.#cause && own && before.course === "custom";
    if (own) keep(course, same ? courseIn(before) : undefined);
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
  edit(course: Course, continued: boolean): boolean {
    return this.#change(continued ? "more of the edit" : "edit", course);
  }

  all(): Course[] {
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
