// "Hosted at": where the share panel's lines and a challenge point. It is remembered between visits.

import { pageAddress } from "../core/link.ts";
import type { Reading } from "../core/reading.ts";
import { type Host, ownHost, readHost } from "../embed/host.ts";
import type { Shelf } from "../keep/shelf.ts";
import { byId, setText } from "./dom.ts";

function hostAt(address: string, alone: boolean): Reading<Host> {
  if (address.trim() === pageAddress()) return ownHost(pageAddress(), SINGLE_FILE);
  return readHost(address, alone);
}

/** What was last entered, or else the page that is open. */
function remembered(shelf: Shelf): [address: string, alone: boolean] {
  return [`${shelf.get("address") || pageAddress()}`, Boolean(shelf.get("alone") ?? SINGLE_FILE)];
}

/** A link that is sent needs a whole address, and this page's own will do where there is no other. */
export function hostForLinks(shelf: Shelf): Reading<Host> {
  const host = hostAt(...remembered(shelf));
  return host.value && !host.value.pathOnly ? host : hostAt(pageAddress(), false);
}

/** Returns what reads the box, and says under it what is wrong. */
export function setUpHost(shelf: Shelf, onChange: () => void): () => Host | undefined {
  const box = byId<HTMLInputElement>("host");
  const alone = byId<HTMLInputElement>("alone");
  [box.value, alone.checked] = remembered(shelf);

  box.addEventListener("input", () => {
    const other = box.value.trim() !== pageAddress() && readHost(box.value, false).value;
    shelf.set("address", other ? box.value.trim() : "");
    onChange();
  });
  alone.addEventListener("change", () => {
    shelf.set("alone", alone.checked);
    onChange();
  });
  return () => {
    const { value, problem = "" } = hostAt(box.value, alone.checked);
    setText(byId("host-warning"), problem);
    byId("alone-row").hidden = !value?.folder;
    return value;
  };
}
