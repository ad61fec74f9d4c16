// What is the river's own on the page: the race, and the boxes for a course.

import type { Demo } from "../../core/demo.ts";
import { adoptStyle } from "../../ui/dom.ts";
import { setUpBoxes } from "./boxes.ts";
import { explainFault } from "./faults.ts";
import { setUpRace } from "./race.ts";
import rules from "./river.css";

export function setUp(demo: Demo): void {
  adoptStyle(rules);
  demo.explainers.set("river", explainFault);
  setUpBoxes(demo);
  setUpRace(demo);
}
