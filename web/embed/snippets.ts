// The link and the lines to paste into a post, for some settings and a place where the site is.

import { linkPairs, type Settings, writeLink } from "../core/link.ts";
import { quote, type Reading } from "../core/reading.ts";
import { boxStyle, fixedHeight, panelHeight } from "./size.ts";

export interface Snippets {
  link: string;
  iframe: string;
  element: string;
}

/** The address of the page, from that of the page or its folder; a problem is then a warning. */
export function readHost(text: string): Reading<URL> {
  const typed = text.trim();
  let url: URL | undefined;
  try {
    if (/^[\w[]/.test(typed)) url = new URL(typed.includes("://") ? typed : `https://${typed}`);
  } catch {
    // reported below
  }
  if (!url || !/^(https?|file):$/.test(url.protocol))
    return { problem: `${quote(typed)} is not a web address like https://example.com/leeway/.` };

  url.search = url.hash = "";
  if (!/\.html?$/i.test(url.pathname)) url.pathname = url.pathname.replace(/\/?$/, "/index.html");
  const loopback = /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(url.hostname);
  if (url.protocol !== "file:" && !loopback) return { value: url };
  const what = loopback ? "a loopback address" : "a file";
  const advice = "Upload the site, or just leeway.html, and enter its address.";
  return { value: url, problem: `This is ${what}: it works only on this computer. ${advice}` };
}

function attribute(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;");
}

export function writeSnippets(page: URL, settings: Settings): Snippets {
  const { sheet, controls, plot } = settings;
  const own = { ...settings, embed: false };
  const link = page + writeLink(own);
  const title = attribute(`Leeway: ${sheet.title}, an interactive physics demo`);
  const shown = controls ?? sheet.params.filter((param) => param.first);
  const panel = panelHeight(shown.length, Boolean(plot && sheet.plot));
  const anchor = (style: string): string => `<a href="${attribute(link)}"${style}>${title}</a>`;

  const source = attribute(page + writeLink({ ...settings, embed: true }));
  const size = `width="100%" height="${fixedHeight(panel)}" style="border:0"`;
  const keys = linkPairs(own).map(([key, value]) => `${key}="${attribute(value)}"`);
  return {
    link,
    // A feed reader drops an iframe with all that is in it, so this link stands after it.
    iframe:
      `<iframe src="${source}" title="${title}" ${size} loading="lazy" allow="fullscreen">` +
      `</iframe><p>${anchor("")}</p>`,
    // Until the script has run, this link keeps the demo's room.
    element:
      `<script src="${attribute(`${new URL("embed.js", page)}`)}" defer></script>` +
      `<leeway-demo ${keys.join(" ")} title="${title}">` +
      `${anchor(` style="${boxStyle(panel)}"`)}</leeway-demo>`,
  };
}
