// Slow motion's slider and its key.

import type { Demo } from "../core/demo.ts";
import { SLOW } from "../core/link.ts";
import { byId, h, setText } from "./dom.ts";
import type { Engagement } from "./engagement.ts";
import { createSlider } from "./slider.ts";

export function setUpSlow(demo: Demo, engagement: Engagement): void {
  const slider = createSlider(
    SLOW,
    (slow) => demo.update({ slow }),
    () => {},
  );
  const value = h("span");
  const row = h(
    "div",
    { class: "param" },
    h("label", { for: slider.range.id }, SLOW.label),
    slider.range,
    value,
    h("p", { class: "help for-keys" }, SLOW.help),
  );
  /** What the key slows to. */
  let last = 4;

  demo.on("layout", () => {
    const { embed, controls } = demo.settings;
    if (embed || controls) row.remove();
    else byId("rest").after(row);
  });
  demo.on("settings", () => {
    const { slow } = demo.settings;
    if (slow > 1) last = slow;
    setText(value, slow > 1 ? `${slow}× slower` : "Off");
    slider.show(slow, `${value.textContent}`);
  });
  addEventListener("keydown", ({ key, repeat, ctrlKey, metaKey, altKey }) => {
    if (!/^t$/i.test(key) || repeat || ctrlKey || metaKey || altKey || demo.covered) return;
    const typing = document.activeElement?.closest("dialog, select, textarea, input[type=text]");
    if (engagement.engaged && !typing) demo.update({ slow: demo.settings.slow > 1 ? 1 : last });
  });
}
