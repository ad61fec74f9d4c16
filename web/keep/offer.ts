// The page's way to "My work", and what it says when work cannot be stored.

import type { Demo } from "../core/demo.ts";
import { isGuest } from "../core/page-link.ts";
import { opener } from "../late/load.ts";
import { byId } from "../ui/dom.ts";
import { store } from "./memory.ts";

const UNSAVED = "unsaved";

export function offerWork(demo: Demo): void {
  byId("work-open").addEventListener(
    "click",
    opener(demo, (tools) => tools.setUpWork(demo, store)),
  );
  const act = opener(demo, (tools) => () => tools.exportWork(store));
  /** A notice that was dismissed does not come back at each move of a slider. */
  let told = new Set<string>();

  function show(): void {
    const all = store.all();
    byId("last").classList.toggle("in-use", all.length > 0);
    const unsaved = store.unsavedIds();
    const item = all.find(({ id, removed }) => unsaved.has(id) && !removed && !told.has(id));
    if (!unsaved.size) demo.notices.drop(UNSAVED);
    else if (item && !isGuest) {
      const cause = `this browser’s storage is ${store.refusal}`;
      const line = `“${item.name}” is not saved: ${cause}. Export it before you leave.`;
      demo.notices.say(UNSAVED, line, { label: "Export my work", act });
    }
    told = unsaved;
  }
  store.onChange = (): void => demo.emit("stored");
  addEventListener("storage", ({ key }) => key?.startsWith("leeway.item.") && store.onChange());
  demo.on("stored", show);
  show();
}
