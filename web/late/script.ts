// Fetches a late script. scripts/site/scripts.mjs explains how it is joined to this one.

import { refuse, stamped } from "../core/stamp.ts";
import { h } from "../ui/dom.ts";

type Body<T> = (borrow: (number: number) => unknown, offer: (exports: T) => void) => void;

/** The exports of this script that late ones use, by number. */
export const lent: Record<number, unknown> = {};

export async function download<T>(file: string, afresh: boolean): Promise<T> {
  let stamp: string | undefined;
  let offered: T | undefined;
  /** The script calls this. One from another build would borrow the wrong things, so it is not run. */
  function open(itsStamp: string, body: Body<T>): void {
    stamp = itsStamp;
    if (stamp !== BUILD_STAMP) return;
    body(
      (number) => lent[number],
      (exports) => {
        offered = exports;
      },
    );
  }
  // A script element can pass by the cache only with an address that is new.
  const src = stamped(file) + (afresh ? `&at=${Date.now()}` : "");
  const script = Object.assign(h("script", { src }), { open });
  await new Promise((resolve) => {
    script.onload = script.onerror = resolve;
    document.head.append(script);
  });
  script.remove();
  if (stamp && stamp !== BUILD_STAMP) await refuse([file], file);
  if (offered) return offered;
  // The cache may hold half of it, which would spoil every later visit too.
  fetch(stamped(file), { cache: "reload" })
    .then((response) => response.blob())
    .catch(() => {});
  throw new Error(`Could not load ${file}. Check the connection and try again.`);
}
