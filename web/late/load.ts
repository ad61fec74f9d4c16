// Fetches the two late scripts: the tools (see tools.ts) and the code to copy (see code/code.ts).

import sheets from "build:sheets";
import type { Code } from "../code/code.ts";
import type { Demo } from "../core/demo.ts";
import { refuse, stamped } from "../core/stamp.ts";
import { h } from "../ui/dom.ts";

type Tools = typeof import("./tools.ts");
export type LateScript<T = unknown> = HTMLScriptElement & { sheets: typeof sheets; offer?: T };

const TOOLS = "leeway-tools.js";
const CODE = "leeway-code.js";

/** As a classic script, which a sandboxed frame can load without a CORS header. */
async function download<T extends { stamp: string }>(file: string): Promise<T> {
  const script = Object.assign(h("script", { src: stamped(file) }), { sheets }) as LateScript<T>;
  await new Promise((resolve) => {
    script.onload = script.onerror = resolve;
    document.head.append(script);
  });
  script.remove();
  if (!script.offer) throw new Error(`Could not load ${file}. Check the connection and try again.`);
  return script.offer.stamp === BUILD_STAMP ? script.offer : refuse([file], file);
}

/** After a failure, the next call tries again. */
function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () => {
    loading ??= load();
    loading.catch(() => {
      loading = undefined;
    });
    return loading;
  };
}

export const loadTools: () => Promise<Tools> = once(() =>
  SINGLE_FILE ? import("./tools.ts") : download<Tools>(TOOLS),
);
const fetchCode = once(() => (SINGLE_FILE ? import("../code/code.ts") : download<Code>(CODE)));

/** Never rejects: whoever asks the demo for code is told what went wrong. */
export async function loadCode(demo: Demo): Promise<void> {
  demo.code = await fetchCode().catch((error: Error) => error);
  if (!(demo.code instanceof Error)) demo.notices.drop("code");
}

/** A listener that opens a tool. `setUp` runs the first time, and returns what opens it. */
export function opener(demo: Demo, setUp: (tools: Tools) => () => void): () => void {
  let open: (() => void) | undefined;
  return () =>
    void loadTools().then(
      (tools) => {
        demo.notices.drop(TOOLS);
        open ??= setUp(tools);
        open();
      },
      (error: Error) => demo.notices.say(TOOLS, error.message),
    );
}
