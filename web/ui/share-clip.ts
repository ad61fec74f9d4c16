// The share panel's "Save a clip": its progress, its Cancel, and what it says afterwards.

import { encode, type Format, FRAME_RATE, usableFormats } from "../clip/encode.ts";
import { film, MAX_SECONDS } from "../clip/film.ts";
import type { Demo } from "../core/demo.ts";
import type { Settings } from "../core/link.ts";
import type { Engine } from "../core/wasm.ts";
import { byId, setText } from "./dom.ts";
import { save } from "./save.ts";

function noEncoder(): string {
  const cause = isSecureContext
    ? "This browser has no video encoder"
    : "Browsers only lend their video encoder to https pages";
  return `${cause}, so no clip can be saved. A screen recorder will do instead.`;
}

export function setUpClip(
  demo: Demo,
  shared: () => Settings,
  loadEngine: (scenes: string[]) => Promise<Engine>,
): void {
  const button = byId("save-clip");
  const bar = byId<HTMLProgressElement>("clip-progress");
  const say = (text: string): void => setText(byId("clip-outcome"), text);
  let job: AbortController | undefined;

  async function make(format: Format, signal: AbortSignal): Promise<string> {
    const settings = shared();
    const what = settings.run ? "the replay" : "the main action";
    let seconds = 0;
    say(`Filming ${what} as ${format.label}…`);
    const { exports } = await loadEngine([settings.sheet.name]);
    const pictures = film(exports, settings, (done, count) => {
      signal.throwIfAborted();
      bar.value = done / count;
      seconds = count / FRAME_RATE;
    });
    const clip = await encode(format, pictures);
    signal.throwIfAborted();
    save(clip, `leeway-${settings.sheet.name}.${format.extension}`);
    const cut = seconds < MAX_SECONDS ? "" : " That is the longest that a clip can be.";
    return `Saved ${seconds.toFixed(1)} s of ${what} as ${format.label}.${cut}`;
  }

  /** An encoder can fail though the browser offered it, so the next is tried. */
  async function makeAny(signal: AbortSignal): Promise<string> {
    let outcome = noEncoder();
    for (const format of await usableFormats()) {
      try {
        return await make(format, signal);
      } catch (error) {
        if (signal.aborted) return "Cancelled. No clip was saved.";
        outcome = `No clip was saved: ${(error as Error).message.replace(/\.$/, "")}.`;
      }
    }
    return outcome;
  }

  function show(busy: boolean): void {
    setText(button, busy ? "Cancel" : "Save a clip");
    bar.hidden = !busy;
    bar.value = 0;
  }

  byId("share").addEventListener("close", () => job?.abort());
  button.addEventListener("click", async () => {
    if (job) return job.abort();
    job = new AbortController();
    const { covered } = demo;
    demo.covered = true;
    show(true);
    say(await makeAny(job.signal));
    show(false);
    job = undefined;
    demo.covered = covered;
    demo.emit("stage");
  });
}
