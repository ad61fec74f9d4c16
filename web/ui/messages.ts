// The two ways in which the page speaks up: a notice over the scene, and a cover in place of it.

import { button, byId, h } from "./dom.ts";

/** No lines clears it. */
export function showNotice(lines: string[]): void {
  byId("notice-text").replaceChildren(...lines.map((line) => h("p", {}, line)));
  byId("notice").classList.toggle("shown", lines.length > 0);
}

/** No message lifts it. The remedy becomes a button, under the scene's still. */
export function showCover(message?: string, remedy?: { label: string; act: () => void }): void {
  const cover = byId("cover");
  cover.hidden = !message;
  byId("view").classList.toggle("failed", Boolean(remedy));
  cover.replaceChildren(h("p", {}, message ?? ""), remedy ? button(remedy.label, remedy.act) : "");
}
