// The figures that an element of the post names, and what its author is told of a wrong name.

import type { Bridge } from "./protocol.ts";

const TAG = "leeway-demo";

export const { bridge } = document.currentScript as unknown as { bridge: Bridge };

const told = new Set<string>();

/** Warns once. The search for the nearest name is in a figure's frame. */
export async function warn(problem: string, wrong: string, names: string[]): Promise<void> {
  if (told.has(problem)) return;
  told.add(problem);
  const demos = [...document.querySelectorAll(TAG)];
  const asked = demos.find((demo) => !bridge.isStarting(demo)) ?? demos[0];
  const hint = asked ? await bridge.call(asked, "suggest", wrong, names).catch(() => "") : "";
  console.warn(`${TAG}: ${problem}.${hint}`);
}

/** An id may itself have a space or a comma in it. `quietly` is for a figure that may yet come. */
export function figuresOf(source: HTMLElement, quietly = false): Element[] {
  const list = source.dataset.leewayFor ?? "";
  const ids = document.getElementById(list) ? [list] : (list.match(/[^\s,]+/g) ?? [""]);
  const demos = new Set<Element>();
  for (const id of ids) {
    const figure = document.getElementById(id);
    const demo = figure?.querySelector(TAG) ?? figure;
    if (demo?.matches(TAG)) demos.add(demo);
    else if (!quietly) {
      const known = [...document.querySelectorAll(TAG)].flatMap(
        (one) => one.closest("[id]")?.id ?? [],
      );
      void warn(`data-leeway-for: no figure has the id "${id}"`, id, known);
    }
  }
  return [...demos];
}

/** Leaves the post where it is for as long as the middle of one of the scenes shows. */
export function reveal(demos: Element[]): void {
  for (const demo of demos) {
    let fold = demo.closest("details");
    for (; fold; fold = fold.parentElement?.closest("details") ?? null) fold.open = true;
  }
  const shows = (demo: Element): boolean => {
    const { top, height } = demo.getBoundingClientRect();
    const middle = top + height / 3;
    return middle >= 0 && middle <= innerHeight;
  };
  if (!demos.some(shows)) demos[0]?.scrollIntoView({ block: "nearest" });
}
