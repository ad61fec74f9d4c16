// What the reader can do to a post's live words, by mouse, finger and keyboard; and a term's colour.

import { contrast, inkOn, painted, standingOut, WHITE } from "../ui/contrast.ts";
import { bridge, figuresOf, reveal } from "./named.ts";
import type { Move } from "./protocol.ts";

/** A drag of this length covers a parameter's whole range. */
const TRAVEL_PX = 280;
/** How far a pointer goes before it is clear which way it is going. */
const SLOP_PX = 6;
const NOTCHES: Record<string, number> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
  End: 1e4,
  Home: -1e4,
};

function closest(target: EventTarget | null, selector: string): HTMLElement | null {
  return target instanceof Element ? target.closest(selector) : null;
}

function move(word: HTMLElement, how: Move): void {
  for (const demo of figuresOf(word))
    bridge.call(demo, "move", word.dataset.leewayDrag?.trim(), how).catch(() => {}); // the figure shows why
}

let drag: { word: HTMLElement; down: PointerEvent; from: number; moved?: true } | undefined;

/** Whether a number is being dragged sideways. */
export const dragging = (): boolean => Boolean(drag?.moved);

export function listenToDrags(): void {
  const wordAt = ({ target }: Event): HTMLElement | null =>
    closest(target, "[data-leeway-drag][role=slider]");

  document.addEventListener("pointerdown", (down) => {
    const word = wordAt(down);
    if (!word || down.button || !down.isPrimary) return;
    drag = { word, down, from: Number(word.getAttribute("aria-valuenow")) };
    word.setPointerCapture(down.pointerId);
  });
  document.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (drag?.down.pointerId !== pointerId) return;
    const across = clientX - drag.down.clientX;
    if (Math.abs(across) > Math.max(SLOP_PX, Math.abs(clientY - drag.down.clientY)))
      drag.moved = true;
    if (drag.moved) move(drag.word, { from: drag.from, share: across / TRAVEL_PX });
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    document.addEventListener(type, ({ pointerId }) => {
      if (drag?.down.pointerId !== pointerId) return;
      // A touch is cancelled when the browser takes it for scrolling, so the value goes back.
      if (drag.moved)
        move(drag.word, type === "pointerup" ? "done" : { from: drag.from, share: 0 });
      drag = undefined;
    });
  }
  document.addEventListener("keydown", (event) => {
    const word = wordAt(event);
    const notches = NOTCHES[event.key];
    if (!word || !notches || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    move(word, { notches });
    move(word, "done");
  });
}

export function listenToTerms(): void {
  const termAt = (target: EventTarget | null): HTMLElement | null =>
    closest(target, "[data-leeway-term]");
  let lit: HTMLElement | null = null;
  function tell(term: HTMLElement | null, name: string | null = null): void {
    // A wrong name has been reported already.
    for (const demo of term ? figuresOf(term) : [])
      bridge.call(demo, "highlight", name).catch(() => {});
  }
  function light(term: HTMLElement | null): void {
    if (term === lit) return;
    tell(lit);
    tell(term, term?.dataset.leewayTerm?.trim());
    lit = term;
  }
  const focused = (): HTMLElement | null => termAt(document.querySelector(":focus-visible"));
  document.addEventListener("pointerover", (event) => {
    if (event.pointerType !== "touch") light(termAt(event.target) ?? focused());
  });
  document.addEventListener("pointerout", (event) => {
    if (event.pointerType !== "touch" && !termAt(event.relatedTarget)) light(focused());
  });
  for (const type of ["click", "focusin"])
    document.addEventListener(type, ({ target }) => light(termAt(target)));
  document.addEventListener("focusout", () => light(null));
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") light(null);
    const term = closest(event.target, "[data-leeway-term][role=button]");
    if (!term || !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    term.click();
    reveal(figuresOf(term));
  });
}

/** The text takes the nearest colour that can be read, and its underline stays closer to the arrow's. */
export function colourTerm(term: HTMLElement, color?: string): void {
  const layers: string[] = [];
  for (let box: Element | null = term; box; box = box.parentElement)
    layers.unshift(getComputedStyle(box).backgroundColor);
  // Where no colour lies behind the words, or a picture does, the post's own text tells dark from light.
  const ink = painted("#888", getComputedStyle(term.parentElement ?? term).color);
  const bare = inkOn(ink) === WHITE ? "#fff" : "#121212";
  const stacked = painted(bare, ...layers);
  const ground = contrast(ink, stacked) < 2 ? painted(bare) : stacked;
  const own = color ? painted(color) : ink;
  term.style.setProperty("--leeway-term", `rgb(${standingOut(own, ground, 4.6)})`);
  term.style.setProperty("--leeway-term-line", `rgb(${standingOut(own, ground, 1.4)})`);
}
