// The timeline: a slider for time, which drags the recording or the main action back and forth.

import type { Demo } from "../core/demo.ts";
import { numbers } from "../core/engine.ts";
import { measureRun } from "../core/recorder.ts";
import type { NumberParam } from "../core/sheet.ts";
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
  /** The time that the reader has chosen, for as long as the scene rests there. */
  let chosen: number | undefined;
  let arrived = true;
  let measured = { run: "", length: 0 };

  function goTo(seconds: number): void {
    chosen = seconds;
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
    const { engine, recorder, settings } = demo;
    const { timeline, embed, paused, run } = settings;
    row.hidden = !(timeline ?? (!embed && (paused || run)));
    range.disabled = !engine || recorder.mode === "recording";
    setAttributes(play, { "aria-label": paused ? "Play" : "Pause" });
    if (row.hidden || !engine || range.disabled) return;
    if (run && run !== measured.run)
      measured = { run, length: measureRun(engine, run, demo.sheet.actions.length) };
    engine._app_read_run();
    const [progress = 0, ofAction = 0] = numbers(engine, 2);
    length = run ? measured.length : ofAction;
    const onRun = !run || recorder.mode === "playing";
    const time = Math.min(chosen ?? (onRun ? progress : 0), length);
    place((time / length || 0) * SHARE.max, `${inWords(time)} of ${inWords(length)}`);
    setText(clock, inWords(time));
  }

  demo.on("drawing", () => {
    if (!arrived && chosen !== undefined) arrived = demo.seek(chosen, PATIENCE);
  });
  demo.on("frame", () => {
    show();
    if (!arrived) queueMicrotask(() => demo.emit("stage"));
  });
  const leave = (): void => {
    chosen = undefined;
    arrived = true;
  };
  demo.on("settings", () => {
    if (!demo.settings.paused) leave();
    show();
  });
  for (const topic of ["layout", "acted", "begun", "inched", "moved"] as const)
    demo.on(topic, leave);
  // The picture stays at the chosen time, and shows what the new constants make of it.
  demo.on("made", () => chosen !== undefined && goTo(chosen));
}
