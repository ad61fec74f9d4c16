// A tab for each scene.

import type { Demo } from "../core/demo.ts";
import { type Sheet, sheets } from "../core/sheet.ts";
import { button, byId } from "./dom.ts";

export function setUpTabs(demo: Demo): void {
  function open(sheet: Sheet): void {
    if (sheet !== demo.sheet) demo.emit("leaving");
    demo.load(sheet);
  }
  const tabs = sheets.map((sheet) => button(sheet.title, () => open(sheet)));
  byId("tabs").append(...tabs);
  demo.on("layout", () => {
    for (const [i, tab] of tabs.entries())
      tab.setAttribute("aria-current", `${sheets[i] === demo.sheet}`);
  });
}
