// The little that the page needs in place of a framework. Text only ever goes in as text.

type Attributes = Record<string, string | number | undefined>;

export function byId<T extends Element = HTMLElement>(id: string): T {
  return document.getElementById(id) as unknown as T;
}

export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined) element.setAttribute(name, `${value}`);
}

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

export function button(label: string, onClick: () => void, attributes?: Attributes): HTMLElement {
  const element = h("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", onClick);
  return element;
}

/** A small mark in a body's or a vector's colour; the style sheet gives it its shape. */
export function mark(shape: string, color: string): HTMLElement {
  const element = h("i", { class: `mark ${shape}` });
  element.style.color = color;
  return element;
}

/** Keeps a finger's moves from the browser. With touch-action alone, Chrome still takes a quick
 * drag for a flick of the page, and spends the next tap on stopping a glide that nobody sees. */
export function keepMoves(element: HTMLElement, when = (): unknown => true): void {
  const keep = (event: Event): unknown => when() && event.cancelable && event.preventDefault();
  element.addEventListener("touchmove", keep, { passive: false });
}

/** Leaves equal text alone, so that a selection in it survives. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Unlike a style element, this is allowed under a strict security policy. */
export function adoptStyle(rules: string): void {
  const style = new CSSStyleSheet();
  style.replaceSync(rules);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, style];
}
