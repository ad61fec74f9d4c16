#!/usr/bin/env node
// The `leeway` command: serves the built site.

import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { serve } from "./server.mjs";

try {
  const { values } = parseArgs({ options: { port: { type: "string" }, host: { type: "string" } } });
  await serve(fileURLToPath(new URL("../../dist", import.meta.url)), values);
} catch (error) {
  console.error(`leeway: ${/** @type {Error} */ (error).message}`);
  process.exitCode = 1;
}
