// The share panel's code: the choice of engine, its steps, and its package, tuning and project.

import type { Source } from "../code/fill.ts";
import type { Demo } from "../core/demo.ts";
import type { Exports } from "../core/engine.ts";
import { shared } from "../core/patience.ts";
import { stamped } from "../core/stamp.ts";
import type { Shelf } from "../keep/shelf.ts";
import { download } from "../late/script.ts";
import { byId, h, setText } from "./dom.ts";
import { save } from "./save.ts";
import markup from "./share-code.html";

/** Every scene has this one. */
const FALLBACK = "c";

type Zipper = typeof import("../code/project.ts");

const loadZipper = shared((afresh) =>
  SINGLE_FILE ? import("../code/project.ts") : download<Zipper>("leeway-project.js", afresh),
);

function saveCode(text: BlobPart, file: string): void {
  // As plain text, some browsers would add .txt to its name.
  save(new Blob([text], { type: "application/octet-stream" }), file);
}

async function saveProject(source: Source): Promise<void> {
  setText(byId("code-warning"), "");
  try {
    const { projectOf } = await loadZipper();
    saveCode(await projectOf(source), `leeway-${source.scene}-${source.engine.name}.zip`);
  } catch (error) {
    setText(byId("code-warning"), (error as Error).message);
  }
}

/** leeway.html travels without the site's folder, so it holds the packages itself. */
function linkTo(file: string): HTMLElement {
  const link = h("a", { href: stamped(`engines/${file}`), download: file }, file);
  if (SINGLE_FILE)
    link.addEventListener("click", async (event) => {
      event.preventDefault();
      const { packageFile } = await import("../code/packages.ts");
      saveCode(await packageFile(file), file);
    });
  return link;
}

/** What stands between backticks is code. */
function itemFor(step: string): HTMLElement {
  return h("li", {}, ...step.split("`").map((part, i) => (i % 2 ? h("code", {}, part) : part)));
}

function show(source: Source | undefined): void {
  const { text = "", file = "", steps = [], needs = [], examples, engine } = source ?? {};
  byId<HTMLTextAreaElement>("share-code").value = text;
  setText(byId("code-file"), file);
  for (const button of byId("code-part").querySelectorAll("button")) button.disabled = !source;
  byId("code-project").hidden = !examples;
  byId("copy-code").classList.toggle("main", !examples);
  byId("code-steps").replaceChildren(...steps.map(itemFor));
  byId("code-steps").hidden = !steps.length;
  byId("code-needs").replaceChildren(h("b", {}, "Package"), ...needs.map(linkTo));
  byId("code-needs").hidden = !needs.length;
  const untried = `This code has not been run in ${engine?.label} itself, only against a stand-in for it.`;
  setText(byId("code-untried"), engine?.standIn ? untried : "");
}

/** Returns what brings it up to date. */
export function setUpCode(demo: Demo, shelf: Shelf): () => void {
  byId("code-part").insertAdjacentHTML("beforeend", markup);
  const menu = byId<HTMLSelectElement>("language");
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
    const chosen = code.engineNamed(shelf.get("language"));
    const lacking = chosen && !offered.includes(chosen);
    const others = new Intl.ListFormat("en-GB").format(offered.map(({ label }) => label));
    const words = `This scene has no code for ${chosen?.label}. It has code for ${others}.`;
    const barge = demo.settings.values.tow === "on" ? "The barge is left out of this code." : "";
    setText(byId("code-lacking"), lacking ? words : barge);
    menu.value = chosen && !lacking ? chosen.name : FALLBACK;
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
    menu.disabled = !menu.length;
    show(source);
  }

  menu.addEventListener("change", () => {
    shelf.set("language", menu.value);
    setText(byId("code-outcome"), "");
    fill();
    byId("share-code").scrollTo(0, 0);
  });
  byId("save-code").addEventListener("click", () => source && saveCode(source.text, source.file));
  byId("save-project").addEventListener("click", () => source && saveProject(source));
  byId("code-jump").addEventListener("click", () => {
    menu.focus({ preventScroll: true });
    byId("code-part").scrollIntoView();
  });
  return fill;
}
