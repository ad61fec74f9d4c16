// All that a picture has over its scene: the scene's own labels, and the tag of a replay.

import { isOnlyPicture } from "../core/framing.ts";
import { readProgress } from "../core/recorder.ts";
import { harbourLabels } from "../scenes/harbour/picture.ts";
import { raceLabels } from "../scenes/river/picture.ts";
import { sailLabels } from "../scenes/sail/picture.ts";
import { EDGE, type Label, type Labeller, SECOND_ROW, type Subject } from "./labels.ts";

/** Each of these has a line along the top. */
const SCENES: Record<string, Labeller> = {
  harbour: harbourLabels,
  river: raceLabels,
  sail: sailLabels,
};

/** As web/ui/deck.ts says it on the page. */
function deck({ engine, settings: { run, slow } }: Subject, top: number): Label {
  const { mode, time, duration, axes } = readProgress(engine);
  const playing = mode === "playing";
  const [x, y] = axes;
  const keys = [-x, y, -y, x].map((way, i) => ({
    text: "←↑↓→".charAt(i),
    bold: true,
    ink: way > 0 ? undefined : "#58717f",
  }));
  const row = [
    playing && { text: `Replay ${time.toFixed(1)} / ${duration.toFixed(1)} s` },
    ...(playing && run?.includes("-a", 10) ? keys : []),
    slow > 1 && { text: `${slow}× slower`, ink: "#ffd166" },
  ];
  return { rows: [row], at: [EDGE, top] };
}

export const overlay: Labeller = (subject) => {
  const own = SCENES[subject.settings.sheet.name]?.(subject);
  return () => [
    !isOnlyPicture(subject.settings) && deck(subject, own ? SECOND_ROW : EDGE),
    ...(own?.() ?? []),
  ];
};
