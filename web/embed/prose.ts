// embed-prose.js: the data-leeway-* attributes, which tie a post's prose to its figures. This file has
// the presses, and words.ts the live numbers and terms.

import { bridge, figuresOf, reveal } from "./named.ts";
import { PROSE } from "./protocol.ts";
import { setUpWords, WORDS } from "./words.ts";

const PRESS = "[data-leeway-set],[data-leeway-act]";
/** How long figures that prose drives together wait for the slowest to start. */
const IN_STEP_MS = 5000;

/** A figure's presses wait for this, so that figures which are driven together start in step. */
const holds = new WeakMap<Element, Promise<unknown>>();

function holdTogether(demos: Element[]): void {
  const started = Promise.allSettled(demos.map((demo) => Reflect.get(demo, "ready")));
  const turn = Promise.race([started, new Promise((go) => setTimeout(go, IN_STEP_MS))]);
  const held = Promise.all([turn, ...demos.map((demo) => holds.get(demo))]);
  for (const demo of demos) holds.set(demo, held);
  void held.then(() => {
    for (const demo of demos) if (holds.get(demo) === held) holds.delete(demo);
  });
}

function onClick(event: Event): void {
  const target = event.target as Element;
  // A word that only shows something leaves the press to a button round it.
  const pressed = `:is(${PROSE}):is(${PRESS},:not(${WORDS}))`;
  const source =
    target.closest?.<HTMLElement>(`${pressed}[data-leeway-for]`) ??
    target.closest?.<HTMLElement>(pressed);
  if (!source) return;
  const { leewaySet = "", leewayAct = null } = source.dataset;
  const demos = figuresOf(source);
  if (!demos.length) return;
  event.preventDefault();
  reveal(demos);
  if (demos[1] && demos.some(bridge.isStarting)) holdTogether(demos);
  for (const demo of demos) {
    const drive = (): unknown =>
      bridge
        .call(demo, "prose", leewaySet, leewayAct, source.getAttributeNames())
        .catch(console.error);
    const held = holds.get(demo);
    if (held) void held.then(drive);
    else drive();
  }
}

bridge.hear = setUpWords();
for (const event of bridge.early.splice(0)) onClick(event);
document.addEventListener("click", onClick);
