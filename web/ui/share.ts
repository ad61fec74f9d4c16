// The share panel: link, embed code and source code to copy, and files to save.

import { fillTemplate, LANGUAGES } from "../core/code.ts";
import type { Demo } from "../core/demo.ts";
import { pageAddress } from "../core/link.ts";
import { readHost, writeSnippets } from "../embed/snippets.ts";
import { byId, h, setText } from "./dom.ts";
import { canvas } from "./screen.ts";
import markup from "./share.html";

function save(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** Where the clipboard is refused, the text is left selected for the reader to copy. */
async function copy(field: HTMLTextAreaElement): Promise<string> {
  try {
    await navigator.clipboard.writeText(field.value);
    return "Copied.";
  } catch {
    field.focus();
    field.select();
    return document.execCommand("copy") ? "Copied." : "Selected: now copy it with Ctrl+C or ⌘C.";
  }
}

/** `ownSource` is the page's text as it was loaded, if it is the single file. */
export function setUpShare(demo: Demo, drawNow: () => void, ownSource: string | null): void {
  document.body.insertAdjacentHTML("beforeend", markup);
  const dialog = byId<HTMLDialogElement>("share");
  const host = byId<HTMLInputElement>("host");
  const language = byId<HTMLSelectElement>("language");
  const field = (name: string): HTMLTextAreaElement => byId(`share-${name}`);
  host.value = pageAddress();

  function fill(): void {
    const { value: page, problem = "" } = readHost(host.value);
    setText(byId("host-warning"), problem);
    const snippets = page ? writeSnippets(page, demo.settings) : {};
    for (const [name, text] of Object.entries<string>({ ...snippets })) field(name).value = text;
    field("code").value = fillTemplate(demo.sheet.code[language.value] ?? "", demo.settings);
    for (const output of dialog.querySelectorAll("output")) output.value = "";
  }

  demo.on("layout", () => {
    const offered = Object.entries(LANGUAGES).filter(([name]) => name in demo.sheet.code);
    language.replaceChildren(...offered.map(([value, label]) => h("option", { value }, label)));
  });
  demo.on("settings", () => dialog.open && fill());
  host.addEventListener("input", fill);
  language.addEventListener("change", fill);
  byId("share-open").addEventListener("click", () => {
    fill();
    dialog.showModal();
  });
  byId("share-close").addEventListener("click", () => dialog.close());

  for (const button of dialog.querySelectorAll<HTMLElement>("[data-copy]")) {
    button.addEventListener("click", async () => {
      const outcome = await copy(field(button.dataset.copy ?? ""));
      setText(button.previousElementSibling as Element, outcome);
    });
  }
  byId("save-png").addEventListener("click", () => {
    drawNow(); // WebGL keeps its picture only until the browser has shown it
    canvas().toBlob((blob) => blob && save(blob, `leeway-${demo.sheet.name}.png`));
  });
  byId("save-html").addEventListener("click", (event) => {
    if (!ownSource) return; // the link fetches the file beside this one
    event.preventDefault();
    save(new Blob([ownSource], { type: "text/html" }), "leeway.html");
  });
}
