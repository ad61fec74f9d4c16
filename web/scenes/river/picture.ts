// The race on a saved picture or in a clip: its ghost, clock, gates, calls and finish.

import { isOnlyPicture } from "../../core/framing.ts";
import { readStage } from "../../core/state.ts";
import { type Drawing, EDGE, gauge, type Labeller, type Words } from "../../late/labels.ts";
import { color, type Pen } from "../../late/typeset.ts";
import { byId } from "../../ui/dom.ts";
import { targetLine } from "./bar.ts";
import { Calls } from "./calls.ts";
import { penaltyLine } from "./result.ts";
import type { Rival } from "./rival.ts";
import { readStanding, type Standing, seconds } from "./standing.ts";

const [GREEN, AMBER] = ["#55d584", "#ffc069"];
const BAR_WIDTH = 240;
/** As in race.css, a gate is a tick, a touched one a dot, and a missed one a cross. */
const TICK = "M-1-7h2v14h-2z";
const GATES = {
  ahead: [TICK, "#fff"],
  clean: [TICK, GREEN],
  touched: ["M-4.5 0a4.5 4.5 0 0 0 9 0a4.5 4.5 0 0 0-9 0", AMBER],
  missed: ["M-6-4l2-2l10 10l-2 2zM4-6l2 2l-10 10l-2-2z", "#ff7a70"],
} as const;
const CALL_GROUNDS: Record<string, string> = { clean: GREEN, touched: AMBER, missed: "#b3261e" };

function bar({ gated, marks }: Standing, progress: number): Drawing {
  function draw(pen: Pen): void {
    gauge(BAR_WIDTH, 0, progress, GREEN).draw(pen);
    for (const { share, verdict } of gated ? marks : []) {
      const [shape, ink] = GATES[verdict];
      pen.save();
      pen.translate(share * BAR_WIDTH, 0);
      pen.fillStyle = ink;
      pen.fill(new Path2D(shape));
      pen.restore();
    }
  }
  return { width: BAR_WIDTH, draw };
}

export const raceLabels: Labeller = ({ demo, engine, settings, width, height }) => {
  // A call or a card on the page rests on what happened earlier, so a picture takes those words.
  const onPage = engine === demo.engine;
  const [rival, calls] = [demo.rival as Rival, new Calls()];
  if (!onPage) rival.haunt(engine);

  function call(now: Standing): [kind: string, text: string] {
    if (onPage) return [byId("call").className, byId("call").textContent.replace("\n", ". ")];
    if (!now.haunted) rival.haunt(engine); // the main action resets the race
    calls.follow(now);
    return calls.latest(now, rival.ghost);
  }

  function card(now: Standing): Words[] {
    const lines = onPage
      ? [...document.querySelectorAll("#finish > p > *")].map((line) => line.textContent)
      : [`Finished in ${seconds(now.time)}.`, penaltyLine(now)];
    return lines.map((text, i) => (i ? { text } : { text, bold: true, size: 16 }));
  }

  return () => {
    const now = readStanding(engine);
    const { progress = 0 } = readStage(engine, settings.sheet).readouts;
    const [kind, text] = call(now);
    const ink = kind === "clean" || kind === "touched" ? color("night") : undefined;
    const line = [
      { text: seconds(now.time, 1), bold: true },
      now.penalty && { text: `incl. +${now.penalty}`, ink: AMBER, size: 11.5 },
      bar(now, progress),
      { text: targetLine(rival) },
    ];
    return [
      !isOnlyPicture(settings) && { rows: [line], at: [width / 2, EDGE], by: [0.5, 0] },
      {
        rows: [{ text, ink, bold: true, size: 15 }],
        at: [width / 2, height - EDGE],
        by: [0.5, 1],
        ground: CALL_GROUNDS[kind],
      },
      now.finished && { rows: card(now), at: [width / 2, 68], by: [0.5, 0] },
    ];
  };
};
