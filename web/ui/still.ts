// The scene's still picture, which stands in where nothing has been drawn, and printing.
//
// The image is lazy and not displayed, so it is fetched only when web/style/still.css shows it.

import type { Demo } from "../core/demo.ts";
import { stamped } from "../core/stamp.ts";
import { byId, h } from "./dom.ts";

export function setUpStill(demo: Demo): void {
  const still = h("img", { id: "still", loading: "lazy" });
  byId("view").prepend(still);
  const offer = (there: boolean): void => {
    still.hidden = !there;
    byId("view").classList.toggle("pictured", there);
  };
  still.onerror = (): void => offer(false); // leeway.html may have travelled alone
  demo.on("layout", () => {
    offer(true);
    still.alt = demo.sheet.summary;
    still.src = stamped(`leeway-${demo.sheet.name}.jpg`);
  });

  // Paper has no "More" to press.
  const more = byId<HTMLDetailsElement>("more");
  addEventListener("beforeprint", () => {
    if (more.open) return;
    more.open = true;
    addEventListener("afterprint", () => more.removeAttribute("open"), { once: true });
  });
}
