// Presets and Restore defaults.

import type { Demo } from "../core/demo.ts";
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

  function apply(values: Values): void {
    demo.tune(values, "ready-made");
    demo.cue();
  }

  demo.on("layout", () => {
    const { sheet } = demo;
    const chips = sheet.presets.map((p) => button(p.label, () => apply(valuesOf(sheet, p))));
    presets.replaceChildren(...chips);
  });
  demo.on("settings", () => {
    const { sheet, values } = demo.settings;
    for (const [i, preset] of sheet.presets.entries()) {
      const pressed = sameValues(valuesOf(sheet, preset), values);
      presets.children[i]?.setAttribute("aria-pressed", `${pressed}`);
    }
  });
  // A list is the reader's work, and not a constant.
  byId("defaults").addEventListener("click", () =>
    apply(defaultsOf(demo.sheet, ({ kind }) => kind !== "list")),
  );
}
