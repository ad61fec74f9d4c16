// Recording and playing back. The engine does both; this keeps the recording in the settings, and
// knows what should be playing while there is no engine.

import type { Demo } from "./demo.ts";
import { type Exports, numbers } from "./engine.ts";
import { roomForRun } from "./link.ts";
import { hasInput, tapeOf, wrapTape } from "./run.ts";
import { STEP_RATE } from "./state.ts";

/** In the order of enum replay_mode in src/sim/replay.h. */
const MODES = ["off", "recording", "playing"] as const;
/** The key of the notices about a recording, which is the link's. */
const RUN = "run";

export interface Progress {
  mode: (typeof MODES)[number];
  /** Of the tape, in characters. */
  length: number;
  /** The recording has stopped by itself. */
  full: boolean;
  /** In seconds at full speed. */
  time: number;
  duration: number;
  axes: [number, number];
}

export function readProgress(engine: Exports): Progress {
  engine._app_read_replay();
  const [mode = 0, length = 0, full, tick = 0, ticks = 0, x = 0, y = 0] = numbers(engine, 7);
  return {
    mode: MODES[mode] ?? "off",
    length,
    full: Boolean(full),
    time: tick / STEP_RATE,
    duration: ticks / STEP_RATE,
    axes: [x, y],
  };
}

function tapeBytes(engine: Exports, length: number): Uint8Array {
  const start = engine._app_tape();
  return new Uint8Array(engine.HEAPF64.buffer, start, length);
}

/** Returns its length. */
function writeTape(engine: Exports, run: string): number {
  const tape = tapeOf(run);
  new TextEncoder().encodeInto(tape, tapeBytes(engine, tape.length));
  return tape.length;
}

/** Starts a recording in an engine that has its scene open. False if the engine cannot read it. */
export const playRun = (engine: Exports, run: string, actions: number): boolean =>
  engine._app_play(writeTape(engine, run), actions);

/** In the scene's own seconds. The engine must not be recording. */
export const measureRun = (engine: Exports, run: string, actions: number): number =>
  engine._app_measure(writeTape(engine, run), actions);

export class Recorder {
  mode: Progress["mode"] = "off";
  /** The characters that the present recording may take. */
  room = 0;
  readonly #demo: Demo;
  /** What has been recorded so far, so that it outlives an engine that fails. */
  #tape = "";
  #needsInput = false;

  constructor(demo: Demo) {
    this.#demo = demo;
    demo.on("stage", () => this.#follow());
    demo.on("frame", () => this.#follow());
  }

  /** A script may mean to record a scene left to itself. A reader who touched nothing did not. */
  record(needsInput = false): void {
    const demo = this.#demo;
    demo.reset();
    demo.notices.drop(RUN);
    this.room = roomForRun(demo.settings);
    if (!this.room) demo.notices.say(RUN, "These settings leave a link no room for a recording.");
    if (!this.room || !demo.engine) return;
    demo.engine._app_record(this.room);
    this.#tape = "";
    this.#needsInput = needsInput;
    this.#become("recording");
  }

  /** Ends any recording, and plays from the start: at once, or when there is an engine. */
  play(): void {
    const demo = this.#demo;
    demo.reset();
    const { run } = demo.settings;
    if (!run) return;
    if (!demo.engine || playRun(demo.engine, run, demo.sheet.actions.length)) {
      this.#become("playing");
    } else if (demo.engine) {
      demo.update({ run: null });
      demo.notices.say(RUN, "The recording is damaged, so the scene opens without it.");
    }
  }

  /** A playback starts again, so that all of it is under the present constants. */
  rewind(): void {
    if (this.mode === "playing") this.#demo.cue();
  }

  /** Ends either, and keeps what was recorded. The scene goes on from where it is. */
  stop(): void {
    if (this.mode === "off") return;
    const { engine } = this.#demo;
    engine?._app_stop_replay();
    if (engine) this.#follow();
    else this.#become("off");
  }

  get #empty(): boolean {
    return this.#needsInput && !hasInput(this.#tape);
  }

  #follow(): void {
    const demo = this.#demo;
    const { engine } = demo;
    if (this.mode === "off" || !engine) return;
    const { mode, length, full } = readProgress(engine);
    if (!demo.engine) return; // it has just failed
    const recording = this.mode === "recording";
    if (recording) this.#tape = String.fromCharCode(...tapeBytes(engine, length));
    if (mode !== "off") return;
    this.#become(mode);
    if (!recording || !full || this.#empty) return;
    if (demo.running) this.play();
    demo.notices.say(RUN, "Recording has stopped at its limit. All of it until then is kept.");
  }

  #become(mode: Progress["mode"]): void {
    const demo = this.#demo;
    const ended = this.mode === "recording";
    this.mode = mode;
    if (ended && this.#empty) {
      const next = demo.settings.run
        ? "The earlier recording is kept."
        : "Press Record, play, then Stop.";
      demo.notices.say(RUN, `Nothing was recorded, as the scene was not touched. ${next}`);
    } else if (ended) {
      demo.update({ run: wrapTape(demo.sheet, this.#tape) });
      demo.emit("recorded");
    }
    demo.emit("stage");
  }
}
