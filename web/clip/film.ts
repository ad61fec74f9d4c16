// The pictures of a clip. They come from an engine of their own, so the reader's scene is left alone.

import type { Demo } from "../core/demo.ts";
import type { Exports } from "../core/engine.ts";
import { writeFraming } from "../core/framing.ts";
import type { Settings } from "../core/link.ts";
import { playRun, readProgress } from "../core/recorder.ts";
import { sheets } from "../core/sheet.ts";
import { STEP_RATE, writeSettings } from "../core/state.ts";
import { Poster } from "../late/poster.ts";
import { h } from "../ui/dom.ts";

export const CLIP = { width: 1080, height: 900, frameRate: 30 };
export const MAX_SECONDS = 120;
/** Of the main action, at full speed. */
const ACTION_SECONDS = 8;
/** For which the clip stays on a replay's last state. */
const REST_FRAMES = CLIP.frameRate / 2;

/** `report` is told before each picture how many are done, and of how many. It may throw to stop. */
export function* film(
  demo: Demo,
  engine: Exports,
  settings: Settings,
  report: (done: number, count: number) => void,
): Generator<HTMLCanvasElement> {
  const { sheet, values, run, slow } = settings;
  const { frameRate } = CLIP;
  engine.canvas = h("canvas");
  const context = engine.canvas.getContext("webgl", {
    alpha: false,
    antialias: false,
    depth: false,
  });
  try {
    if (!context || !engine._app_open_screen()) throw new Error("there is no WebGL to spare");
    writeSettings(engine, sheet, values);
    engine._app_load(sheets.indexOf(sheet));
    writeFraming(engine, settings);
    if (!run) engine._app_autoplay(true);
    else if (!playRun(engine, run, sheet.actions.length))
      throw new Error("the recording is damaged");
    const poster = new Poster(demo, engine, settings, CLIP);
    const seconds = run ? readProgress(engine).duration : ACTION_SECONDS;
    const last = Math.ceil(seconds * slow * frameRate);
    const count = Math.min(last + (run ? REST_FRAMES : 0), MAX_SECONDS * frameRate);
    for (let done = 0; done < count; done++) {
      report(done, count);
      if (context.isContextLost()) throw new Error("the browser took the graphics away");
      if (done <= last) poster.paint();
      yield poster.canvas;
      // A step at a time, since the engine drops time that it thinks a frame cannot afford.
      for (let i = 0; i < STEP_RATE / frameRate; i++) engine._app_advance(1 / STEP_RATE / slow);
    }
  } finally {
    context?.getExtension("WEBGL_lose_context")?.loseContext();
  }
}
