// A blog post on a second loopback origin, for the tests of embedding.

import { LAPTOP, newPage, serve, site } from "./harness.mjs";

const posts = [];
function blog(request, response) {
  response.setHeader("Content-Type", "text/html; charset=utf-8");
  response.end(posts[request.url.slice(1)] ?? "");
}
// Not every system routes the whole loopback range; another port is another origin too.
const origin = await serve(blog, "127.0.0.2").catch(() => serve(blog));

export const SCRIPT = `<script src="${site}/embed.js" defer></script>`;
export const gap = (height) => `<div style="height:${height}px">Some prose.</div>`;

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
