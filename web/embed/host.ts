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
  /** Whether the site's name is missing, so that the addresses work only in its own pages. */
  pathOnly?: boolean;
}

const PAGE_FILE = /\.html?$/i;
/** A file of the site that is not a page with the demo. Its address stands for its folder. */
const OTHER_FILE = /(?<=\/)(guide\.html|[^/]+\.(js|css|wasm|svg|jpg|d\.ts|txt))$/i;
/** The pages that load the site's other files. */
const SITE_PAGE = /\/(index|leeway-\w+)\.html$/;
const LOOPBACK = /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/;
/** A name with a dot or a port in it. One word alone is more likely a folder. */
const HOST_NAME = /^(localhost|\[.+\]|[^\s/.]+(\.[^\s/.]+)+|[\w-]+:\d+)(?=$|[/:?#])/;
/** Stands in for the author's own site while a path is read. */
const OWN_SITE = "https://site.invalid";

function warning({ protocol, hostname, origin }: URL): string | undefined {
  if (origin === OWN_SITE)
    return "A path works only in your own site’s pages. For a link to post, enter the whole address.";
  const what = protocol === "file:" ? "a file" : LOOPBACK.test(hostname) && "a loopback address";
  const advice = "Upload the site, or just leeway.html, and enter its address.";
  return what ? `This is ${what}: it works only on this computer. ${advice}` : undefined;
}

function parse(typed: string): URL | undefined {
  const name = HOST_NAME.exec(typed)?.[0];
  try {
    if (typed.startsWith("/")) return new URL(typed, OWN_SITE);
    if (/^(https?|file):\/\//i.test(typed)) return new URL(typed);
    if (!name || PAGE_FILE.test(name) || name === "embed.js") return undefined;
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
  const beside = OTHER_FILE.test(url.pathname);
  url.pathname = url.pathname.replace(OTHER_FILE, "");
  const folder = !PAGE_FILE.test(url.pathname);
  // From disk, only the single file runs.
  const served = url.protocol !== "file:";
  const whole = served && (folder ? beside || !singleFile : SITE_PAGE.test(url.pathname));
  if (folder) url.pathname = url.pathname.replace(/\/?$/, whole ? "/index.html" : "/leeway.html");
  const pathOnly = url.origin === OWN_SITE;
  const write = (to: URL): string => (pathOnly ? to.pathname : to.href);
  const script = whole ? write(new URL("embed.js", url)) : undefined;
  const value: Host = { page: write(url), mark: "#", script, folder: folder && !beside, pathOnly };
  return { value, problem: warning(url) };
}
