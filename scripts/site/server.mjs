// A static server for the site: Node alone, and nothing served from outside the folder.

import { readdirSync } from "node:fs";
import fs from "node:fs/promises";
import http from "node:http";
import os from "node:os";
import path from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".jpg": "image/jpeg",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".zip": "application/zip",
};

/** The site's own plain files, as the paths that a browser asks for.
 * @type {(folder: string) => string[]} */
export function siteFiles(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (!entry.isDirectory()) return entry.isFile() ? [entry.name] : [];
    return siteFiles(path.join(folder, entry.name)).map((name) => `${entry.name}/${name}`);
  });
}

/**
 * A request is for one of the site's own files or for nothing.
 * @type {(folder: string) => http.RequestListener}
 */
export function siteHandler(folder) {
  return async (request, response) => {
    const name = (request.url ?? "/").replace(/^\/|\?.*/g, "") || "index.html";
    if (request.method !== "GET" && request.method !== "HEAD") {
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
      return;
    }
    try {
      if (!siteFiles(folder).includes(name)) throw new Error();
      const content = await fs.readFile(path.join(folder, name));
      response.writeHead(200, {
        "Content-Type": TYPES[path.extname(name)] ?? "text/plain; charset=utf-8",
        "Content-Length": content.length,
        "Cache-Control": "no-cache",
        "Access-Control-Allow-Origin": "*", // for sandboxed frames
      });
      response.end(content);
    } catch {
      response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
    }
  };
}

/** @type {(server: http.Server, port: number, host: string) => Promise<number>} */
export function listen(server, port, host) {
  return new Promise((resolve, reject) => {
    server.once("error", reject);
    server.listen(port, host, () =>
      resolve(/** @type {import("node:net").AddressInfo} */ (server.address()).port),
    );
  });
}

/** @type {(host: string) => string[]} */
function reachableAs(host) {
  if (host !== "0.0.0.0" && host !== "::") return [host.includes(":") ? `[${host}]` : host];
  const all = Object.values(os.networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return all.filter(({ family }) => family === "IPv4").map(({ address }) => address);
}

/**
 * Serves the folder and prints where. Without a port: 8000, or any free one if that is taken.
 * @param {string} folder
 * @param {{port?: string, host?: string}} options
 * @returns {Promise<void>}
 */
export async function serve(folder, { port, host = "127.0.0.1" }) {
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= 65535))
    throw new Error(`--port takes a number from 0 to 65535, not '${port}'`);
  if (!host) throw new Error("--host needs a value");
  /** @type {(wanted: number) => Promise<number>} */
  const open = (wanted) => listen(http.createServer(siteHandler(folder)), wanted, host);
  const bound = await open(Number(port ?? 8000)).catch((error) => {
    if (error.code !== "EADDRINUSE") throw new Error(`cannot listen on ${host}: ${error.message}`);
    if (port === undefined) return open(0);
    throw new Error(`port ${port} is in use; choose another with --port`);
  });
  for (const name of reachableAs(host)) console.log(`Leeway is at http://${name}:${bound}/`);
}
