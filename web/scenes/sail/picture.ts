// The sail scene's words on a saved picture, where sail.css has them on the page.

import { isOnlyPicture } from "../../core/framing.ts";
import { readReport } from "../../core/state.ts";
import { EDGE, type Labeller } from "../../late/labels.ts";
import { advice, distance, FIELDS, progress, type Report } from "./words.ts";

export const sailLabels: Labeller = ({ engine, settings, width, height }) => {
  const { values } = settings;
  const wordy = !isOnlyPicture(settings);
  const touch = document.body.classList.contains("touch");
  const small = { size: 11, bold: true };
  return () => {
    const numbers = readReport(engine, 0);
    const now = Object.fromEntries(FIELDS.map((name, i) => [name, numbers[i]])) as Report;
    const [title = "", detail = ""] = advice(now, values, touch);
    return [
      { rows: [{ text: "Wind", ...small }], at: [width - 36, 19], by: [0.5, 0.5], ground: "#0000" },
      now.arrowX && {
        rows: [{ text: distance(now.distance), ...small }],
        at: [now.arrowX * width, now.arrowY * height],
        by: [0.5, 0.5],
        tight: true,
      },
      wordy && { rows: [{ text: progress(now, values) }], at: [EDGE, EDGE] },
      wordy &&
        detail && {
          rows: [{ text: title, bold: true, ink: "#ffdd55" }, { text: detail }],
          at: [width / 2, height - EDGE],
          by: [0.5, 1],
        },
    ];
  };
};
