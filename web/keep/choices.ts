// What the reader has chosen in the share panel, from one visit to the next.

import { Shelf } from "./shelf.ts";

export const choices: Record<"code" | "host" | "figure", Shelf> = {
  /** `language` is the engine whose code is shown. */
  code: new Shelf("code"),
  /** `address` is the text under "Hosted at", and `alone` whether only leeway.html is there. */
  host: new Shelf("host"),
  /** For each scene, its figure's `id`, and the `keys` that were chosen, with their values in a `link`. */
  figure: new Shelf("figure", "scenes"),
};
