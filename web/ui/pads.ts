// Pads over the scene for the thumbs. They stand in for keys, so they show only on touch screens.

import type { Demo } from "../core/demo.ts";
import { holds } from "../core/sheet.ts";
import { byId, h, keepMoves } from "./dom.ts";
import type { Engagement } from "./engagement.ts";

export function setUpPads(demo: Demo, engagement: Engagement): void {
  const held = new Map<number, HTMLElement>();
  const pads = byId("pads");

  function release(pointer: number): void {
    const pad = held.get(pointer);
    held.delete(pointer);
    if (!pad || [...held.values()].includes(pad)) return;
    pad.classList.remove("held");
    demo.drive(pad, 0, 0);
  }
  const releaseAll = (): void => [...held.keys()].forEach(release);

  demo.on("layout", () => {
    releaseAll();
    const elements = demo.sheet.pads.map(({ label, x, y }) => {
      const pad = h("div", {}, label);
      pad.addEventListener("pointerdown", (event) => {
        held.set(event.pointerId, pad);
        pad.classList.add("held");
        demo.wake();
        demo.drive(pad, x, y);
      });
      return pad;
    });
    pads.replaceChildren(...elements);
  });
  demo.on("settings", () => {
    for (const [i, pad] of demo.sheet.pads.entries())
      (pads.children[i] as HTMLElement).hidden = !holds(pad, demo.settings.values);
  });
  for (const type of ["pointerup", "pointercancel"] as const)
    addEventListener(type, (event) => release(event.pointerId));
  keepMoves(pads);
  pads.addEventListener("contextmenu", (event) => event.preventDefault());
  engagement.onLetGo(releaseAll);
}
