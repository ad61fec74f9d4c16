// What is the river's own on the page: the race, and the editor of courses.

import type { Demo } from "../../core/demo.ts";
import { setUpEditor } from "./editor.ts";
import { setUpRace } from "./race.ts";

export function setUpRiver(demo: Demo): void {
  demo.explainers.set("river", (point, { river_width }) =>
    point > 0
      ? `Your own course: the bend at point ${point} is too tight for a width of ${river_width} m. Give it more room.`
      : "Your own course: it needs two points that lie apart, seen from above.",
  );
  setUpRace(demo);
  setUpEditor(demo);
}
