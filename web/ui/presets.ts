// Presets and Restore defaults, and the way back from them to what the reader had tuned.

import type { Demo } from "../core/demo.ts";
import { remembered } from "../core/memory.ts";
import { fromSettings, type Param, type Sheet, sameValues, type Values } from "../core/sheet.ts";
import { button, byId } from "./dom.ts";

function defaultsOf(sheet: Sheet, wanted: (param: Param) => boolean): Values {
  return Object.fromEntries(sheet.params.filter(wanted).map((p) => [p.name, p.default]));
}

/** A preset is about constants: it leaves the surroundings, and choices that it does not name. */
function valuesOf(sheet: Sheet, { settings }: Sheet["presets"][number]): Values {
  const constants = defaultsOf(sheet, (param) => param.kind === "number" && !param.surroundings);
  return { ...constants, ...fromSettings(sheet, settings) };
}

export function setUpPresets(demo: Demo): void {
  const presets = byId("presets");
  const ownValues = (): Values | undefined => remembered(demo.sheet, "own");

  function apply(values: Values): void {
    demo.tune(values, "ready-made");
    demo.cue();
  }
  const own = button("Your tuning", () => apply(ownValues() ?? {}));

  /** The reader's own tuning is offered from when something else has taken its place. */
  function offerOwn(): void {
    const values = ownValues();
    if (values && !sameValues(values, demo.settings.values)) presets.append(own);
  }

  function showPressed(): void {
    const { sheet, values } = demo.settings;
    const all = [...sheet.presets.map((preset) => valuesOf(sheet, preset)), ownValues()];
    for (const [i, chip] of [...presets.children].entries())
      chip.setAttribute("aria-pressed", `${sameValues(all[i] ?? {}, values)}`);
  }

  demo.on("layout", () => {
    const { sheet } = demo;
    const chips = sheet.presets.map((p) => button(p.label, () => apply(valuesOf(sheet, p))));
    presets.replaceChildren(...chips);
    offerOwn();
  });
  demo.on("settings", showPressed);
  demo.on("made", (_, how) => {
    if (how === "ready-made" && !own.isConnected) offerOwn();
    showPressed();
  });
  // A list is the reader's work, and not a constant.
  byId("defaults").addEventListener("click", () =>
    apply(defaultsOf(demo.sheet, ({ kind }) => kind !== "list")),
  );
}
