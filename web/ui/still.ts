// The scene's still picture, which stands in where nothing has been drawn, and printing.
//
// The image is lazy and not displayed, so it is fetched only when web/style/still.css shows it.

import type { Demo } from "../core/demo.ts";
import { isAsPictured } from "../core/framing.ts";
import { measureRun } from "../core/recorder.ts";
import { stamped } from "../core/stamp.ts";
import { readStage } from "../core/state.ts";
import { byId, h } from "./dom.ts";

export function setUpStill(demo: Demo): void {
  const still = h("img", { id: "still", loading: "lazy" });
  byId("view").prepend(still);
  let missing = false;
  function offer(): void {
    still.hidden = missing || !isAsPictured(demo.settings);
    byId("view").classList.toggle("pictured", !still.hidden);
  }
  still.onerror = (): void => {
    missing = true; // leeway.html may have travelled alone
    offer();
  };
  demo.on("settings", offer);
  demo.on("layout", () => {
    missing = false;
    still.alt = demo.sheet.summary;
    still.src = stamped(`leeway-${demo.sheet.name}.jpg`);
  });

  // Paper has no "More" to press.
  const more = byId<HTMLDetailsElement>("more");
  addEventListener("beforeprint", () => {
    if (more.open) return;
    more.open = true;
    addEventListener("afterprint", () => more.removeAttribute("open"), { once: true });
  });
}

/** Takes a figure that has never played to a telling moment, and returns what takes it back. */
export function pose(demo: Demo): (() => void) | undefined {
  const { engine, sheet, settings, recorder } = demo;
  if (!engine || !settings.embed || demo.scripted || readStage(engine, sheet).time)
    return undefined;
  const replaying = recorder.mode === "playing";
  // A scene's own moment belongs to its main action, and a recording may be over by then.
  const { run } = settings;
  demo.seek(run ? measureRun(engine, run, sheet.actions.length) / 3 : (sheet.still ?? 0));
  return () => {
    if (!replaying) recorder.stop();
    if (demo.engine) demo.attach(demo.engine);
    demo.update({ paused: settings.paused });
  };
}
