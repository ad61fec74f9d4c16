// The share panel's "Save PNG".

import type { Demo } from "../core/demo.ts";
import { Poster } from "../late/poster.ts";
import { byId, setText } from "./dom.ts";
import { save } from "./save.ts";

const PNG_SIZE = { width: 1600, height: 1400 };

export function setUpPicture(demo: Demo, drawNow: () => void): void {
  byId("save-png").addEventListener("click", () => {
    setText(byId("save-warning"), demo.engine ? "" : "There is no picture until the scene runs.");
    if (!demo.engine) return;
    const poster = new Poster(demo, demo.engine, demo.settings, PNG_SIZE);
    poster.paint();
    drawNow();
    poster.canvas.toBlob((blob) => blob && save(blob, `leeway-${demo.sheet.name}.png`));
  });
}
