// A blog post on a second loopback origin, for the tests of embedding. The blog also has a copy of
// the site, in /leeway/.

import { siteHandler } from "../../scripts/site/server.mjs";
import { dist, LAPTOP, newPage, serve, site } from "./harness.mjs";

const posts = [];
const files = siteHandler(dist);
function blog(request, response) {
  if (request.url.startsWith("/leeway/")) {
    request.url = request.url.slice("/leeway".length);
    return files(request, response);
  }
  response.setHeader("Content-Type", "text/html; charset=utf-8");
  response.end(posts[request.url.slice(1)] ?? "");
}
// Not every system routes the whole loopback range; another port is another origin too.
const origin = await serve(blog, "127.0.0.2").catch(() => serve(blog));

export const SCRIPT = `<script src="${site}/embed.js" defer></script>`;
export const gap = (height) => `<div style="height:${height}px">Some prose.</div>`;

/** Prepares a post to stay as it is before embed.js has come. */
export const withoutEmbedJs = (page) => page.route(/embed\.js/, (route) => route.abort());

export async function openPost(html, device = LAPTOP, prepare = () => {}) {
  posts.push(`<!doctype html><html lang="en"><title>A post</title>
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <style>* { box-sizing: border-box } body { margin: 0 auto; max-width: 600px }</style>
    <body>${html}`);
  const page = await newPage(device);
  await prepare(page);
  await page.goto(`${origin}/${posts.length - 1}`);
  return page;
}

/** The demo's frame inside an element, or that of a plain iframe, once it is ready. */
export async function frameOf(page, selector = "iframe") {
  const handle = await page.locator(selector).first().elementHandle();
  const frame = await handle.contentFrame();
  await frame.waitForFunction(() => window.leeway, null, { polling: 50 });
  await frame.evaluate(() => leeway.ready);
  return frame;
}

/** Serves the site in /leeway/ as `npx serve` does: it redirects to clean URLs, without the query. */
export function cleanUrls(request, response) {
  const [path] = request.url.split("?");
  const clean = path.replace(/(\/index)?\.html$/, "");
  if (clean !== path) return response.writeHead(301, { Location: clean || "/" }).end();
  const match = /^\/leeway(?:\/(.*))?$/.exec(path);
  if (!match) return response.writeHead(404).end();
  const name = match[1] || "index";
  request.url = name.includes(".") ? `/${name}` : `/${name}.html`;
  return files(request, response);
}

/** What the share panel hands out for a query, with this under "Hosted at". */
export async function linesFor(query, host) {
  const page = await newPage();
  await page.goto(query.includes("://") ? query : `${site}/${query}`);
  await page.getByRole("button", { name: "Share" }).click();
  if (host) await page.getByLabel("Hosted at").fill(host);
  const lines = {};
  for (const name of ["link", "preview", "iframe", "element"])
    lines[name] = await page.locator(`#share-${name}`).inputValue();
  await page.close();
  return lines;
}

/** Calls a method of the element with the id "demo". */
export function ask(page, method, ...args) {
  return page.evaluate(([name, list]) => demo[name](...list), [method, args]);
}
