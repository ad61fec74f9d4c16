// Fetches the late scripts that are no scene's: page.ts, tools.ts, words.ts and the code to copy (code/code.ts).

import type { Code } from "../code/code.ts";
import type { Demo } from "../core/demo.ts";
import { patiently, shared } from "../core/patience.ts";
import { download } from "./script.ts";

type Tools = typeof import("./tools.ts");
type Page = typeof import("./page.ts");

const TOOLS = "leeway-tools.js";
const CODE = "leeway-code.js";

export const loadTools: () => Promise<Tools> = shared((afresh) =>
  SINGLE_FILE ? import("./tools.ts") : download<Tools>(TOOLS, afresh),
);
export const loadPage: () => Promise<Page> = shared((afresh) =>
  SINGLE_FILE ? import("./page.ts") : download<Page>("leeway-page.js", afresh),
);
/** Only the element asks for this, and it never opens the single file. */
export const loadWords: () => Promise<typeof import("./words.ts")> = shared((afresh) =>
  download("leeway-words.js", afresh),
);
const fetchCode = shared((afresh) =>
  SINGLE_FILE ? import("../code/code.ts") : download<Code>(CODE, afresh),
);

/** Never rejects: whoever asks the demo for code is told what went wrong. */
export async function loadCode(demo: Demo): Promise<void> {
  demo.code = await fetchCode().catch((error: Error) => error);
  if (!(demo.code instanceof Error)) demo.notices.drop("code");
}

/** A listener that opens a tool. `setUp` runs the first time, and returns what opens it. */
export function opener(demo: Demo, setUp: (tools: Tools) => () => void): () => void {
  let open: (() => void) | undefined;
  let presses = 0;
  function press(): void {
    // A download that was given up on may still end, and must not open the tool a second time.
    const mine = ++presses;
    const say = (line: string): void => {
      if (mine === presses) demo.notices.say(TOOLS, line, { label: "Try again", act: press });
    };
    demo.notices.drop(TOOLS);
    patiently(loadTools(), () => say(`Still loading ${TOOLS}…`)).then(
      (tools) => {
        if (mine !== presses) return;
        demo.notices.drop(TOOLS);
        open ??= setUp(tools);
        open();
      },
      (error: Error) => say(error.message),
    );
  }
  return press;
}
