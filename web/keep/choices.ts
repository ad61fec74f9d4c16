// What the reader has chosen in the share panel, from one visit to the next.

import { Shelf } from "./shelf.ts";

export interface Choices {
  /** `language` is the engine whose code is shown. */
  code: Shelf;
  /** `address` is the text under "Hosted at", and `alone` whether only leeway.html is there. */
  host: Shelf;
}

export const choices: Choices = { code: new Shelf("code"), host: new Shelf("host") };
