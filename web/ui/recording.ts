// The full page's buttons for recordings.

import type { Demo } from "../core/demo.ts";
import type { Item } from "../keep/item.ts";
import { store } from "../keep/memory.ts";
import { byId, setText } from "./dom.ts";

export function setUpRecording(demo: Demo): void {
  const { recorder } = demo;
  const on = (id: string, listener: () => void): void =>
    byId(id).addEventListener("click", listener);
  /** The scene's latest recording, and its item if it is the reader's own. It outlasts a discard, so
   * that the bar stays and no other button moves under the finger. */
  let latest: { run: string; item?: Item } | undefined;

  function play(): void {
    recorder.play();
    demo.update({ paused: false });
  }

  /** The scene has the recording for as long as its item is not removed. */
  function followItem(): void {
    if (!latest) return;
    const { run, item: before } = latest;
    const item = before ? store.all().find(({ id }) => id === before.id) : undefined;
    latest.item = item ?? store.find("recording", demo.settings);
    const idle = recorder.mode !== "recording";
    if (idle && item && item.removed !== before?.removed)
      demo.update({ run: item.removed ? null : run });
    show();
  }

  demo.on("layout", () => {
    latest = undefined;
  });
  demo.on("settings", () => {
    const { run } = demo.settings;
    if (run && run !== latest?.run) latest = { run, item: store.find("recording", demo.settings) };
  });
  demo.on("stored", followItem);
  addEventListener("pagehide", () => recorder.mode === "recording" && recorder.stop());
  for (const id of ["share-open", "work-open"])
    on(id, () => recorder.mode === "recording" && play());

  on("record", () => {
    if (recorder.mode === "recording") return play();
    recorder.record(true);
    demo.update({ paused: false });
  });
  const usable = (): boolean => Boolean(demo.settings.run) && recorder.mode !== "recording";
  on("replay", () => usable() && (recorder.mode === "playing" ? recorder.stop() : play()));
  on("discard", () => {
    if (!usable()) return;
    demo.notices.drop("run");
    demo.update({ run: null });
    if (latest?.item) store.amend(latest.item, { removed: 1 });
  });

  function show(): void {
    const { mode } = recorder;
    const { run } = demo.settings;
    const gone = latest?.item ? "Discarded. Restore it in “My work”." : "Discarded.";
    setText(byId("record"), mode === "recording" ? "Stop" : "Record");
    setText(byId("replay"), mode === "playing" ? "Stop replay" : "Replay");
    setText(byId("take-name"), run ? (latest?.item?.name ?? "Recorded run") : gone);
    byId("take").hidden = !latest;
    byId("take").classList.toggle("gone", !run);
    byId("record").toggleAttribute("disabled", !demo.engine);
    for (const id of ["replay", "discard"]) byId(id).setAttribute("aria-disabled", `${!usable()}`);
  }
  demo.on("stage", show);
}
