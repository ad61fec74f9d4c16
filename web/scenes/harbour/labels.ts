// Words on the water, each as near to its place as the others and the picture's edges allow.

import { h, setText } from "../../ui/dom.ts";

export interface Label {
  element: HTMLElement;
  /** No title hides it. */
  show(title: string | false, detail: string): void;
}

/** In pixels from the picture's top left corner. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const GAP = 2;

export function label(id: string): Label {
  const [title, detail] = [h("b"), h("span")];
  const element = h("p", { id }, title, detail);
  return {
    element,
    show(first, second): void {
      element.hidden = !first;
      setText(title, first || "");
      setText(detail, first ? second : "");
    },
  };
}

/** Lays out the labels of one frame inside a box. Each keeps clear of those before it. */
export class Layout {
  readonly #room: Box;
  readonly #taken: Box[] = [];

  constructor(room: Box) {
    this.#room = room;
  }

  keepClear(box: Box): void {
    this.#taken.push(box);
  }

  /**
   * Puts a label above or below a place. It is held at its middle, or `grip` pixels from its left.
   * Returns the angle from that grip to the place.
   */
  place({ element }: Label, [x, y]: [number, number], above: boolean, grip?: number): number {
    if (element.hidden) return 0;
    const { offsetWidth: width, offsetHeight: height } = element;
    const box = this.fit(x - (grip ?? width / 2), above ? y - height - 8 : y + 8, width, height);
    element.style.translate = `${box.left}px ${box.top}px`;
    return Math.atan2(y - box.top - height / 2, x - box.left - (grip ?? 0));
  }

  /** Takes the free box of this size whose top left corner is nearest to a point. */
  fit(x: number, y: number, width: number, height: number): Box {
    const room = this.#room;
    const inRoom = (toLeft: number, toTop: number): Box => {
      const left = Math.max(Math.min(toLeft, room.right - width), room.left);
      const top = Math.max(Math.min(toTop, room.bottom - height), room.top);
      return { left, top, right: left + width, bottom: top + height };
    };
    const wanted = inRoom(x, y);
    const aside = this.#taken.flatMap(({ left, top, right, bottom }) => [
      inRoom(left - width - GAP, wanted.top),
      inRoom(right + GAP, wanted.top),
      inRoom(wanted.left, top - height - GAP),
      inRoom(wanted.left, bottom + GAP),
    ]);
    const move = ({ left, top }: Box): number => Math.hypot(left - wanted.left, top - wanted.top);
    const isFree = (a: Box): boolean =>
      !this.#taken.some(
        (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
      );
    const box = [wanted, ...aside.sort((a, b) => move(a) - move(b))].find(isFree) ?? wanted;
    this.keepClear(box);
    return box;
  }
}
