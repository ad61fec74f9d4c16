// What is the sail scene's own on the page: the race's progress, and advice for whoever is stuck.

import type { Demo } from "../../core/demo.ts";
import { readReport } from "../../core/state.ts";
import { byId, h, setText } from "../../ui/dom.ts";
import { advice, FIELDS, progress, type Report } from "./words.ts";

export function setUpSail(demo: Demo): void {
  const [line, title, detail] = [h("p", { id: "progress" }), h("b"), h("span")];
  const note = h("p", { id: "advice" }, title, detail);
  const live = h("div", { "aria-live": "polite" }, note);
  const layer = h("div", { id: "sail" }, line, h("small", {}, "Heel is drawn only"), live);
  byId("pads").before(layer);

  demo.on("layout", () => {
    layer.hidden = true;
    byId("view").classList.toggle("sailing", demo.sheet.name === "sail");
  });

  demo.on("frame", () => {
    const { engine, sheet, settings } = demo;
    if (!engine || sheet.name !== "sail") return;
    const numbers = readReport(engine, 0);
    const now = Object.fromEntries(FIELDS.map((name, i) => [name, numbers[i]])) as Report;
    const touch = document.body.classList.contains("touch");
    const [first = "", second = ""] = advice(now, settings.values, touch);
    layer.hidden = false;
    note.hidden = !second;
    setText(line, progress(now, settings.values));
    setText(title, first);
    setText(detail, second);
  });
}
