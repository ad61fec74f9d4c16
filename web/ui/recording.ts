// The full page's buttons for recordings, and the reader's own recordings from visit to visit.

import type { Demo } from "../core/demo.ts";
import { readRun } from "../core/run.ts";
import { objectIn, Shelf } from "../core/shelf.ts";
import { byId, setText } from "./dom.ts";

const shelf = new Shelf("recordings", 1, "localStorage");

export function setUpRecording(demo: Demo): void {
  const { recorder } = demo;
  const on = (id: string, listener: () => void): void =>
    byId(id).addEventListener("click", listener);
  let own: string | null = null;
  /** What Undo brings back. */
  let discarded: { run: string; wasOwn: boolean } | undefined;

  function store(run: string | null): void {
    own = run;
    shelf.write(({ runs }) => ({
      runs: { ...objectIn(runs), [demo.sheet.name]: run ?? undefined },
    }));
  }

  function play(): void {
    recorder.play();
    demo.update({ paused: false });
  }

  recorder.recall = (): string | null => own;
  demo.on("layout", () => {
    own = readRun(demo.sheet, `${objectIn(shelf.read().runs)[demo.sheet.name]}`).value ?? null;
    discarded = undefined;
  });
  demo.on("recorded", () => store(demo.settings.run));
  addEventListener("pagehide", () => recorder.mode === "recording" && recorder.stop());
  on("share-open", () => recorder.mode === "recording" && play());

  on("record", () => {
    if (recorder.mode === "recording") return play();
    recorder.record();
    demo.update({ paused: false });
  });
  on("replay", () => (recorder.mode === "playing" ? recorder.stop() : play()));
  on("again", play);
  on("discard", () => {
    const { run } = recorder;
    recorder.stop();
    if (run) discarded = { run, wasOwn: run === own };
    if (discarded?.wasOwn) store(run ? null : discarded.run);
    demo.notices.drop("run");
    demo.update({ run: run ? null : (discarded?.run ?? null) });
  });

  function show(): void {
    const { mode, run } = recorder;
    document.body.classList.toggle("recording", mode === "recording");
    setText(byId("record"), mode === "recording" ? "Stop" : "Record");
    setText(byId("replay"), mode === "playing" ? "Stop replay" : "Replay");
    setText(byId("discard"), run ? "Discard" : "Undo discard");
    byId("take").hidden = !(run || discarded);
    byId("again").hidden = !run || mode !== "off";
    byId("record").toggleAttribute("disabled", !demo.engine);
    byId("replay").toggleAttribute("disabled", !run || mode === "recording");
    byId("discard").toggleAttribute("disabled", mode === "recording");
  }
  demo.on("stage", show);
}
