// The two ways in which the page speaks up: a notice over the scene, and a cover in place of it.

import type { Notice, Remedy } from "../core/notices.ts";
import { button, byId, h } from "./dom.ts";

const offer = (remedy?: Remedy): HTMLElement | "" =>
  remedy ? button(remedy.label, remedy.act) : "";

/** No notices clears it. */
export function showNotice(notices: Notice[]): void {
  const lines = notices.map(({ line, remedy }) => h("p", {}, line, offer(remedy)));
  byId("notice-text").replaceChildren(...lines);
  byId("notice").classList.toggle("shown", lines.length > 0);
}

/** No message clears it. The remedy becomes a button, under the scene's still. */
export function showCover(message?: string, remedy?: Remedy): void {
  const cover = byId("cover");
  cover.hidden = !message;
  byId("view").classList.toggle("failed", Boolean(remedy));
  cover.replaceChildren(h("p", {}, message ?? ""), offer(remedy));
}
