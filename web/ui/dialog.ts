// What the tools that come late share: the look and the manners of a dialog.

import common from "./dialog.css";
import { adoptStyle } from "./dom.ts";

/** A drag that only ends on the backdrop, as a selection of text may, leaves it open. */
function closeByBackdrop(dialog: HTMLDialogElement): void {
  const outside = ({ target, clientX: x, clientY: y }: MouseEvent): boolean => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  };
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    pressedOutside = outside(event);
  });
  dialog.addEventListener("click", (event) => pressedOutside && outside(event) && dialog.close());
}

export function addDialog(markup: string, rules: string): HTMLDialogElement {
  adoptStyle(common + rules);
  document.body.insertAdjacentHTML("beforeend", markup);
  const dialog = document.body.lastElementChild as HTMLDialogElement;
  closeByBackdrop(dialog);
  return dialog;
}
