// The post's end of data-leeway-read, -drag and -term. A word stays the author's plain text until its
// figure has reported something by that name.

import { keepMoves, setAttributes, setText } from "../ui/dom.ts";
import { bridge, figuresOf, warn } from "./named.ts";
import type { Bridge, Quantity, Words } from "./protocol.ts";
import { colourTerm, dragging, listenToDrags, listenToTerms } from "./touches.ts";
import rules from "./words.css";

const KINDS = ["read", "drag", "term"].map((kind) => `data-leeway-${kind}`);
export const WORDS = KINDS.map((name) => `[${name}]`).join();
const NUMBER = /[-−]?\d+(?:[.,\u202f]\d+)*/;
/** A unit that follows it. One that the figure does not use would make the number false. */
const UNIT = /(?<=^\s*)(?:[cmk]m|ft|kn|knots|km\/h|mph|t|g|ms|min|rad|%)(?![\p{L}/])/u;

const latest = new WeakMap<Element, Words>();
const watched = new WeakSet<Element>();
const cells = new WeakMap<Element, HTMLElement>();
/** Words that a scene has known. Prose may go on to a scene that does not, which is no mistake. */
const known = new WeakSet<Element>();
let words: HTMLElement[] = [];

/** The element that holds the number. What the author wrote round the number, such as a unit, stays. */
function cellOf(word: HTMLElement, numeric: boolean, unit: string): HTMLElement {
  let cell = cells.get(word);
  if (cell?.parentNode === word) return cell;
  cell = Object.assign(document.createElement("span"), { className: "leeway-number" });
  const text = word.textContent ?? "";
  const found = numeric && NUMBER.exec(text);
  if (!found) word.replaceChildren(cell);
  else
    word.replaceChildren(
      text.slice(0, found.index),
      cell,
      text.slice(found.index + found[0].length).replace(UNIT, unit),
    );
  cells.set(word, cell);
  return cell;
}

function showQuantity(word: HTMLElement, { text, room, label, unit, range }: Quantity): void {
  const cell = cellOf(word, !/^\p{L}/u.test(text), unit);
  setText(cell, text);
  // The room only grows. A minus is a little wider than a digit.
  const needed = Math.max(room, text.length) + 0.1;
  if (!(Number.parseFloat(cell.style.minWidth) >= needed)) cell.style.minWidth = `${needed}ch`;
  if (!range || word.dataset.leewayDrag === undefined) return;
  if (!word.hasAttribute("aria-valuenow")) keepMoves(word, dragging);
  setAttributes(word, {
    role: "slider",
    tabindex: word.getAttribute("tabindex") ?? 0,
    "aria-label": word.getAttribute("aria-label") ?? label,
    "aria-valuemin": range.min,
    "aria-valuemax": range.max,
    "aria-valuenow": range.now,
    "aria-valuetext": `${text} ${unit}`.trim(),
  });
}

function showTerm(word: HTMLElement, color: string | undefined): void {
  colourTerm(word, color);
  if (word.matches("a[href],button,[role]")) return;
  setAttributes(word, {
    role: "button",
    tabindex: 0,
    "aria-description": "Highlights it in the figure",
  });
}

/** Terms keep their colours from one report to the next, unless `afresh`. */
function show(word: HTMLElement, { scene, quantities, terms }: Words, afresh: boolean): void {
  function find<T extends { name: string }>(kind: string, what: string, among: T[]): T | undefined {
    const name = word.getAttribute(`data-leeway-${kind}`)?.trim();
    if (name === undefined) return undefined;
    const found = among.find((one) => one.name === name);
    if (found) known.add(word);
    else if (!known.has(word)) {
      const names = among.map((one) => one.name);
      void warn(`data-leeway-${kind}: "${name}" is not ${what} of ${scene}`, name, names);
    }
    return found;
  }
  const quantity =
    find(
      "drag",
      "a parameter",
      quantities.filter(({ range }) => range),
    ) ?? find("read", "a parameter or readout", quantities);
  const cell = cells.get(word);
  if (quantity) showQuantity(word, quantity);
  else if (cell) setText(cell, "–");
  const term = afresh && find("term", "a legend entry or body", terms);
  if (term) showTerm(word, term.color);
}

function watch(demo: Element): void {
  watched.add(demo);
  bridge.call(demo, "watch").catch(() => watched.delete(demo)); // the figure shows why
}

export function setUpWords(): Bridge["hear"] {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rules);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  listenToDrags();
  listenToTerms();

  // A word that comes near the screen loads its figure, wherever that is.
  const near = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        const demos = isIntersecting ? figuresOf(target as HTMLElement) : [];
        for (const demo of demos) if (!watched.has(demo)) watch(demo);
      }
    },
    { rootMargin: "300px" },
  );
  function refresh(): void {
    near.disconnect();
    words = [...document.querySelectorAll<HTMLElement>(WORDS)];
    for (const word of words) {
      near.observe(word);
      const [demo] = figuresOf(word, true);
      const report = demo && latest.get(demo);
      if (report) show(word, report, true);
    }
  }
  const matters = (node: Node): boolean =>
    node instanceof Element &&
    (node.matches(`${WORDS},leeway-demo`) || Boolean(node.querySelector(`${WORDS},leeway-demo`)));
  new MutationObserver((records) => {
    const added = records.some((r) => r.attributeName || [...r.addedNodes].some(matters));
    if (added) refresh();
  }).observe(document, {
    subtree: true,
    childList: true,
    attributeFilter: [...KINDS, "data-leeway-for"],
  });
  // A post changes its theme with the system's, or by an attribute on its root or body.
  const themes = new MutationObserver(refresh);
  for (const root of [document.documentElement, document.body])
    if (root) themes.observe(root, { attributes: true });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", refresh);
  addEventListener(
    "transitionend",
    (event) =>
      event.propertyName === "background-color" && matters(event.target as Node) && refresh(),
  );
  refresh();

  return (demo, report) => {
    const own = (): HTMLElement[] => words.filter((word) => figuresOf(word, true)[0] === demo);
    // A frame that has just started has forgotten whatever an earlier one was asked.
    if (report?.leeway === "result" && !report.id && (watched.has(demo) || own().length))
      watch(demo);
    if (report?.leeway !== "words") return;
    const afresh = latest.get(demo)?.scene !== report.scene;
    latest.set(demo, report);
    for (const word of own()) show(word, report, afresh);
  };
}
