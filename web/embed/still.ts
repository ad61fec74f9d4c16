// What <leeway-demo> prints in place of a frame that has not loaded: its title and its own constants.

import { PAPER_HEIGHT, PAPER_WIDTH } from "./size.ts";

/** Keys of a link that are no constants of a scene. */
const PAGE_KEYS =
  /^(scene|embed|controls|paused|vectors|plot|timeline|theme|legend|slow|caption|run|ghost|buttons|show|follow|zoom|accent|background|font)$/;

export const STILL_STYLE =
  "figure{display:none;margin:0;font:small/1.5 system-ui;text-align:center;overflow-wrap:anywhere;white-space:pre-line}" +
  "@media print{:host{break-inside:avoid}" +
  `div,figure{${PAPER_WIDTH};--leeway-max-height:${PAPER_HEIGHT}}div{min-height:220px}div:not(.drawn){display:none}` +
  "div:not(.drawn)+figure{display:block}}";

export function standIn(title: string, query: string): string {
  const keys = new URLSearchParams(query);
  const own = [...keys]
    .filter(([key, value]) => !PAGE_KEYS.test(key) && value.length < 20)
    .map((pair) => pair.join("\xa0=\xa0"));
  return [title, keys.get("caption"), own.join(", ")].filter(Boolean).join("\n");
}
