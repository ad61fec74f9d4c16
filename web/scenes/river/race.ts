// The race's clock, its bar and its finish.

import type { Demo } from "../../core/demo.ts";
import { readReport, readStage } from "../../core/state.ts";
import { button, byId, h, setText } from "../../ui/dom.ts";
import { bestTime, recordTime } from "./best-times.ts";

/** As in src/scenes/river/river.h. */
const REPORT_RACE = 2;

const seconds = (time: number, decimals = 2): string => `${time.toFixed(decimals)} s`;

export function setUpRace(demo: Demo): void {
  const clock = h("b");
  const bar = h("progress", { "aria-label": "Progress" });
  const best = h("span");
  const result = h("p");
  const again = (): void => {
    demo.wake();
    demo.act(0);
  };
  const finish = h("div", { id: "finish" }, result, button("Row again", again, { class: "main" }));
  const race = h("div", { id: "race" }, clock, bar, best);
  byId("pads").after(race, finish);
  /** What has made this race easier than rowing it, if anything has. */
  let aid = "";
  let lastTime = 0;

  function showBest(): void {
    const time = bestTime(`${demo.settings.values.course}`);
    setText(best, time ? `Best ${seconds(time)}` : "");
  }

  /** Why a time does not count as a best, if it does not. */
  function flaw(fair: boolean, rowed: boolean): string | undefined {
    const { sheet, values } = demo.settings;
    const standard = sheet.params.every((p) => p.kind !== "number" || values[p.name] === p.default);
    if (!fair || !standard) return "Best times count at the default constants.";
    if (aid) return `${aid} sets no best time.`;
    return rowed ? undefined : "Row to set a best time.";
  }

  function announce(time: number, reason?: string): string {
    const course = `${demo.settings.values.course}`;
    const finished = `Finished in ${seconds(time)}`;
    if (course === "custom") return `${finished}.`;
    if (reason) return `${finished}. ${reason}`;
    return recordTime(course, time) ? `${finished}: a new best!` : `${finished}.`;
  }

  /** A clock that has gone back is that of a new race. */
  function readRace(): number[] {
    const { engine, sheet } = demo;
    const report = engine && sheet.name === "river" ? readReport(engine, REPORT_RACE) : [];
    const time = report[2] ?? 0;
    if (time < lastTime) aid = "";
    if (time && time !== lastTime) {
      if (demo.settings.slow > 1 && demo.running) aid = "A race in slow motion";
      if (demo.recorder.mode === "playing") aid = "A replay";
    }
    lastTime = time;
    return report;
  }

  demo.on("layout", () => {
    race.hidden = demo.sheet.name !== "river";
    byId("view").classList.toggle("racing", !race.hidden);
    finish.hidden = true;
    aid = "";
  });
  demo.on("settings", showBest);
  demo.on("stage", readRace);
  demo.on("inched", () => {
    aid = "A race with single steps";
  });
  demo.on("frame", () => {
    if (race.hidden || !demo.engine) return;
    const [finished, fair, time = 0, rowed] = readRace();
    setText(clock, seconds(time, 1));
    bar.value = readStage(demo.engine, demo.sheet).readouts.progress ?? 0;
    if (finished && finish.hidden) {
      setText(result, announce(time, flaw(Boolean(fair), Boolean(rowed))));
      showBest();
    }
    finish.hidden = !finished;
  });
}
