// What <leeway-demo> prints in place of a frame that has never drawn: the scene's still, and its key.
//
// The images are lazy and displayed only in print, so a browser fetches them when it prints.

import { PAPER_HEIGHT, PAPER_WIDTH } from "./size.ts";

/** Keys of a link that are no constants of a scene. */
const PAGE_KEYS =
  /^(scene|embed|controls|paused|vectors|plot|timeline|theme|legend|slow|caption|run|ghost|buttons|show|follow|zoom|accent|background|font)$/;

export const STILL_STYLE =
  "figure{display:none;margin:0;font:small/1.5 system-ui;text-align:center;overflow-wrap:anywhere;white-space:pre-line}" +
  "img{display:block;width:100%}" +
  "@media print{:host{break-inside:avoid}" +
  `div,figure{${PAPER_WIDTH};--leeway-max-height:${PAPER_HEIGHT}}div:not(.drawn){display:none}` +
  "div:not(.drawn)+figure{display:block}}";

function image(address: URL, alt: string): HTMLImageElement {
  return Object.assign(new Image(), { loading: "lazy", alt, src: `${address}` });
}

/** The picture is of the scene's defaults, so the figure's own constants are named under it. */
export function stillOf(page: URL, scene: string, title: string, query: string): (Node | string)[] {
  const keys = new URLSearchParams(query);
  const own = [...keys]
    .filter(([key, value]) => !PAGE_KEYS.test(key) && value.length < 20)
    .map((pair) => pair.join("\xa0=\xa0"));
  return [
    image(new URL(`leeway-${scene}.jpg`, page), title),
    keys.get("legend") === "0" ? "" : image(new URL(`leeway-${scene}.svg`, page), "Legend"),
    keys.get("caption") ?? "",
    own.length ? `\nThe live figure has ${own.join(", ")}.` : "",
  ];
}
