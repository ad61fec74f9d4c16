// The share panel's source code: the choice of engine, where the code goes, and its file.

import headers from "build:headers";
import type { Source } from "../code/fill.ts";
import { readSteps } from "../code/steps.ts";
import type { Demo } from "../core/demo.ts";
import type { Exports } from "../core/engine.ts";
import type { Shelf } from "../keep/shelf.ts";
import { byId, h, setText } from "./dom.ts";
import { save } from "./save.ts";

/** In the order of the menu. */
const LANGUAGES: Record<string, string> = {
  godot: "Godot 4",
  unity: "Unity",
  defold: "Defold",
  love: "LÖVE",
  phaser: "Phaser",
  matter: "Matter.js",
  planck: "planck.js",
  rapier: "Rapier",
  box2d: "Box2D",
  c: "C on Leeway",
  plain: "Plain C",
};

/** Every scene has this one. */
const FALLBACK = "c";

const UNTRIED = ["unity", "defold"];

function showStep(step: string): HTMLElement {
  return h("li", {}, ...step.split("`").map((part, i) => (i % 2 ? h("code", {}, part) : part)));
}

/** leeway.html travels without the site's folder, so it holds the headers itself. */
function linkTo(file: string): HTMLElement {
  const link = h("a", { href: `engines/${file}`, download: file }, file);
  if (SINGLE_FILE)
    link.addEventListener("click", (event) => {
      event.preventDefault();
      saveCode(headers[file] ?? "", file);
    });
  return link;
}

function saveCode(text: string, file: string): void {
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
    const offered = code.languages(demo.sheet.name);
    const items = Object.entries(LANGUAGES).filter(([name]) => offered.includes(name));
    if (`${[...menu.options].map(({ value }) => value)}` !== `${items.map(([name]) => name)}`)
      menu.replaceChildren(...items.map(([value, label]) => h("option", { value }, label)));
    const chosen = shelf.get("language");
    menu.value = offered.find((name) => name === chosen) ?? FALLBACK;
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
    const links = source?.needs.map(linkTo) ?? [];
    byId("code-needs").replaceChildren("Needs", ...links);
    byId("code-needs").hidden = !links.length;
    const name = LANGUAGES[menu.value];
    const untried = `This code has not been run in ${name} itself, only against a stand-in for it.`;
    setText(byId("code-untried"), UNTRIED.includes(menu.value) ? untried : "");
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
  byId("code-jump").addEventListener("click", () => {
    menu.focus({ preventScroll: true });
    byId("code-part").scrollIntoView();
  });
  return fill;
}
