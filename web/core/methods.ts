// The methods of window.leeway. Everything that a script passes is checked here, before any change.

import type { Methods, ParamInfo, State } from "../api.d.ts";
import type { Demo } from "./demo.ts";
import { type Exports, numbers } from "./engine.ts";
import { isShown, subjectsOf } from "./framing.ts";
import { pageAddress, writeLink } from "./link.ts";
import { type Known, nearest } from "./names.ts";
import { clamp, fit, labelOf, type Param, sheets, type Value } from "./sheet.ts";
import { type Numbers, PLACEABLE, readBody, readStage, STEP_RATE } from "./state.ts";
import { readValue } from "./values.ts";

/** A body takes about 0.7 µs a step, so this many take about a minute. */
const MAX_BODY_STEPS = 8e7;

function show(value: unknown): string {
  return typeof value === "string" ? `"${value}"` : String(value);
}

function indexOf(what: string, name: unknown, items: readonly (string | Known)[]): number {
  const known = items.map((item) => (typeof item === "string" ? { name: item } : item));
  const index = known.findIndex((item) => item.name === name);
  if (index >= 0) return index;
  const all = known.slice(0, 16).map((item) => item.name);
  const meant = nearest(String(name), known);
  const guess = meant.away <= 2 ? ` Did you mean "${meant.name}"?` : "";
  throw new RangeError(`leeway: unknown ${what} ${show(name)} (known: ${all.join(", ")}).${guess}`);
}

function find<T extends Known>(what: string, name: unknown, items: T[]): T {
  return items[indexOf(what, name, items)] as T;
}

function finite(name: string, value: unknown): number {
  if (Number.isFinite(value)) return value as number;
  throw new TypeError(`leeway: ${name} must be a finite number, not ${show(value)}`);
}

function fields(call: string, given: unknown, names: readonly string[]): Partial<Numbers> {
  if (typeof given !== "object" || !given)
    throw new TypeError(`leeway: ${call} takes an object of ${names}, not ${show(given)}`);
  const pairs = Object.entries(given).filter(([, value]) => value !== undefined);
  for (const [name, value] of pairs) {
    indexOf(`${call} field`, name, names);
    finite(name, value);
  }
  return Object.fromEntries(pairs);
}

function checked(param: Param, value: unknown): Value {
  if (param.kind === "choice") return find(param.name, value, param.choices).name;
  if (param.kind === "number") return fit(param, finite(param.name, value));
  const reading = readValue(param, Array.isArray(value) ? value.join(";") : `${value}`);
  if (reading.value !== undefined) return reading.value;
  throw new RangeError(`leeway: ${param.name}: ${reading.problem}`);
}

function describe(param: Param, value: Value): ParamInfo {
  const { name, label, unit, help } = param;
  const info = { name, label, unit, help, value, default: param.default };
  if (param.kind === "number") return { ...info, min: param.min, max: param.max };
  if (param.kind === "list") return info;
  return { ...info, choices: param.choices.map((choice) => choice.name) };
}

/** What state() gave for a body can be handed straight back, but its mass cannot be set. */
function checkFixed(given: Partial<Numbers>, now: Numbers): void {
  const changed = ["mass", "moment"].find((key) => key in given && given[key] !== now[key]);
  if (!changed) return;
  const message = `leeway: place cannot set ${changed}, which follows from the scene's parameters`;
  if (!Object.keys(now).every((key) => key in given)) throw new RangeError(message);
  console.warn(message); // a whole state, perhaps saved under other parameters
}

function checkWork(steps: number, bodies: number): void {
  if (steps * bodies <= MAX_BODY_STEPS) return;
  const most = Math.floor(MAX_BODY_STEPS / bodies / STEP_RATE);
  const cause = `with ${bodies} bodies, that step would freeze the page for over a minute`;
  throw new RangeError(`leeway: ${cause}; step at most ${most} seconds at a time`);
}

