// The share panel: link, embed code and source code to copy, and files to save.

import { readCaption } from "../core/caption.ts";
import type { Demo } from "../core/demo.ts";
import { runFits, type Settings, writeLink } from "../core/link.ts";
import { stamped } from "../core/stamp.ts";
import { writeSnippets } from "../embed/snippets.ts";
import { choices } from "../keep/choices.ts";
import { loadCode } from "../late/load.ts";
import { addDialog } from "./dialog.ts";
import { byId, h, setText } from "./dom.ts";
import { save } from "./save.ts";
import rules from "./share.css";
import markup from "./share.html";
import { setUpClip } from "./share-clip.ts";
import { setUpCode } from "./share-code.ts";
import { setUpDesigner } from "./share-figure.ts";
import { setUpHost } from "./share-host.ts";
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

async function fetchSingleFile(): Promise<string> {
  const response = await fetch(stamped("leeway.html")).catch(() => null);
  const source = response?.ok ? await response.text() : "";
  if (source.includes(BUILD_STAMP) && /<\/html>\s*$/.test(source)) return source;
  throw new Error("Could not get all of this build's leeway.html from the site.");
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

/** The author's caption and switches. Returns what fills them in from the settings. */
function setUpFigure(demo: Demo): () => void {
  const caption = byId<HTMLInputElement>("own-caption");
  const legend = byId<HTMLInputElement>("with-legend");
  const paused = byId<HTMLInputElement>("start-paused");
  caption.addEventListener("input", () => {
    const { value = "", problem } = readCaption(caption.value);
    setText(byId("caption-warning"), problem ? `The caption is too long: ${problem}.` : "");
    demo.notices.drop("caption");
    demo.update({ caption: value });
  });
  legend.addEventListener("change", () => demo.update({ legend: legend.checked }));
  paused.addEventListener("change", () => demo.update({ paused: paused.checked }));
  return () => {
    paused.checked = demo.settings.paused;
    legend.checked = demo.settings.legend;
    // What was typed stays in its box, so that the end of a long one is not lost.
    if (readCaption(caption.value).value === demo.settings.caption) return;
    caption.value = demo.settings.caption;
    setText(byId("caption-warning"), "");
  };
}

export interface Lent {
  drawNow: () => void;
  /** The page's text as it was loaded, if it is the single file. */
  ownSource: string | null;
}

/** Returns what opens it. */
export function setUpShare(demo: Demo, { drawNow, ownSource }: Lent): () => void {
  const dialog = addDialog(markup, rules);
  const field = (name: string): HTMLTextAreaElement => byId(`share-${name}`);
  const chosenHost = setUpHost(choices.host, fill);
  const fillCode = setUpCode(demo, choices.code);
  const fillFigure = setUpFigure(demo);
  const withRun = byId<HTMLInputElement>("with-run");
  /** What is handed out. Leaving the recording out of it does not discard it. */
  const shared = (): Settings => ({
    ...demo.settings,
    run: withRun.checked ? demo.settings.run : null,
  });
  const design = setUpDesigner(demo, shared, fill);
  setUpClip(demo, shared);
  setUpPicture(demo, drawNow);

  function fill(): void {
    const place = chosenHost();
    const settings = shared();
    const { id, changes } = design();
    const figure = { ...settings, ...changes };
    byId("run-row").hidden = !demo.settings.run;
    byId("run-warning").hidden = !settings.run || (runFits(settings) && runFits(figure));
    const snippets = place && writeSnippets(place, settings);
    const embeds = place && writeSnippets(place, figure, id);
    for (const name of ["link", "preview", "iframe", "element"] as const) {
      // A path means nothing away from its own site.
      const posted = name === "link" || name === "preview";
      const line = (posted && place?.pathOnly ? "" : (posted ? snippets : embeds)?.[name]) ?? "";
      field(name).value = line;
      dialog.querySelector(`[data-copy=${name}]`)?.toggleAttribute("disabled", !line);
    }
    for (const name of ["preview", "element"])
      byId(`${name}-row`).hidden = Boolean(place && !place.script);
    fillCode();
    fillFigure();
    for (const output of dialog.querySelectorAll("output")) output.value = "";
  }

  demo.on("layout", () => dialog.close()); // Back has gone to another scene
  demo.on("settings", () => dialog.open && fill());
  withRun.addEventListener("change", fill);
  byId("share-close").addEventListener("click", () => dialog.close());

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
    void loadCode(demo).then(fillCode);
  };
}
