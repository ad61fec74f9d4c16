// The link and the lines to paste into a post, for some settings and a place where the site is.

import { linkPairs, type Settings, writeLink } from "../core/link.ts";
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
 * Where the demo will run, this hides the picture, so that it is not fetched, and the caption. Where
 * it will not, it hides the iframe and gives up the element's room. A lazy iframe that has not loaded
 * prints empty, so the picture lies behind it on paper. Feed readers drop all this.
 */
const STILL_RULE =
  "<style>@media(scripting:enabled){.leeway-still{display:none!important}}" +
  "@media(scripting:none){[style*=--leeway-still]{display:none}" +
  ".leeway-room{aspect-ratio:auto!important;max-height:none!important;padding:0!important}}" +
  "@media print{[style*=--leeway-still]{background:var(--leeway-still) center/contain no-repeat;" +
  `print-color-adjust:exact;display:block;${PAPER_WIDTH};` +
  `min-height:0!important;height:${PAPER_HEIGHT}}}</style>`;

export function writeSnippets({ page, mark, script }: Host, settings: Settings): Snippets {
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
  const still = beside("jpg");
  const picture = still
    ? `<img class="leeway-still" src="${attribute(still)}" alt="${attribute(settings.sheet.summary)}" ` +
      'loading="lazy" style="display:block;max-width:100%;max-height:100%">'
    : "";
  const behind = still && attribute(`;--leeway-still:url("${still}")`);
  const caption =
    settings.caption &&
    `<span class="leeway-still" dir="auto" style="display:block">${attribute(settings.caption)}</span>`;
  const rule = (picture || caption) && STILL_RULE;
  return {
    link,
    preview: script && `${beside("html")}#${writeLink({ ...settings, embed: false }).slice(1)}`,
    // A feed reader drops an iframe with all that is in it, so this link stands after it.
    iframe:
      `<iframe src="${attribute(address(true))}" title="${title}" ${iframeSize(panel, behind)} ` +
      `loading="lazy" allow="fullscreen"></iframe>${rule}<p><a ${href}>${picture}${title}</a>${caption}</p>`,
    // Until the script has run, this link keeps the demo's room.
    element:
      script &&
      `<script src="${attribute(script)}" defer></script>${rule}` +
        `<leeway-demo ${keys.join(" ")} title="${title}">` +
        `<a ${href} style="${WIDE_STYLE}"><span class="leeway-room" style="${boxStyle(panel)}">${picture}${title}</span></a>` +
        `${caption}</leeway-demo>`,
  };
}
