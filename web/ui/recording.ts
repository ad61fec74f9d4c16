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
  /** What Undo brings back, the latest last: the link's recording and the reader's own. */
  let earlier: { run: string | null; own: string | null }[] = [];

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

  /** A button that goes hands the focus to its opposite. */
  function replace(run: string | null, pressed: string, opposite: string): void {
    demo.notices.drop("run");
    demo.update({ run });
    if (byId(pressed).hidden) byId(opposite).focus();
  }

  recorder.recall = (): string | null => own;
  demo.on("layout", () => {
    own = readRun(demo.sheet, `${objectIn(shelf.read().runs)[demo.sheet.name]}`).value ?? null;
    earlier = [];
  });
  demo.on("recorded", (run) => {
    if (run ?? own) earlier.push({ run, own });
    store(demo.settings.run);
  });
  addEventListener("pagehide", () => recorder.mode === "recording" && recorder.stop());
  on("share-open", () => recorder.mode === "recording" && play());

  on("record", () => {
    if (recorder.mode === "recording") return play();
    recorder.record(true);
    demo.update({ paused: false });
  });
  on("replay", () => (recorder.mode === "playing" ? recorder.stop() : play()));
  on("again", play);
  on("discard", () => {
    recorder.stop();
    earlier.push({ run: demo.settings.run, own });
    if (recorder.run === own) store(null);
    replace(null, "discard", "undo");
  });
  on("undo", () => {
    recorder.stop();
    const last = earlier.pop();
    if (!last) return;
    if (last.own !== own) store(last.own);
    replace(last.run, "undo", "discard");
  });

  function show(): void {
    const { mode, run } = recorder;
    document.body.classList.toggle("recording", mode === "recording");
    setText(byId("record"), mode === "recording" ? "Stop" : "Record");
    setText(byId("replay"), mode === "playing" ? "Stop replay" : "Replay");
    setText(byId("undo"), run ? "Undo" : "Undo discard");
    byId("discard").hidden = !run;
    byId("undo").hidden = !earlier.length;
    byId("take").hidden = !(run || earlier.length);
    byId("again").hidden = !run || mode !== "off";
    byId("record").toggleAttribute("disabled", !demo.engine);
    byId("replay").toggleAttribute("disabled", !run || mode === "recording");
    for (const id of ["discard", "undo"])
      byId(id).toggleAttribute("disabled", mode === "recording");
  }
  demo.on("stage", show);
}
