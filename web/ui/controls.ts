// A control for each parameter: a slider with a box to type in, or a list of choices.

import type { Demo } from "../core/demo.ts";
import { readValue } from "../core/reading.ts";
import {
  type ChoiceParam,
  fit,
  type NumberParam,
  type Param,
  type PointsParam,
  type Value,
} from "../core/sheet.ts";
import { byId, h } from "./dom.ts";

/** A curved slider's value is this power of its travel: it still reaches zero. */
const CURVE = 2.5;
const NOTCHES = 200;

interface Control {
  inputs: HTMLElement[];
  show(value: Value): void;
}

function bend(param: NumberParam, value: number, power: number): number {
  const span = param.max - param.min;
  return param.curved ? param.min + span * ((value - param.min) / span) ** power : value;
}

/** Enough digits to tell two values apart, without the noise of binary fractions. */
function format(value: number): string {
  return `${Number(value.toPrecision(6))}`;
}

/** Takes typed text, or says what is wrong with it. */
function enter(demo: Demo, param: Param, text: string, kept?: number): void {
  const { value = kept, problem } = readValue(param, text);
  const outcome = value === undefined ? "" : ` Using ${value}.`;
  demo.emit("notice", problem ? [`${param.label} (${param.name}): ${problem}.${outcome}`] : []);
  if (value === undefined) return;
  demo.tune({ [param.name]: value });
  demo.cue();
}

function stepOf({ min, max, curved, whole }: NumberParam): number {
  if (curved) return (max - min) / NOTCHES;
  return whole ? 1 : 10 ** Math.floor(Math.log10((max - min) / 80));
}

function slider(demo: Demo, param: NumberParam): Control {
  const { name, min, max, unit } = param;
  const range = h("input", {
    type: "range",
    name,
    id: `param-${name}`,
    min,
    max,
    step: stepOf(param),
  });
  const box = h("input", {
    type: "text",
    class: "value",
    inputmode: min < 0 ? undefined : "decimal", // a phone's decimal keypad has no minus
    autocomplete: "off",
    "aria-label": `${param.label}, value${unit && ` in ${unit}`}`,
  });

  let shown: number | undefined;
  function show(value: Value): void {
    if (value === shown) return; // leaves half-typed text alone
    shown = Number(value);
    box.value = format(shown);
    const travel = bend(param, shown, 1 / CURVE);
    range.value = `${travel}`;
    range.style.setProperty("--fill", `${(travel - min) / (max - min)}`);
    range.setAttribute("aria-valuetext", `${box.value} ${unit}`);
  }

  range.addEventListener("input", () => {
    const value = bend(param, range.valueAsNumber, CURVE);
    shown = undefined; // so that the thumb goes back if the scene objects
    demo.tune({ [name]: fit(param, param.curved ? Number(value.toPrecision(3)) : value) });
  });
  range.addEventListener("change", () => demo.cue());
  box.addEventListener("change", () => {
    const kept = shown;
    shown = undefined;
    enter(demo, param, box.value, kept);
  });
  return { inputs: [range, box], show };
}

function textBox(demo: Demo, param: PointsParam): Control {
  const box = h("textarea", { name: param.name, id: `param-${param.name}`, spellcheck: "false" });
  let shown: Value | undefined;
  box.addEventListener("change", () => enter(demo, param, box.value));
  return {
    inputs: [box],
    show(value): void {
      if (value !== shown) box.value = `${value}`; // a refused list stays, to be mended
      shown = value;
    },
  };
}

function list(demo: Demo, param: ChoiceParam): Control {
  const options = param.choices.map(({ name, label }) => h("option", { value: name }, label));
  const select = h("select", { name: param.name, id: `param-${param.name}` }, ...options);
  select.addEventListener("change", () => {
    demo.tune({ [param.name]: select.value });
    demo.cue();
  });
  return {
    inputs: [select],
    show(value): void {
      select.value = `${value}`;
    },
  };
}

function controlFor(demo: Demo, param: Param): Control {
  if (param.kind === "number") return slider(demo, param);
  return param.kind === "choice" ? list(demo, param) : textBox(demo, param);
}

export function setUpControls(demo: Demo): void {
  const controls = new Map<string, Control>();

  function row(param: Param): HTMLElement {
    const { name, label, unit, help } = param;
    const control = controlFor(demo, param);
    controls.set(name, control);
    control.inputs[0]?.setAttribute("aria-describedby", `help-${name}`);
    return h(
      "div",
      { class: `param ${param.kind}` },
      h("label", { for: `param-${name}`, title: help }, label, " ", h("small", {}, unit)),
      ...control.inputs,
      h("p", { class: "help", id: `help-${name}` }, help),
    );
  }

  demo.on("layout", () => {
    const { sheet, controls: chosen, embed } = demo.settings;
    const first = chosen
      ? chosen.flatMap((name) => sheet.params.filter((param) => param.name === name))
      : sheet.params.filter((param) => param.first);
    const more = chosen || embed ? [] : sheet.params.filter((param) => !param.first);
    controls.clear();
    byId("first").replaceChildren(...first.map(row));
    byId("rest").replaceChildren(...more.map(row));
  });
  demo.on("settings", () => {
    for (const [name, value] of Object.entries(demo.settings.values))
      controls.get(name)?.show(value);
  });
}
