// The link and the lines to paste into a post, for some settings and a place where the site is.

import { linkPairs, type Settings, writeLink } from "../core/link.ts";
import type { Host } from "./host.ts";
import { boxStyle, iframeSize, panelOf, WIDE_STYLE } from "./size.ts";

export interface Snippets {
  link: string;
  iframe: string;
  /** Only where the host has embed.js. */
  element?: string;
}

function attribute(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;");
}

export function writeSnippets({ page, mark, script }: Host, settings: Settings): Snippets {
  const address = (embed: boolean): string =>
    page + mark + writeLink({ ...settings, embed }).slice(1);
  const link = address(false);
  const title = attribute(`Leeway: ${settings.sheet.title}, an interactive physics demo`);
  const panel = panelOf(settings);
  const href = `href="${attribute(link)}"`;
  const pairs = linkPairs({ ...settings, embed: false });
  const keys = pairs.map(([key, value]) => `${key}="${attribute(value)}"`);
  return {
    link,
    // A feed reader drops an iframe with all that is in it, so this link stands after it.
    iframe:
      `<iframe src="${attribute(address(true))}" title="${title}" ${iframeSize(panel)} ` +
      `loading="lazy" allow="fullscreen"></iframe><p><a ${href}>${title}</a></p>`,
    // Until the script has run, this link keeps the demo's room.
    element:
      script &&
      `<script src="${attribute(script)}" defer></script>` +
        `<leeway-demo ${keys.join(" ")} title="${title}">` +
        `<a ${href} style="${WIDE_STYLE}"><span style="${boxStyle(panel)}">${title}</span></a>` +
        "</leeway-demo>",
  };
}
