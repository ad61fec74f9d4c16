// Keeps the address bar on the present settings, without adding to the history.

import type { Demo } from "../core/demo.ts";
import { writeLink } from "../core/link.ts";

/** Browsers throttle pages that rewrite the address often, so it waits for a lull. */
const LULL_MS = 300;

export function followSettings(demo: Demo): void {
  let written = writeLink(demo.settings);
  let timer = 0;

  function write(): void {
    const query = writeLink(demo.settings);
    if (query === written || demo.settings.embed) return;
    try {
      history.replaceState(null, "", query);
      written = query;
    } catch {
      // A sandboxed page may not; link() and the share panel still have it.
    }
  }

  demo.on("settings", () => {
    clearTimeout(timer);
    timer = window.setTimeout(write, LULL_MS);
  });
}
