// The share panel: link, embed code and source code to copy, and files to save.

import { readCaption } from "../core/caption.ts";
import type { Demo } from "../core/demo.ts";
import { pageAddress, runFits, type Settings, writeLink } from "../core/link.ts";
import type { Reading } from "../core/reading.ts";
import type { Shelf } from "../core/shelf.ts";
import { stamped } from "../core/stamp.ts";
import type { Engine } from "../core/wasm.ts";
import { type Host, ownHost, readHost } from "../embed/host.ts";
import { writeSnippets } from "../embed/snippets.ts";
import { byId, h, setText } from "./dom.ts";
import { save } from "./save.ts";
import markup from "./share.html";
import { setUpClip } from "./share-clip.ts";
import { setUpCode } from "./share-code.ts";
import { setUpPicture } from "./share-picture.ts";

/** Where the clipboard is refused, the text is left selected for the reader to copy. */
export async function copy(field: HTMLTextAreaElement): Promise<string> {
  try {
    await navigator.clipboard.writeText(field.value);
    return "Copied.";
  } catch {
    field.focus();
    field.select();
    return document.execCommand("copy") ? "Copied." : "Selected: now copy it with Ctrl+C or ⌘C.";
  }
}

/** Where "Hosted at" says that the site is. Until the panel has been opened, that is here. */
export function chosenHost(singleFile = false): Reading<Host> {
  const typed = byId<HTMLInputElement>("host")?.value ?? pageAddress();
  if (typed.trim() === pageAddress()) return ownHost(pageAddress(), singleFile);
  return readHost(typed, byId<HTMLInputElement>("alone").checked);
}

async function fetchSingleFile(): Promise<string> {
  const response = await fetch(stamped("leeway.html")).catch(() => null);
  const source = response?.ok ? await response.text() : "";
  if (source.includes(BUILD_STAMP)) return source;
  throw new Error("Could not get this build's leeway.html from the site.");
}

/** The single file, made to open with these settings where its address gives none. */
function tuned(source: string, settings: Settings): Blob {
  const page = new DOMParser().parseFromString(source, "text/html");
  const name = "leeway-settings";
  page.querySelector(`meta[name=${name}]`)?.remove();
  const content = writeLink({ ...settings, embed: false });
  page.querySelector("title")?.before(h("meta", { name, content }));
  return new Blob([`<!doctype html>${page.documentElement.outerHTML}`], { type: "text/html" });
}

/** A drag that only ends on the backdrop, as a selection of text may, leaves it open. */
function closeByBackdrop(dialog: HTMLDialogElement): void {
  const outside = ({ target, clientX: x, clientY: y }: MouseEvent): boolean => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  };
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    pressedOutside = outside(event);
  });
  dialog.addEventListener("click", (event) => pressedOutside && outside(event) && dialog.close());
}

/** The author's caption and choice of legend. Returns what fills them in from the settings. */
function setUpFigure(demo: Demo): () => void {
  const caption = byId<HTMLInputElement>("own-caption");
  const legend = byId<HTMLInputElement>("with-legend");
  caption.addEventListener("input", () => {
    const { value = "", problem } = readCaption(caption.value);
    setText(byId("caption-warning"), problem ? `The caption is too long: ${problem}.` : "");
    demo.notices.drop("caption");
    demo.update({ caption: value });
  });
  legend.addEventListener("change", () => demo.update({ legend: legend.checked }));
  return () => {
    legend.checked = demo.settings.legend;
    // What was typed stays in its box, so that the end of a long one is not lost.
    if (readCaption(caption.value).value === demo.settings.caption) return;
    caption.value = demo.settings.caption;
    setText(byId("caption-warning"), "");
  };
}

/** What the page lends it, since a late script has only copies of the page's modules. */
interface Lent {
  drawNow: () => void;
  loadCode: () => Promise<void>;
  loadEngine: (scenes: string[]) => Promise<Engine>;
  /** The page's text as it was loaded, if it is the single file. */
  ownSource: string | null;
  /** Keeps the reader's choice of engine. */
  engineShelf: Shelf;
}

/** Returns what opens it. */
export function setUpShare(
  demo: Demo,
  { drawNow, loadCode, loadEngine, ownSource, engineShelf }: Lent,
): () => void {
  document.body.insertAdjacentHTML("beforeend", markup);
  const dialog = byId<HTMLDialogElement>("share");
  const host = byId<HTMLInputElement>("host");
  const field = (name: string): HTMLTextAreaElement => byId(`share-${name}`);
  const alone = byId<HTMLInputElement>("alone");
  const fillCode = setUpCode(demo, engineShelf);
  const fillFigure = setUpFigure(demo);
  const withRun = byId<HTMLInputElement>("with-run");
  /** What is handed out. Leaving the recording out of it does not discard it. */
  const shared = (): Settings => ({
    ...demo.settings,
    run: withRun.checked ? demo.settings.run : null,
  });
  setUpClip(demo, shared, loadEngine);
  setUpPicture(demo, drawNow);
  host.value = pageAddress();
  alone.checked = Boolean(ownSource);

  function fill(): void {
    const { value: place, problem = "" } = chosenHost(Boolean(ownSource));
    setText(byId("host-warning"), problem);
    const settings = shared();
    byId("run-row").hidden = !demo.settings.run;
    byId("run-warning").hidden = !settings.run || runFits(settings);
    const snippets = place && writeSnippets(place, settings);
    for (const name of ["link", "preview", "iframe", "element"] as const) {
      field(name).value = snippets?.[name] ?? "";
      dialog.querySelector(`[data-copy=${name}]`)?.toggleAttribute("disabled", !snippets?.[name]);
    }
    byId("alone-row").hidden = !place?.folder;
    byId("iframe-note").hidden = !(place?.folder && place.script);
    for (const name of ["preview", "element"])
      byId(`${name}-row`).hidden = Boolean(place && !place.script);
    fillCode();
    fillFigure();
    for (const output of dialog.querySelectorAll("output")) output.value = "";
  }

  demo.on("layout", () => dialog.close()); // Back has gone to another scene
  demo.on("settings", () => dialog.open && fill());
  host.addEventListener("input", fill);
  byId("use-index").addEventListener("click", () => {
    host.value = chosenHost().value?.page.replace(/leeway\.html$/, "index.html") ?? host.value;
    fill();
    dialog.querySelector<HTMLElement>("[data-copy=iframe]")?.focus();
  });
  for (const box of [alone, withRun]) box.addEventListener("change", fill);
  byId("share-close").addEventListener("click", () => dialog.close());
  closeByBackdrop(dialog);

  for (const button of dialog.querySelectorAll<HTMLElement>("[data-copy]")) {
    button.addEventListener("click", async () => {
      const outcome = await copy(field(button.dataset.copy ?? ""));
      setText(button.previousElementSibling as Element, outcome);
    });
  }
  byId("save-html").addEventListener("click", async (event) => {
    event.preventDefault();
    try {
      save(tuned(ownSource ?? (await fetchSingleFile()), shared()), "leeway.html");
      setText(byId("save-warning"), "");
    } catch (error) {
      setText(byId("save-warning"), (error as Error).message);
    }
  });
  return () => {
    fill();
    dialog.showModal();
    void loadCode().then(fillCode);
  };
}
