// The race as the page runs it: follows the engine's, and tells the start, the bar and the finish.

import type { Demo } from "../../core/demo.ts";
import { readStage } from "../../core/state.ts";
import { byId } from "../../ui/dom.ts";
import { Bar } from "./bar.ts";
import { Finish, showMedals } from "./finish.ts";
import { Rival } from "./rival.ts";
import { readStanding, type Standing } from "./standing.ts";
import { Start } from "./start.ts";

/** A race may be interrupted this often. With more, the keys could be chosen at leisure. */
const MAX_BREAKS = 2;

export function setUpRace(demo: Demo): void {
  const [start, rival] = [new Start(demo), new Rival(demo)];
  demo.rival = rival;
  const [bar, finish] = [new Bar(), new Finish(demo)];
  /** What has made this race easier than rowing it, if anything has. */
  let aid = "";
  let lastTime = 0;
  /** How often the race has stood still and then gone on, and whether it stands still now. */
  let [breaks, halted] = [0, false];

  function forget(): void {
    aid = "";
    lastTime = breaks = 0;
    start.forget();
    bar.clear();
    finish.hide();
  }

  /** A clock that has gone back is that of a new race. */
  function follow(): Standing | undefined {
    const { engine, sheet } = demo;
    if (!engine || sheet.name !== "river") return undefined;
    const now = readStanding(engine);
    if (now.time < lastTime) forget();
    if (now.time !== lastTime) {
      // A script's steps run while the race is halted, so they count no break.
      if (halted && demo.running && lastTime && !finish.shown && ++breaks > MAX_BREAKS)
        aid ||= `A race with more than ${MAX_BREAKS} pauses`;
      halted = false;
      if (demo.settings.slow > 1 && demo.running) aid = "A race in slow motion";
      if (demo.recorder.mode === "playing") aid = "A replay";
    }
    lastTime = now.time;
    halted ||= !demo.running || document.hidden;
    rival.send(engine, now);
    return now;
  }

  function review(): void {
    const now = follow();
    if (!now) return;
    showMedals(demo);
    if (rival.review(now)) start.challenge();
  }

  let sheet: unknown;
  demo.on("layout", () => {
    bar.element.hidden = demo.sheet.name !== "river";
    byId("view").classList.toggle("racing", !bar.element.hidden);
    document.documentElement.toggleAttribute("data-river", !bar.element.hidden);
    if (sheet !== demo.sheet) forget();
    sheet = demo.sheet;
  });
  demo.on("settings", review);
  demo.on("stage", follow);
  document.addEventListener("visibilitychange", follow);
  demo.on("inched", () => {
    aid = "A race with single steps";
  });
  demo.on("frame", () => {
    const { engine } = demo;
    const now = follow();
    if (!now || !engine) return;
    if (now.finished && !finish.shown) {
      finish.show(now, aid, rival);
      review();
    }
    const { progress = 0 } = readStage(engine, demo.sheet).readouts;
    bar.show(now, progress, rival, start, demo.running);
    start.watch(now);
  });
}
