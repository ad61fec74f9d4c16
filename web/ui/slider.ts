// A native slider that can be curved or logarithmic, always moves at an arrow key, and ignores a swipe.

import { fit, type NumberParam } from "../core/sheet.ts";
import { h } from "./dom.ts";
import { stopsGlide } from "./glide.ts";

/** A curved slider's value is this power of its travel: it still reaches zero. */
const CURVE = 2.5;
const NOTCHES = 200;
/** How far a finger goes before it is clear which way it is going. */
const SLOP_PX = 10;

/** From a slider's travel, which has the parameter's own range, to its value. */
function bend({ min, max, curved, logarithmic }: NumberParam, travel: number): number {
  const share = (travel - min) / (max - min);
  if (logarithmic) return min * (max / min) ** share;
  return curved ? min + (max - min) * share ** CURVE : travel;
}

export function unbend({ min, max, curved, logarithmic }: NumberParam, value: number): number {
  if (logarithmic) return min + ((max - min) * Math.log(value / min)) / Math.log(max / min);
  return curved ? min + (max - min) * ((value - min) / (max - min)) ** (1 / CURVE) : value;
}

export function notchOf({ min, max, curved, logarithmic, whole }: NumberParam): number {
  if (curved || logarithmic) return (max - min) / NOTCHES;
  return whole ? 1 : 10 ** Math.floor(Math.log10((max - min) / 80));
}

export function valueAt(param: NumberParam, travel: number): number {
  if (travel <= param.min || travel >= param.max) return fit(param, travel);
  const value = bend(param, travel);
  const digits = param.logarithmic ? 2 : param.curved ? 3 : 12;
  return fit(param, Number(value.toPrecision(digits)));
}

/** Near its low end, many notches of a curved slider round to one value. A key passes them all. */
export function nextValue(param: NumberParam, from: number, travel: number, way: number): number {
  let value = valueAt(param, travel);
  for (let n = 1; n <= NOTCHES && (value - from) * way <= 0; n++)
    value = valueAt(param, travel + n * way * notchOf(param));
  return value;
}

interface Touch {
  x: number;
  y: number;
  kind: "unsure" | "drag" | "swipe";
  /** The value when the finger came down, and the one under the finger. */
  before: number;
  wanted?: number;
}

export interface Slider {
  range: HTMLInputElement;
  show(value: number, text: string): void;
}

/** `move` is called for each new value, and `release` when the reader lets go after any. */
export function createSlider(
  param: NumberParam,
  move: (value: number) => void,
  release: () => void,
): Slider {
  const { name, min, max } = param;
  const range = h("input", {
    type: "range",
    name,
    id: `param-${name}`,
    min,
    max,
    step: notchOf(param),
    autocomplete: "off", // or Back would restore the thumb and nothing else
  });
  let shown = param.default;
  let touch: Touch | null = null;
  let keyWay = 0;
  let moved = false;

  function placeThumb(): void {
    const travel = unbend(param, shown);
    range.value = `${travel}`;
    range.style.setProperty("--fill", `${(travel - min) / (max - min)}`);
  }

  function take(value: number): void {
    moved = true;
    move(value);
    placeThumb(); // it goes back if the scene objects
  }

  function finish(): void {
    if (moved) release();
    moved = false;
  }

  range.addEventListener("keydown", ({ key }) => {
    touch = null;
    keyWay = /Right|Up/.test(key) ? 1 : /Left|Down/.test(key) ? -1 : 0;
  });
  range.addEventListener("pointerdown", ({ pointerType }) => {
    if (pointerType === "mouse") touch = null;
    keyWay = 0;
  });
  range.addEventListener("input", () => {
    const travel = range.valueAsNumber;
    const value = keyWay ? nextValue(param, shown, travel, keyWay) : valueAt(param, travel);
    keyWay = 0;
    if (!touch || touch.kind === "drag") return take(value);
    touch.wanted = value;
    placeThumb();
  });
  range.addEventListener("change", () => touch || finish());

  // A browser moves the thumb as soon as a finger lands, though the finger may be about to scroll.
  // So nothing counts until it has gone sideways, or has been released where it landed.
  const passive = { passive: true };
  range.addEventListener(
    "touchstart",
    ({ changedTouches: [finger] }) => {
      if (finger) touch = { x: finger.screenX, y: finger.screenY, kind: "unsure", before: shown };
    },
    passive,
  );
  range.addEventListener(
    "touchmove",
    ({ changedTouches: [finger] }) => {
      if (!finger || touch?.kind !== "unsure") return;
      const [across, down] = [
        Math.abs(finger.screenX - touch.x),
        Math.abs(finger.screenY - touch.y),
      ];
      if (Math.max(across, down) > SLOP_PX) touch.kind = across > down ? "drag" : "swipe";
      if (touch.kind === "drag" && touch.wanted !== undefined) take(touch.wanted);
    },
    passive,
  );
  range.addEventListener("pointercancel", () => {
    if (!touch) return;
    if (moved) take(touch.before);
    moved = false;
    touch.kind = "swipe"; // the browser has taken it for scrolling
  });
  for (const type of ["touchend", "touchcancel"]) {
    range.addEventListener(type, () => {
      const tapped = type === "touchend" && touch?.kind === "unsure" && !stopsGlide();
      if (tapped && touch?.wanted !== undefined) take(touch.wanted);
      touch = null;
      finish();
    });
  }

  return {
    range,
    show(value, text): void {
      shown = value;
      placeThumb();
      range.setAttribute("aria-valuetext", text);
    },
  };
}
