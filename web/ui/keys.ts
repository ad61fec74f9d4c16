// Decides which key presses are meant for the scene, and posts those to SDL. It leaves all others.

import type { Demo } from "../core/demo.ts";
import type { Engagement } from "./engagement.ts";
import { leavesBox } from "./typing.ts";

/** SDL's scancodes. They name places on the keyboard, so other layouts get the same cluster. */
const SCANCODES = new Map([
  ["KeyW", 26],
  ["KeyA", 4],
  ["KeyS", 22],
  ["KeyD", 7],
  ["ArrowRight", 79],
  ["ArrowLeft", 80],
  ["ArrowDown", 81],
  ["ArrowUp", 82],
]);

export function listenToKeys(demo: Demo, engagement: Engagement): void {
  const held = new Set<number>();
  /** The row whose control got the focus from a pointer. One that is reached by Tab has the arrows. */
  let pointedAt: Element | null = null;
  const targetOf = ({ target }: Event): Element =>
    target instanceof Element ? target : document.body;

  addEventListener("pointerdown", (event) => {
    pointedAt = targetOf(event).closest(".param");
  });

  function release(scancode: number): void {
    if (!held.delete(scancode)) return;
    demo.engine?._app_key(scancode, false);
    if (!demo.running) demo.engine?._app_step(0);
  }
  const releaseAll = (): void => held.forEach(release);

  addEventListener("keydown", (event) => {
    // While the command key is down, macOS reports no other key going up.
    if (event.metaKey) releaseAll();
    if (event.key === "Tab") pointedAt = null;
    const scancode = SCANCODES.get(event.code);
    if (!scancode || event.ctrlKey || event.metaKey || event.altKey || demo.covered) return;
    const target = targetOf(event);
    if (target.closest("dialog, textarea")) return;
    const box = target.closest<HTMLInputElement>("input[type=text]");
    if (box && !leavesBox(box, event)) return;
    box?.blur(); // which takes what was typed
    if (box || !event.code.startsWith("Arrow") || pointedAt?.contains(target)) engagement.engage();
    else if (target.matches("input[type=range], select")) return;
    if (!engagement.engaged || !demo.engine) return;
    event.preventDefault();
    if (!event.repeat) demo.wake(); // so that a key can be held through single steps
    if (!held.has(scancode)) demo.engine._app_key(scancode, true);
    held.add(scancode);
  });
  addEventListener("keyup", (event) => release(SCANCODES.get(event.code) ?? 0));
  addEventListener("contextmenu", releaseAll); // a menu swallows the key going up
  engagement.onLetGo(releaseAll);
}
