// What is the river's own on the page: the race's clock, bar and finish, and the way to the editor.

import type { Demo } from "../core/demo.ts";
import { readReport, readStage } from "../core/state.ts";
import { button, byId, h, setText } from "../ui/dom.ts";
import { bestTime, recordTime } from "./best-times.ts";
import { createEditor } from "./river-editor.ts";

/** As in src/scenes/river/river.h. */
const REPORT_RACE = 2;

const seconds = (time: number, decimals = 2): string => `${time.toFixed(decimals)} s`;

export function setUpRiver(demo: Demo): void {
  demo.explainers.set("river", (point, { river_width }) =>
    point > 0
      ? `points: the bend at point ${point} is too tight for a river_width of ${river_width} m.`
      : "points: a course needs two points that lie apart, seen from above.",
  );

  const clock = h("b");
  const bar = h("progress", { "aria-label": "Progress" });
  const best = h("span");
  const result = h("p");
  const finish = h(
    "div",
    { id: "finish" },
    result,
    button("Row again", () => demo.act(0), { class: "main" }),
  );
  const race = h("div", { id: "race" }, clock, bar, best);
  const editor = createEditor(demo);
  const edit = button("Edit course", editor.open, { id: "edit" });
  byId("pads").after(race, finish);
  byId("buttons").after(edit);

  function showBest(): void {
    const time = bestTime(`${demo.settings.values.course}`);
    setText(best, time ? `Best ${seconds(time)}` : "");
  }

  function announce(time: number, fair: boolean): string {
    const { sheet, values } = demo.settings;
    const standard = sheet.params.every((p) => p.kind !== "number" || values[p.name] === p.default);
    const finished = `Finished in ${seconds(time)}`;
    if (values.course === "custom") return `${finished}.`;
    if (!fair || !standard) return `${finished}. Best times count at the default constants.`;
    return recordTime(`${values.course}`, time) ? `${finished}: a new best!` : `${finished}.`;
  }

  demo.on("layout", () => {
    race.hidden = edit.hidden = demo.sheet.name !== "river";
    finish.hidden = true;
    editor.close();
  });
  demo.on("settings", showBest);
  demo.on("frame", () => {
    if (race.hidden || !demo.engine) return;
    const [finished, fair, time = 0] = readReport(demo.engine, REPORT_RACE);
    setText(clock, seconds(time, 1));
    bar.value = readStage(demo.engine, demo.sheet).readouts.progress ?? 0;
    if (finished && finish.hidden) {
      setText(result, announce(time, Boolean(fair)));
      showBest();
    }
    finish.hidden = !finished;
  });
}
