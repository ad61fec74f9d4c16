// Fetches the tools (see tools.ts) and opens them.

import sheets from "build:sheets";
import type { Demo } from "../core/demo.ts";
import { refuse, stamped } from "../core/stamp.ts";
import { h } from "../ui/dom.ts";

type Tools = typeof import("./tools.ts");
export type ToolsScript = HTMLScriptElement & { sheets: typeof sheets; tools?: Tools };

const FILE = "leeway-tools.js";
let loading: Promise<Tools> | undefined;

/** As a classic script, which a sandboxed frame can load without a CORS header. */
async function download(): Promise<Tools> {
  const script = Object.assign(h("script", { src: stamped(FILE) }), { sheets }) as ToolsScript;
  await new Promise((resolve) => {
    script.onload = script.onerror = resolve;
    document.head.append(script);
  });
  script.remove();
  if (!script.tools) throw new Error(`Could not load ${FILE}. Check the connection and try again.`);
  return script.tools.stamp === BUILD_STAMP ? script.tools : refuse([FILE], FILE);
}

/** After a failure, the next call tries again. */
export function loadTools(): Promise<Tools> {
  loading ??= SINGLE_FILE ? import("./tools.ts") : download();
  loading.catch(() => {
    loading = undefined;
  });
  return loading;
}

/** A listener that opens a tool. `setUp` runs the first time, and returns what opens it. */
export function opener(demo: Demo, setUp: (tools: Tools) => () => void): () => void {
  let open: (() => void) | undefined;
  return () =>
    void loadTools().then(
      (tools) => {
        demo.notices.drop(FILE);
        open ??= setUp(tools);
        open();
      },
      (error: Error) => demo.notices.say(FILE, error.message),
    );
}
