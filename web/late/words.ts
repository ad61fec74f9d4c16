// leeway-words.js: the frame's end of the live numbers and terms in a post. It does the formatting,
// so that the prose and the figure's own controls agree.

import type { Demo } from "../core/demo.ts";
import { subjectsOf } from "../core/framing.ts";
import {
  clamp,
  type NumberParam,
  type Param,
  type Readout,
  shown,
  type Value,
  written,
} from "../core/sheet.ts";
import { readStage } from "../core/state.ts";
import type { Extras, Move, Quantity, Report } from "../embed/protocol.ts";
import { formatReadout, READOUT_MS } from "../ui/readouts.ts";
import { nextValue, notchOf, unbend, valueAt } from "../ui/slider.ts";

/** The characters that a readout usually needs before its decimal point, by its unit. */
const WHOLE_DIGITS: Record<string, number> = { "°": 3, "%": 3, N: 5, "N s/m": 5, "": 3 };

function roomFor({ min, max, whole, logarithmic }: NumberParam): number {
  const finest = written(min).length + Number(Boolean(logarithmic) && min < 1);
  return Math.max(finest, written(max).length, whole ? 0 : 4 + Number(min < 0));
}

/** The number with as many decimals as fit. */
function fitted(value: number, room: number): string {
  const forms = [6, 5, 4, 3, 2, 1, 0].map((decimals) =>
    written(Number(value.toFixed(decimals)) + 0),
  );
  return forms.find((form) => form.length <= room) ?? written(value);
}

function ofParam(param: Param, value: Value | undefined): Quantity[] {
  const { name, label, unit } = param;
  if (param.kind === "list") return [];
  if (param.kind === "number") {
    const room = roomFor(param);
    const range = { min: param.min, max: param.max, now: Number(value) };
    return [{ name, label, unit, room, range, text: fitted(range.now, room) }];
  }
  const { choices } = param;
  const now = choices.findIndex((choice) => choice.name === value);
  const room = Math.max(...choices.map((choice) => choice.label.length));
  const range = { min: 0, max: choices.length - 1, now };
  return [{ name, label, unit, room, range, text: shown(param, value) }];
}

function ofReadout(readout: Readout, value: number | undefined): Quantity {
  const { name, label, unit, decimals } = readout;
  const room = (WHOLE_DIGITS[unit] ?? 2) + (decimals && decimals + 1);
  return { name, label, unit, room, text: formatReadout(readout, value, "") };
}

function moved(param: Param, value: Value, how: Exclude<Move, "done">): Value {
  if (param.kind === "list") return value;
  if (param.kind === "choice") {
    const names = param.choices.map(({ name }) => name);
    const place =
      "from" in how ? how.from + how.share * names.length : names.indexOf(`${value}`) + how.notches;
    return names[clamp(Math.round(place), 0, names.length - 1)] ?? value;
  }
  const notch = notchOf(param);
  const from = "from" in how ? how.from : Number(value);
  const way = "from" in how ? how.share * (param.max - param.min) : how.notches * notch;
  if (!way) return from;
  const travel = Math.round((unbend(param, from) + way) / notch) * notch;
  return "from" in how ? valueAt(param, travel) : nextValue(param, from, travel, Math.sign(way));
}

export function serveWords(
  demo: Demo,
  send: (report: Report) => void,
): Pick<Extras, "watch" | "move"> {
  let sent = "";
  let due = 0;
  function report(): void {
    const { engine, sheet, settings, worked } = demo;
    if (!engine) return;
    due = performance.now() + READOUT_MS;
    const { readouts } = readStage(engine, sheet);
    const quantities = [
      ...sheet.params.flatMap((p) => ofParam(p, worked[p.name] ?? settings.values[p.name])),
      ...sheet.readouts.map((readout) => ofReadout(readout, readouts[readout.name])),
    ];
    const terms = subjectsOf(sheet).map((name) => ({
      name,
      color: sheet.legend.find((entry) => entry.name === name)?.color,
    }));
    const words = JSON.stringify([quantities, terms]);
    if (words !== sent) send({ leeway: "words", scene: sheet.name, quantities, terms });
    sent = words;
  }
  demo.on("settings", report);
  demo.on("frame", () => (!demo.running || performance.now() >= due) && report());
  return {
    watch: report,
    move(name, how): void {
      const param = demo.sheet.params.find((other) => other.name === name);
      if (how === "done") demo.cue();
      else if (param) demo.tune({ [name]: moved(param, demo.settings.values[name] as Value, how) });
    },
  };
}
