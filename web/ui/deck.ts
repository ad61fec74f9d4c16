// What the scene says while it is recorded, played back or slowed.

import type { Demo } from "../core/demo.ts";
import { readProgress } from "../core/recorder.ts";
import { byId, h, setText } from "./dom.ts";

/** As TAPE_MAX_TICKS in src/sim/tape.h. */
const MAX_SECONDS = 300;

type Axes = [number, number];

/** Lights the pads that together make these axes, if any do. */
function lightPads(demo: Demo, [x, y]: Axes): void {
  const pads = [...byId("pads").children] as HTMLElement[];
  const sum = (set: number, axis: "x" | "y"): number =>
    demo.sheet.pads.reduce((total, pad, i) => total + ((set >> i) & 1) * pad[axis], 0);
  let set = 2 ** pads.length - 1;
  while (set && !((x || y) && sum(set, "x") === x && sum(set, "y") === y)) set--;
  for (const [i, pad] of pads.entries()) pad.classList.toggle("played", Boolean((set >> i) & 1));
}

export function setUpDeck(demo: Demo): void {
  const { recorder } = demo;
  const keys = [..."←↑↓→"].map((arrow) => h("kbd", {}, arrow));
  const [clock, keyRow, pace] = [h("span"), h("span", {}, ...keys), h("span")];
  const deck = h("p", { id: "deck", class: "pill", hidden: "" }, clock, keyRow, pace);
  const bar = h("i", { id: "deck-bar" });
  byId("status").before(deck, bar);
  byId("again").addEventListener("click", () => {
    recorder.play();
    demo.update({ paused: false });
  });

  function show(): void {
    const { slow, run, embed } = demo.settings;
    const { mode } = recorder;
    const now = mode !== "off" && demo.engine ? readProgress(demo.engine) : undefined;
    const playing = mode === "playing";
    const [x, y] = playing && now ? now.axes : [0, 0];
    document.body.classList.toggle("recording", mode === "recording");
    byId("again").hidden = !run || mode !== "off";
    clock.hidden = bar.hidden = !now;
    keyRow.hidden = !(now && playing && run?.includes("-a", 10));
    pace.hidden = slow === 1;
    deck.hidden = !now && slow === 1;
    byId("view").classList.toggle("decked", !deck.hidden || (embed && Boolean(run)));
    setText(pace, `${slow}× slower`);
    for (const [i, way] of [-x, y, -y, x].entries()) keys[i]?.classList.toggle("played", way > 0);
    lightPads(demo, [x, y]);
    if (!now) return;

    const { time, duration, length } = now;
    const words = playing ? `Replay ${time.toFixed(1)} / ` : "Recording ";
    setText(clock, `${words}${(playing ? duration : time).toFixed(1)} s`);
    const share = playing ? time / duration : Math.max(length / recorder.room, time / MAX_SECONDS);
    bar.style.scale = `${share || 0} 1`;
  }
  demo.on("stage", show);
  demo.on("frame", show);
}
