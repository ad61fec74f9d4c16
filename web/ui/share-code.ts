// The share panel's source code: the choice of engine, where the code goes, and its file.

import type { Source } from "../code/fill.ts";
import { readSteps } from "../code/steps.ts";
import type { Demo } from "../core/demo.ts";
import type { Exports } from "../core/engine.ts";
import { shared } from "../core/patience.ts";
import type { Shelf } from "../keep/shelf.ts";
import { download } from "../late/script.ts";
import { byId, h, setText } from "./dom.ts";
import { save } from "./save.ts";

/** Every scene has this one. */
const FALLBACK = "c";

function showStep(step: string): HTMLElement {
  return h("li", {}, ...step.split("`").map((part, i) => (i % 2 ? h("code", {}, part) : part)));
}

type Zipper = typeof import("../code/project.ts");

const loadZipper = shared((afresh) =>
  SINGLE_FILE ? import("../code/project.ts") : download<Zipper>("leeway-project.js", afresh),
);

/** leeway.html travels without the site's folder, so it holds the packages itself. */
function linkTo(file: string): HTMLElement {
  const link = h("a", { href: `engines/${file}`, download: file }, file);
  if (SINGLE_FILE)
    link.addEventListener("click", async (event) => {
      event.preventDefault();
      saveCode(await (await import("../code/packages.ts")).packageFile(file), file);
    });
  return link;
}

async function saveProject(source: Source): Promise<void> {
  const { projectOf } = await loadZipper();
  saveCode(await projectOf(source), `leeway-${source.scene}-${source.engine.name}.zip`);
}

function saveCode(text: BlobPart, file: string): void {
  // As plain text, some browsers would add .txt to its name.
  save(new Blob([text], { type: "application/octet-stream" }), file);
}

/** Returns what brings it up to date. */
export function setUpCode(demo: Demo, shelf: Shelf): () => void {
  const menu = byId<HTMLSelectElement>("language");
  const field = byId<HTMLTextAreaElement>("share-code");
  const buttons = byId("code-part").querySelectorAll("button");
  let source: Source | undefined;

  function engine(): Exports {
    if (demo.engine) return demo.engine;
    throw new Error(`This code needs the scene to be running. ${demo.failure ?? ""}`);
  }

  function write(): Source {
    if (!demo.code) throw new Error("Loading the code…");
    const code = demo.needCode();
    const offered = code.engines(demo.sheet.name);
    if (`${[...menu.options].map(({ value }) => value)}` !== `${offered.map(({ name }) => name)}`)
      menu.replaceChildren(
        ...offered.map(({ name, label }) => h("option", { value: name }, label)),
      );
    const chosen = shelf.get("language");
    menu.value = offered.find(({ name }) => name === chosen)?.name ?? FALLBACK;
    return code.write(menu.value, demo.settings, engine);
  }

  function fill(): void {
    let problem = "";
    try {
      source = write();
    } catch (error) {
      source = undefined;
      problem = (error as Error).message;
    }
    setText(byId("code-warning"), problem);
    field.value = source?.text ?? "";
    menu.disabled = !menu.length;
    for (const button of buttons) button.disabled = !source;
    setText(byId("code-file"), source?.file ?? "");
    const steps = readSteps(field.value).map(showStep);
    byId("code-steps").replaceChildren(...steps);
    byId("code-steps").hidden = !steps.length;
    const links = source?.needs?.map(linkTo) ?? [];
    byId("code-needs").replaceChildren("Needs", ...links);
    byId("code-needs").hidden = !links.length;
    byId("save-project").hidden = !source?.examples;
    const { label, standIn } = source?.engine ?? {};
    const untried = `This code has not been run in ${label} itself, only against a stand-in for it.`;
    setText(byId("code-untried"), standIn ? untried : "");
  }

  menu.addEventListener("change", () => {
    shelf.set("language", menu.value);
    setText(byId("code-outcome"), "");
    fill();
    field.scrollTo(0, 0);
  });
  byId("save-code").addEventListener("click", () => {
    if (source) saveCode(source.text, source.file);
  });
  byId("save-project").addEventListener("click", () => {
    if (source)
      saveProject(source).catch(({ message }: Error) => setText(byId("code-warning"), message));
  });
  byId("code-jump").addEventListener("click", () => {
    menu.focus({ preventScroll: true });
    byId("code-part").scrollIntoView();
  });
  return fill;
}
