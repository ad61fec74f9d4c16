// What is the sail scene's own on the page: the race, words for the dial and the arrow, and advice.

import type { Demo } from "../../core/demo.ts";
import { readReport } from "../../core/state.ts";
import { adoptStyle, byId, h, setText } from "../../ui/dom.ts";
import rules from "./sail.css";
import { advice, caption, distance, FIELDS, progress, type Report } from "./words.ts";

export function setUp(demo: Demo): void {
  adoptStyle(rules);
  const [line, title, detail] = [h("p", { id: "progress" }), h("b"), h("span")];
  const note = h("p", { id: "advice" }, title, detail);
  const live = h("div", { "aria-live": "polite" }, note);
  const arrow = h("small", { id: "distance" });
  const layer = h("div", { id: "sail" }, line, h("small", { id: "dial" }, "Wind"), arrow, live);
  byId("pads").before(layer);

  demo.on("layout", () => {
    layer.hidden = true;
    byId("view").classList.toggle("sailing", demo.sheet.name === "sail");
  });

  function read(): Report | undefined {
    if (!demo.engine || demo.sheet.name !== "sail") return undefined;
    const numbers = readReport(demo.engine, 0);
    return Object.fromEntries(FIELDS.map((name, i) => [name, numbers[i]])) as Report;
  }

  // A preset is another boat, so it ends a race.
  demo.on("made", (_, how) => {
    const now = read();
    if (how === "ready-made" && (now?.racing || now?.rounded)) demo.act(0);
  });

  demo.on("frame", () => {
    const { sheet, settings } = demo;
    const now = read();
    if (!now) return;
    const touch = document.body.classList.contains("touch");
    const [first = "", second = ""] = advice(now, settings.values, touch);
    layer.hidden = false;
    note.hidden = !second;
    setText(line, progress(now, settings.values));
    setText(byId("summary"), caption(now, settings.values) ?? sheet.summary);
    byId("actions").children[1]?.classList.toggle("main", now.racing > 0);
    byId("actions").children[0]?.classList.toggle("main", !now.racing);
    setText(arrow, now.arrowX ? distance(now.distance) : "");
    arrow.style.inset = `${100 * now.arrowY}% auto auto ${100 * now.arrowX}%`;
    setText(title, first);
    setText(detail, second);
  });
}
