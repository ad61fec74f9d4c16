// The link and the lines to paste into a post, for some settings and a place where the site is.

import { isAsPictured } from "../core/framing.ts";
import { linkPairs, type Settings, writeLink } from "../core/link.ts";
import { shown } from "../core/sheet.ts";
import type { Host } from "./host.ts";
import { boxStyle, iframeSize, PAPER_HEIGHT, PAPER_WIDTH, panelOf, WIDE_STYLE } from "./size.ts";

export interface Snippets {
  link: string;
  /** The link by way of the scene's own page, whose preview shows that scene. */
  preview?: string;
  iframe: string;
  /** Only where the host has embed.js, as for `preview`. */
  element?: string;
}

function attribute(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;");
}

/**
 * Where an iframe's demo will run, this hides the picture, so that it is not fetched, and the
 * caption. Where it will not, it hides the iframe. A lazy iframe that has not loaded prints empty, so
 * the picture lies behind it on paper. Feed readers drop all this.
 */
const IFRAME_RULES =
  "<style>.leeway-still{display:none!important}" +
  "@media print{[style*=--leeway-still]{background:var(--leeway-still) center/contain no-repeat;" +
  `print-color-adjust:exact;${PAPER_WIDTH};display:block;` +
  `min-height:0!important;height:${PAPER_HEIGHT}}}</style>` +
  "<noscript><style>.leeway-still{display:block!important}" +
  "[style*=--leeway-still]{display:none}</style></noscript>";

/**
 * No style can tell whether embed.js will come. So the element's picture, which is lazy, first spends
 * a moment far above the page. If the script has not taken its place by then, it is fetched and shown.
 */
const WAIT_RULE = "<style>@keyframes leeway-wait{0%,to{translate:0 -9999in}}</style>";
const WAITING_STYLE =
  "animation:leeway-wait 2s;min-height:0;margin:0;aspect-ratio:4/3;object-fit:cover";

/** It fills the demo's room, so that the post does not move whether or not the script comes. */
const CARD_STYLE =
  "position:absolute;inset:0;display:flex;flex-direction:column;justify-content:center;gap:4px;" +
  "padding:12px;overflow:hidden;border-radius:8px;background:#8882;text-align:center";

/** What stands in for the picture of a figure that has constants of its own. */
function ownConstants({ sheet, values }: Settings): string {
  return sheet.params
    .filter((param) => param.kind !== "list" && values[param.name] !== param.default)
    .map((param) => `${param.label} ${shown(param, values[param.name])} ${param.unit}`.trim())
    .join(", ");
}

export function writeSnippets({ page, mark, script }: Host, settings: Settings, id = ""): Snippets {
  const address = (embed: boolean): string =>
    page + mark + writeLink({ ...settings, embed }).slice(1);
  const link = address(false);
  const title = attribute(`Leeway: ${settings.sheet.title}, an interactive physics demo`);
  const panel = panelOf(settings);
  const href = `href="${attribute(link)}"`;
  const pairs = linkPairs({ ...settings, embed: false });
  const keys = pairs.map(([key, value]) => `${key}="${attribute(value)}"`);
  // The stills lie beside embed.js.
  const beside = (type: string): string | undefined =>
    script?.replace(/embed\.js$/, `leeway-${settings.sheet.name}.${type}`);
  const still = isAsPictured(settings) ? beside("jpg") : undefined;
  const named = id && `id="${attribute(id)}" `;
  const picture = (dress: string): string =>
    still
      ? `<img src="${attribute(still)}" alt="${attribute(settings.sheet.summary)}" loading="lazy" ${dress}>`
      : "";
  const caption = (dress = ""): string =>
    [settings.caption, ownConstants(settings)]
      .map(
        (line) =>
          line && `<span ${dress}dir="auto" style="display:block">${attribute(line)}</span>`,
      )
      .join("");
  const behind = attribute(`;--leeway-still:${still ? `url("${still}")` : "none"}`);
  const hidden = 'class="leeway-still" ';
  return {
    link,
    preview: script && `${beside("html")}#${writeLink({ ...settings, embed: false }).slice(1)}`,
    // A feed reader drops an iframe with all that is in it, so this link stands after it.
    iframe:
      `<iframe ${named}src="${attribute(address(true))}" title="${title}" ${iframeSize(panel, behind)} ` +
      `loading="lazy" allow="fullscreen"></iframe>${IFRAME_RULES}` +
      `<p><a ${href}>${picture(`${hidden}style="display:block;max-width:100%"`)}${title}</a>${caption(hidden)}</p>`,
    element:
      script &&
      `<script src="${attribute(script)}" defer></script>${still ? WAIT_RULE : ""}` +
        `<leeway-demo ${named}${keys.join(" ")} title="${title}">` +
        `<span style="${WIDE_STYLE}"><span style="position:relative;${boxStyle(panel)}">` +
        `<a ${href} style="${CARD_STYLE}">${picture(`style="max-width:100%;${WAITING_STYLE}"`)}${title}${caption()}</a>` +
        "</span></span></leeway-demo>",
  };
}
