// A control for each parameter: a slider with a box to type in, a menu of choices, or a box for a list.

import { type Demo, OBJECTION } from "../core/demo.ts";
import type { ChoiceParam, ListParam, NumberParam, Param, Value } from "../core/sheet.ts";
import { readValue } from "../core/values.ts";
import { byId, h } from "./dom.ts";
import { createSlider } from "./slider.ts";
import { onTyped } from "./typing.ts";

interface Control {
  inputs: HTMLElement[];
  show(value: Value): void;
}

/** Enough digits to tell two values apart, without the noise of binary fractions. */
function format(value: number): string {
  return `${Math.abs(value) < 1e6 ? Number(value.toPrecision(6)) : Math.round(value)}`;
}

/** The number that was last mistyped. Its box holds a good value again, so its notice soon goes. */
let mistyped = "";

function moveOn(demo: Demo): void {
  demo.notices.drop(mistyped);
  mistyped = "";
}

/** What takes the text of a list's box, by the name of the list's scene. */
export const listTakers = new Map<string, (list: ListParam, text: string) => void>();

/** Takes typed text, or says what is wrong with it. */
function enter(demo: Demo, param: Param, text: string): void {
  if (!demo.sheet.params.includes(param)) return; // its scene has gone
  moveOn(demo);
  demo.notices.drop(param.name, OBJECTION); // they were about the text before this
  if (param.kind === "list") {
    listTakers.get(demo.sheet.name)?.(param, text);
    return;
  }
  const { value, problem } = readValue(param, text);
  if (value !== undefined && demo.tune({ [param.name]: value })) demo.cue();
  if (!problem) return;
  const used = demo.settings.values[param.name];
  demo.notices.say(param.name, `${param.label}: ${problem}. Using ${used}.`);
  mistyped = param.name;
}

function slider(demo: Demo, param: NumberParam): Control {
  const { name, min, unit } = param;
  const track = createSlider(
    param,
    (value) => demo.tune({ [name]: value }),
    () => demo.cue(),
  );
  const box = h("input", {
    type: "text",
    class: "value",
    inputmode: min < 0 ? undefined : "decimal", // a phone's decimal keypad has no minus
    enterkeyhint: "done",
    autocomplete: "off",
    "aria-label": `${param.label}, value${unit && ` in ${unit}`}`,
  });

  let shown = Number.NaN;
  function fill(): void {
    box.value = format(shown);
    box.style.setProperty("--letters", `${box.value.length}`);
    track.show(shown, `${box.value} ${unit}`);
  }
  const take = (text: string): void => {
    enter(demo, param, text);
    fill();
  };
  onTyped(box, take, fill);
  return {
    inputs: [track.range, box],
    show(value): void {
      if (value === shown) return; // leaves half-typed text alone
      shown = Number(value);
      fill();
    },
  };
}

function textBox(demo: Demo, param: ListParam): Control {
  const { name } = param;
  const box = h("textarea", {
    name,
    id: `param-${name}`,
    spellcheck: "false",
    autocomplete: "off",
  });
  let shown: Value | undefined;
  let refused = false;
  function show(value: Value): void {
    const draft = demo.drafts[name];
    if ((draft ?? value) !== shown) box.value = `${draft ?? value}`;
    shown = draft ?? value;
    if (draft !== undefined && !refused)
      for (const fold of document.querySelectorAll("details")) fold.open ||= fold.contains(box);
    refused = draft !== undefined;
    box.setAttribute("aria-invalid", `${refused}`);
  }
  const take = (text: string): void => {
    demo.drafts[name] = text; // until the scene has taken it
    shown = undefined;
    enter(demo, param, text);
  };
  const restore = (): void => {
    box.value = `${shown}`;
  };
  onTyped(box, take, restore, !param.least);
  return { inputs: [box], show };
}

function menu(demo: Demo, param: ChoiceParam): Control {
  const { name } = param;
  const options = param.choices.map((choice) => h("option", { value: choice.name }, choice.label));
  const select = h("select", { name, id: `param-${name}`, autocomplete: "off" }, ...options);
  select.addEventListener("change", () => demo.tune({ [name]: select.value }) && demo.cue());
  return {
    inputs: [select],
    show(value): void {
      select.value = `${value}`;
    },
  };
}

function controlFor(demo: Demo, param: Param): Control {
  if (param.kind === "number") return slider(demo, param);
  return param.kind === "choice" ? menu(demo, param) : textBox(demo, param);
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
    const rest = chosen || embed ? [] : sheet.params.filter((param) => !param.first);
    const parts = rest.filter((param) => "partOf" in param);
    const more = rest.filter((param) => !("partOf" in param));
    controls.clear();
    byId("first").replaceChildren(...first.map(row));
    byId("rest").replaceChildren(...more.map(row));
    if (parts.length) {
      const title = h("summary", {}, parts.map(({ label }) => label).join(" · "));
      byId("rest").append(h("details", { class: "parts" }, title, ...parts.map(row)));
    }
    byId("more").firstElementChild?.setAttribute("data-holds", more.map((p) => p.label).join(", "));
  });
  demo.on("made", () => moveOn(demo));
  byId("buttons").addEventListener("pointerdown", () => moveOn(demo));
  function show(): void {
    for (const [name, value] of Object.entries({ ...demo.settings.values, ...demo.worked }))
      controls.get(name)?.show(value);
  }
  demo.on("settings", show);
  demo.on("worked", show);
}
