// Where the site is hosted: what the share panel's lines point at.

import { quote, type Reading } from "../core/reading.ts";

export interface Host {
  /** The demo's page: a full address, or a path from the site's root. */
  page: string;
  /** What goes before the settings. Hosts that redirect x.html to x can drop a query. */
  mark: "?" | "#";
  /** The address of embed.js, if it is there. */
  script?: string;
  /** Whether a folder was named, which can hold the whole site or leeway.html alone. */
  folder?: boolean;
}

const PAGE_FILE = /\.html?$/i;
const LOOPBACK = /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/;
/** A name with a dot or a port in it. One word alone is more likely a folder. */
const HOST_NAME = /^(localhost|\[.+\]|[^\s/.]+(\.[^\s/.]+)+|[\w-]+:\d+)(?=$|[/:?#])/;
/** Stands in for the author's own site while a path is read. */
const OWN_SITE = "https://site.invalid";

function warning({ protocol, hostname }: URL): string | undefined {
  const what = protocol === "file:" ? "a file" : LOOPBACK.test(hostname) && "a loopback address";
  const advice = "Upload the site, or just leeway.html, and enter its address.";
  return what ? `This is ${what}: it works only on this computer. ${advice}` : undefined;
}

function parse(typed: string): URL | undefined {
  const name = HOST_NAME.exec(typed)?.[0];
  try {
    if (typed.startsWith("/")) return new URL(typed, OWN_SITE);
    if (/^(https?|file):\/\//i.test(typed)) return new URL(typed);
    if (!name || PAGE_FILE.test(name)) return undefined;
    const url = new URL(`http://${typed}`);
    return LOOPBACK.test(url.hostname) ? url : new URL(`https://${typed}`);
  } catch {
    return undefined;
  }
}

/** The page that is open, whose address is known to work as it stands. */
export function ownHost(page: string, singleFile: boolean): Reading<Host> {
  const script = singleFile ? undefined : `${new URL("embed.js", document.baseURI)}`;
  return { value: { page, mark: "?", script }, problem: warning(new URL(page)) };
}

/** Reads the address of a page or a folder. With a value, a problem is only a warning. */
export function readHost(text: string, singleFile: boolean): Reading<Host> {
  const typed = text.trim();
  const url = parse(typed);
  if (!url || url.hostname.includes("%")) {
    const forms = "a web address like https://example.com/leeway/ or a path like /leeway/";
    return { problem: typed ? `${quote(typed)} is not ${forms}.` : `Enter ${forms}.` };
  }
  url.search = url.hash = "";
  const folder = !PAGE_FILE.test(url.pathname);
  const whole = folder ? !singleFile : url.pathname.endsWith("/index.html");
  // leeway.html is in the folder whichever was uploaded.
  if (folder) url.pathname = url.pathname.replace(/\/?$/, "/leeway.html");
  const write = (to: URL): string => (to.origin === OWN_SITE ? to.pathname : to.href);
  const script = whole && url.protocol !== "file:" ? write(new URL("embed.js", url)) : undefined;
  return { value: { page: write(url), mark: "#", script, folder }, problem: warning(url) };
}
