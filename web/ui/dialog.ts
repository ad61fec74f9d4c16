// What the tools that come late share: their style sheets, and the manners of a dialog.

/** Unlike a style element, this is allowed under a strict security policy. */
export function adoptStyle(rules: string): void {
  const style = new CSSStyleSheet();
  style.replaceSync(rules);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, style];
}

/** A drag that only ends on the backdrop, as a selection of text may, leaves it open. */
export function closeByBackdrop(dialog: HTMLDialogElement): void {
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
