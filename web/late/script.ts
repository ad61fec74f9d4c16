// Fetches a late script, which hands over what it exports on its own element.

import sheets from "build:sheets";
import { refuse, stamped } from "../core/stamp.ts";
import { h } from "../ui/dom.ts";

export type LateScript<T = unknown> = HTMLScriptElement & { sheets: typeof sheets; offer?: T };

/** As a classic script, which a sandboxed frame can load without a CORS header. */
export async function download<T extends { stamp: string }>(
  file: string,
  afresh: boolean,
): Promise<T> {
  // A script element can pass by the cache only with an address that is new.
  const src = stamped(file) + (afresh ? `&at=${Date.now()}` : "");
  const script = Object.assign(h("script", { src }), { sheets }) as LateScript<T>;
  await new Promise((resolve) => {
    script.onload = script.onerror = resolve;
    document.head.append(script);
  });
  script.remove();
  if (!script.offer) throw new Error(`Could not load ${file}. Check the connection and try again.`);
  return script.offer.stamp === BUILD_STAMP ? script.offer : refuse([file], file);
}
