// One item in "My work": its name, what is in it, and its buttons. Each button has a place of its
// own, which no other ever takes.

import { listsOf, shown } from "../core/sheet.ts";
import { button, h, setText } from "../ui/dom.ts";
import { type Item, MAX_NAME, valuesOf, workIn } from "./item.ts";

export interface Actions {
  open(item: Item): void;
  copy(item: Item): void;
  amend(item: Item, changes: Partial<Item>): void;
}

/** How many of a tuning's values are named. */
const NAMED = 3;
const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** About how long a course is and how far it drops, from point to point. */
function sizeOf(points: string): string[] {
  const rows = points.split(";").map((row) => row.split(",").map(Number));
  const steps = rows.slice(1).map((row, i) => row.map((value, j) => value - (rows[i]?.[j] ?? 0)));
  const length = steps.reduce((sum, [x = 0, y = 0]) => sum + Math.hypot(x, y), 0);
  const drop = steps.reduce((sum, [, , z = 0]) => sum - z, 0);
  return [`${Math.round(length)} m`, ...(drop > 0 ? [`${Number(drop.toFixed(1))} m drop`] : [])];
}

/** What tells it from the others: a course's counts, and otherwise what differs from the defaults. */
function describe(item: Item): string {
  const work = workIn(item);
  const { sheet, values } = work;
  // The name says which scene and kind it is, until the reader changes it.
  const kind = `${sheet.title} ${item.kind}`;
  const start = item.name.startsWith(kind) ? "" : `${kind}: `;
  if (item.kind === "course") {
    const counts = listsOf(sheet).flatMap(({ name, item: thing }) => {
      const count = `${values[name]}`.split(";").length;
      return values[name] && name !== "widths" ? `${count} ${thing}${count > 1 ? "s" : ""}` : [];
    });
    return start + [...sizeOf(`${values.points}`), ...counts].join(", ");
  }
  const own = valuesOf("tuning", work);
  const changed = sheet.params
    .filter((param) => param.name in own && own[param.name] !== param.default)
    .map((param) => `${param.label} ${shown(param, own[param.name])}`);
  const more = changed.length > NAMED ? ` and ${changed.length - NAMED} more` : "";
  return start + (changed.slice(0, NAMED).join(", ") || "Default constants") + more;
}

export class Row {
  readonly element: HTMLElement;
  #item: Item;
  readonly #name = h("b", { dir: "auto" });
  readonly #box = h("input", {
    type: "text",
    maxlength: MAX_NAME,
    dir: "auto",
    enterkeyhint: "done",
    autocomplete: "off",
    "aria-label": "Name",
    hidden: "",
  });
  readonly #about = h("small");
  readonly #when = h("small");
  readonly #buttons: HTMLElement[];
  readonly #restore: HTMLElement;

  constructor(item: Item, actions: Actions) {
    this.#item = item;
    const mark = (removed: 0 | 1): void => {
      actions.amend(this.#item, { removed });
      (removed ? this.#restore : this.#buttons[0])?.focus();
    };
    this.#restore = button("Restore", () => mark(0), { class: "restore" });
    const rename = button("Rename", () => this.#edit(true));
    this.#buttons = [
      button("Open", () => actions.open(this.#item), { class: "open" }),
      rename,
      button("Copy", () => actions.copy(this.#item)),
      button("Remove", () => mark(1)),
    ];
    this.element = h(
      "li",
      {},
      h("div", { class: "words" }, this.#name, this.#box, this.#about, this.#when),
      this.#restore,
      h("div", { class: "row" }, ...this.#buttons),
    );

    const finish = (): void => {
      const name = this.#box.value.trim();
      removeEventListener("pagehide", finish);
      this.#edit(false);
      if (name && name !== this.#item.name) actions.amend(this.#item, { name });
    };
    this.#box.addEventListener("focus", () => addEventListener("pagehide", finish));
    this.#box.addEventListener("blur", finish);
    this.#box.addEventListener("keydown", (event) => {
      if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
      event.preventDefault(); // or Escape would close the list, and Enter press Rename
      if (event.key === "Escape") this.#box.value = "";
      rename.focus();
    });
  }

  #edit(on: boolean): void {
    this.#box.hidden = !on;
    if (!on) return;
    this.#box.value = this.#item.name;
    this.#box.focus();
    this.#box.select();
  }

  show(item: Item, onScreen: boolean, unsaved: boolean): void {
    if (item.link !== this.#item.link || item.name !== this.#name.textContent)
      setText(this.#about, describe(item));
    this.#item = item;
    const state = item.removed ? "Removed" : unsaved ? "Not saved" : onScreen && "On screen";
    setText(this.#name, item.name);
    this.#when.replaceChildren(state ? h("em", {}, `${state} · `) : "", TIME.format(item.used));
    this.element.setAttribute("aria-label", item.name);
    this.element.className = item.removed ? "removed" : unsaved ? "unsaved" : "";
    for (const one of this.#buttons) one.toggleAttribute("disabled", Boolean(item.removed));
  }
}
