// The share panel's "Save a clip": its progress, its Cancel, and what it says afterwards.

import type { Format } from "../clip/encode.ts";
import { CLIP, film, MAX_SECONDS } from "../clip/film.ts";
import type { Demo } from "../core/demo.ts";
import type { Settings } from "../core/link.ts";
import { shared } from "../core/patience.ts";
import { loadEngine } from "../core/wasm.ts";
import { download } from "../late/script.ts";
import { byId, setText } from "./dom.ts";
import { save } from "./save.ts";

type Encoder = typeof import("../clip/encode.ts");

const loadEncoder = shared((afresh) =>
  SINGLE_FILE ? import("../clip/encode.ts") : download<Encoder>("leeway-clip.js", afresh),
);

function noEncoder(): string {
  const cause = isSecureContext
    ? "This browser has no video encoder"
    : "Browsers only lend their video encoder to https pages";
  return `${cause}, so no clip can be saved. A screen recorder will do instead.`;
}

export function setUpClip(demo: Demo, handedOut: () => Settings): void {
  const button = byId("save-clip");
  const bar = byId<HTMLProgressElement>("clip-progress");
  const say = (text: string): void => setText(byId("clip-outcome"), text);
  let job: AbortController | undefined;

  async function make({ encode }: Encoder, format: Format, signal: AbortSignal): Promise<string> {
    const settings = handedOut();
    const what = settings.run ? "the replay" : "the main action";
    let seconds = 0;
    say(`Filming ${what} as ${format.label}…`);
    const { exports } = await loadEngine([settings.sheet.name]);
    const pictures = film(demo, exports, settings, (done, count) => {
      signal.throwIfAborted();
      bar.value = done / count;
      seconds = count / CLIP.frameRate;
    });
    const clip = await encode(format, CLIP, pictures);
    signal.throwIfAborted();
    save(clip, `leeway-${settings.sheet.name}.${format.extension}`);
    const cut = seconds < MAX_SECONDS ? "" : " That is the longest that a clip can be.";
    return `Saved ${seconds.toFixed(1)} s of ${what} as ${format.label}.${cut}`;
  }

  /** An encoder can fail though the browser offered it, so the next is tried. */
  async function makeAny(signal: AbortSignal): Promise<string> {
    say("Loading the encoder…");
    const encoder = await loadEncoder();
    let failure: unknown;
    for (const format of await encoder.usableFormats(CLIP)) {
      signal.throwIfAborted();
      try {
        return await make(encoder, format, signal);
      } catch (error) {
        failure = error;
      }
    }
    if (failure) throw failure;
    return noEncoder();
  }

  /** Cancel answers at once, even while a download or the encoder stalls. */
  function outcome(signal: AbortSignal): Promise<string> {
    return new Promise((resolve) => {
      signal.onabort = (): void => resolve("Cancelled. No clip was saved.");
      makeAny(signal).then(resolve, ({ message }: Error) =>
        resolve(`No clip was saved: ${message.replace(/\.$/, "")}.`),
      );
    });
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
    say(await outcome(job.signal));
    show(false);
    job = undefined;
    demo.covered = covered;
    demo.emit("stage");
  });
}