export function createMethods(demo: Demo, drawNow: () => void): Methods {
  const engine = (): Exports => {
    if (demo.engine) return demo.engine;
    throw new Error(`leeway: ${demo.failure ?? "not started; await leeway.ready first"}`);
  };
  const param = (name: string): Param => find("parameter", name, demo.sheet.params);
  const get = (name: string): Value => demo.settings.values[param(name).name] as Value;
  function checkTime(call: string, seconds: number): void {
    if (finite("seconds", seconds) < 0 || seconds > 3600)
      throw new RangeError(`leeway: ${call} takes 0 to 3600 seconds, not ${seconds}`);
    checkWork(seconds * STEP_RATE, readStage(engine(), demo.sheet).bodyCount);
  }

  return {
    scenes: () => sheets.map(({ name, title }) => ({ name, title })),
    actions: () => demo.sheet.actions.map(({ name, label }) => ({ name, label })),
    params: () => demo.sheet.params.map((p) => describe(p, get(p.name))),
    get,
    set(name, value) {
      const given = { [name]: checked(param(name), value) };
      const objection = demo.objection(demo.sheet, demo.valuesWith(given));
      const { sought } = demo;
      demo.set(given); // which shows the objection, and keeps the values as they were
      if (objection) throw new RangeError(`leeway: ${name}: ${objection}`);
      demo.recorder.rewind();
      if (sought !== undefined) demo.seek(sought);
      return get(name);
    },
    pause: () => {
      demo.update({ paused: true });
      demo.holdPause();
    },
    play: () => demo.update({ paused: false }),
    load(name) {
      const sheet = find("scene", name, sheets);
      demo.yieldToScript();
      demo.load(sheet);
    },
    reset() {
      demo.yieldToScript();
      demo.reset();
    },
    record() {
      engine();
      demo.yieldToScript();
      demo.recorder.record();
    },
    replay() {
      const { recorder } = demo;
      engine();
      if (!demo.settings.run && recorder.mode !== "recording")
        throw new Error(`leeway: nothing is recorded in ${demo.sheet.name}; call record() first`);
      demo.yieldToScript();
      recorder.play();
    },
    step(seconds) {
      checkTime("step", seconds);
      demo.yieldToScript();
      demo.holdPause();
      demo.step(seconds);
      drawNow();
      engine(); // throws if the steps have stopped it
    },
    seek(seconds) {
      checkTime("seek", seconds);
      demo.yieldToScript();
      demo.seek(seconds);
      demo.holdPause();
      drawNow();
      engine();
    },
    drive(axes) {
      const { x = 0, y = 0 } = fields("drive", axes ?? {}, ["x", "y"]);
      engine();
      demo.drive("script", clamp(x, -1, 1), clamp(y, -1, 1));
      demo.yieldToScript();
    },
    act(name) {
      const { actions } = demo.sheet;
      const index = actions.indexOf(find("action", name, actions));
      engine();
      demo.act(index);
    },
    place(name, placement) {
      const body = indexOf("body", name, readStage(engine(), demo.sheet).bodyNames());
      const now = readBody(engine(), body);
      const given = fields("place", placement, Object.keys(now));
      checkFixed(given, now);
      demo.yieldToScript();
      numbers(engine(), PLACEABLE.length).set(PLACEABLE.map((key) => given[key] ?? Number.NaN));
      engine()._app_place(body);
      demo.sought = undefined;
      demo.emit("stage");
    },
    state() {
      const { time, bodyNames, bounds, readouts } = readStage(engine(), demo.sheet);
      const bodies = Object.fromEntries(
        bodyNames().map((name, i) => [name, readBody(engine(), i)]),
      );
      const { paused } = demo.settings;
      return { scene: demo.sheet.name, time, paused, bounds, bodies, readouts } as unknown as State;
    },
    terms: () =>
      demo.sheet.legend.map((entry) => ({
        name: entry.name,
        label: labelOf(entry, demo.settings.values) ?? entry.label,
        color: entry.color,
        shown: isShown(demo.settings, entry.name),
      })),
    highlight(name = null) {
      if (name !== null) indexOf("body or legend entry", name, subjectsOf(demo.sheet));
      demo.highlight(name);
    },
    link: () => pageAddress() + writeLink(demo.settings),
    code(language) {
      const code = demo.needCode();
      indexOf("language", language, code.languages(demo.sheet.name));
      return code.write(language, demo.settings, engine).text;
    },
  };
}
