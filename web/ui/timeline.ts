// The timeline: a slider for time, which drags the recording or the main action back and forth.

import type { Demo } from "../core/demo.ts";
import { numbers } from "../core/engine.ts";
import { measureRun } from "../core/recorder.ts";
import { type NumberParam, sameValues } from "../core/sheet.ts";
import { byId, h, setAttributes, setText } from "./dom.ts";
import { createSlider } from "./slider.ts";

/** Seconds of a frame that seeking may take. A long way is then covered over several frames. */
const PATIENCE = 0.012;
/** The slider's own scale, since a run's length changes with the constants. */
const SHARE: NumberParam = {
  kind: "number",
  name: "time",
  label: "",
  unit: "",
  help: "",
  default: 0,
  min: 0,
  max: 799,
};

const inWords = (seconds: number): string => `${seconds.toFixed(seconds < 100 ? 1 : 0)} s`;

export function setUpTimeline(demo: Demo): void {
  const row = byId("timeline");
  let length = 0;
  let arrived = true;
  let measured = { run: "", length: 0 };

  function goTo(seconds: number): void {
    demo.sought = seconds;
    arrived = false;
    demo.update({ paused: true }); // its next frame does the work, however often the thumb has moved
  }

  const { range, show: place } = createSlider(
    SHARE,
    (share) => {
      demo.emit("inched");
      goTo((share / SHARE.max) * length);
    },
    () => {},
  );
  const clock = h("span", { "aria-hidden": "true" });
  const play = byId("pause").cloneNode(true) as HTMLElement;
  play.removeAttribute("id");
  play.addEventListener("click", () => byId("pause").click());
  row.append(play, h("label", { for: range.id }, "Time"), range, clock);

  function show(): void {
    const { engine, recorder, settings, sought } = demo;
    const { timeline, embed, paused, run } = settings;
    const offered = timeline ?? (!embed && (paused || run));
    const usable = offered && engine && recorder.mode !== "recording";
    if (usable) engine._app_read_run();
    const [progress = 0, ofAction = 0, holdsWork = 0] = usable ? numbers(engine, 3) : [];
    // Seeking would undo the reader's race or cargo.
    const risky = holdsWork > 0 && sought === undefined && !run;
    row.hidden = !offered || (risky && !timeline);
    range.disabled = !usable || risky;
    setAttributes(play, { "aria-label": paused ? "Play" : "Pause" });
    if (!usable) return;
    if (run && run !== measured.run)
      measured = { run, length: measureRun(engine, run, demo.sheet.actions.length) };
    length = run ? measured.length : ofAction;
    const onRun = !run || recorder.mode === "playing";
    const time = sought ?? Math.min(onRun ? progress : 0, length);
    place(Math.min(time / length || 0, 1) * SHARE.max, `${inWords(time)} of ${inWords(length)}`);
    setText(clock, inWords(time));
  }

  demo.on("drawing", () => {
    if (!arrived && !demo.gripped)
      arrived = demo.sought === undefined || demo.seek(demo.sought, PATIENCE);
  });
  demo.on("frame", () => {
    show();
    if (!arrived && !demo.gripped) queueMicrotask(() => demo.emit("stage"));
  });
  let { values } = demo.settings;
  demo.on("settings", () => {
    // The picture stays at the chosen time, and shows what the new constants make of it.
    arrived &&= demo.sought === undefined || sameValues(values, demo.settings.values);
    ({ values } = demo.settings);
    show();
  });
}
