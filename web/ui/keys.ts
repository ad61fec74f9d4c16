// Decides which key presses are meant for the scene, and posts those to SDL. It leaves all others.

import type { Demo } from "../core/demo.ts";
import type { Engagement } from "./engagement.ts";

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

function belongsToControl(event: KeyboardEvent, arrow: boolean): boolean {
  const target = event.target instanceof Element ? event.target : document.body;
  if (target.closest("dialog, #editor, textarea, input[type=text]")) return true;
  return arrow && target.matches("input[type=range], select");
}

export function listenToKeys(demo: Demo, engagement: Engagement): void {
  const held = new Set<number>();

  function release(scancode: number): void {
    if (!held.delete(scancode)) return;
    demo.engine?._app_key(scancode, false);
    if (demo.settings.paused) demo.engine?._app_step(0);
  }
  const releaseAll = (): void => held.forEach(release);

  addEventListener("keydown", (event) => {
    // While the command key is down, macOS reports no other key going up.
    if (event.metaKey) releaseAll();
    const scancode = SCANCODES.get(event.code);
    const arrow = event.code.startsWith("Arrow");
    if (!scancode || event.ctrlKey || event.metaKey || event.altKey) return;
    if (belongsToControl(event, arrow)) return;
    if (!arrow) engagement.engage();
    if (!engagement.engaged || !demo.engine) return;
    event.preventDefault();
    demo.wake();
    if (!held.has(scancode)) demo.engine._app_key(scancode, true);
    held.add(scancode);
  });
  addEventListener("keyup", (event) => release(SCANCODES.get(event.code) ?? 0));
  addEventListener("contextmenu", releaseAll); // a menu swallows the key going up
  engagement.onLetGo(releaseAll);
}
