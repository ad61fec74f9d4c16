// The share panel's designer: what a figure has and shows, beside the figure as a post will have it.
// The choices go into the lines to paste. Only constants that are tuned there change the page too.

import type { Demo } from "../core/demo.ts";
import { followable, isShown, subjectsOf } from "../core/framing.ts";
import { defaultSettings, pageAddress, readLink, type Settings, writeLink } from "../core/link.ts";
import { labelOf, type Values } from "../core/sheet.ts";
import { boxStyle, panelOf } from "../embed/size.ts";
import { choices } from "../keep/choices.ts";
import { objectIn } from "../keep/shelf.ts";
import { addDialog } from "./dialog.ts";
import { byId, h } from "./dom.ts";
import rules from "./share-figure.css";
import markup from "./share-figure.html";

/** The width of a post's text, in pixels. */
const WIDTHS = { "On a phone": 358, "In a column": 680 };
const ZOOMS = [1, 1.5, 2, 3, 4, 6];

export interface Design {
  id: string;
  changes: Partial<Settings>;
}

function tick(
  label: string,
  checked: boolean,
  take: (on: boolean) => void,
  group?: string,
): HTMLElement {
  const box = h("input", { type: group ? "radio" : "checkbox", name: group });
  box.checked = checked;
  box.addEventListener("change", () => take(box.checked));
  return h("label", {}, box, label);
}

const ticks = (title: string, boxes: (HTMLElement | string)[]): HTMLElement =>
  h("fieldset", {}, h("legend", {}, title), h("div", { class: "ticks" }, ...boxes));

function menu<T>(
  label: string,
  options: [string, T][],
  chosen: T,
  take: (value: T) => void,
): HTMLElement {
  const select = h("select", {}, ...options.map(([words]) => h("option", {}, words)));
  select.selectedIndex = options.findIndex(([, value]) => value === chosen);
  select.addEventListener("change", () => take(options[select.selectedIndex]?.[1] as T));
  return h("label", {}, label, select);
}

const toggled = (list: string[], name: string, on: boolean): string[] =>
  on ? [...list, name] : list.filter((other) => other !== name);

function choicesFor(
  now: () => Settings,
  change: (changes: Partial<Settings>) => void,
  id: HTMLElement,
): HTMLElement[] {
  const settings = now();
  const { sheet, values } = settings;
  const part = (label: string, key: "legend" | "buttons" | "plot" | "timeline"): HTMLElement =>
    tick(label, Boolean(settings[key]), (on) => change({ [key]: on }));
  const controls = (): string[] =>
    now().controls ?? sheet.params.flatMap(({ name, first }) => (first ? name : []));
  const sliders = sheet.params
    .filter(({ kind, name }) => kind !== "list" || controls().includes(name))
    .map(({ name, label }) =>
      tick(label, controls().includes(name), (on) =>
        change({ controls: toggled(controls(), name, on) }),
      ),
    );

  const entryOf = (name: string) => sheet.legend.find((entry) => entry.name === name);
  function wordsFor(name: string): string {
    const entry = entryOf(name);
    const words = entry ? (labelOf(entry, values) ?? entry.label) : name.replaceAll("_", " ");
    return words.charAt(0).toUpperCase() + words.slice(1);
  }
  const isVector = (name: string): boolean => /arrow|line/.test(entryOf(name)?.mark ?? "");
  const isDrawn = (name: string): boolean =>
    isShown(now(), name) && (now().vectors || !isVector(name));
  const subjects = subjectsOf(sheet);
  const drawn = subjects.map((name) =>
    tick(wordsFor(name), isDrawn(name), (on) => {
      change({ show: toggled(subjects.filter(isDrawn), name, on), vectors: true });
      // A list that names no body keeps them all, and the boxes say so.
      for (const [i, box] of drawn.entries())
        (box.firstChild as HTMLInputElement).checked = isDrawn(subjects[i] ?? "");
    }),
  );
  const bodies = followable(sheet).map((name): [string, string] => [wordsFor(name), name]);
  const zooms = [...new Set([...ZOOMS, settings.zoom])].sort((a, b) => a - b);
  return [
    ticks("Parts", [
      part("Legend", "legend"),
      part("Buttons", "buttons"),
      part("Timeline", "timeline"),
      sheet.plot ? part("Plot", "plot") : "",
    ]),
    h(
      "div",
      { class: "fields" },
      menu<Settings["theme"]>(
        "Theme",
        [
          ["The reader’s", null],
          ["Light", "light"],
          ["Dark", "dark"],
        ],
        settings.theme,
        (theme) => change({ theme }),
      ),
      h("label", {}, "Id, for your prose", id),
      menu<string | null>("Follow", [["Automatic", null], ...bodies], settings.follow, (follow) =>
        change({ follow }),
      ),
      menu(
        "Zoom",
        zooms.map((zoom) => [`${zoom}×`, zoom]),
        settings.zoom,
        (zoom) => change({ zoom }),
      ),
    ),
    ticks("Sliders", sliders),
    ticks("In the picture", drawn),
  ];
}

/** Returns what shows a figure in the preview, or with null takes it away. */
function setUpPreview(): (settings: Settings | null) => void {
  const [room, box] = [byId("designer-room"), byId("designer-box")];
  let frame: HTMLIFrameElement | undefined;
  function fit(): void {
    const shares = [room.clientWidth / box.offsetWidth, room.clientHeight / box.offsetHeight];
    box.style.scale = `${Math.min(1, ...shares)}`;
  }
  const sizes = new ResizeObserver(fit);
  for (const part of [room, box]) sizes.observe(part);
  const first = innerWidth < innerHeight ? WIDTHS["On a phone"] : WIDTHS["In a column"];
  const setWidth = (width: number): void => box.style.setProperty("width", `${width}px`);
  setWidth(first);
  for (const [label, width] of Object.entries(WIDTHS))
    byId("designer-widths").append(tick(label, width === first, () => setWidth(width), "width"));

  return (settings) => {
    if (!settings) {
      box.replaceChildren();
      frame = undefined;
      return;
    }
    // Some browsers refuse a frame whose address is its parent's, so this one has a query.
    const src = `${pageAddress()}?embed=1#${writeLink({ ...settings, embed: true }).slice(1)}`;
    if (frame) frame.contentWindow?.location.replace(src);
    else {
      frame = h("iframe", { src, title: "The figure, as a post will show it" });
      box.append(h("div", {}, frame));
    }
    (box.firstChild as HTMLElement).style.cssText =
      `position:relative;${boxStyle(panelOf(settings))}`;
  };
}

/** The constants that the preview has now. A page that was opened from disk may not ask its frame. */
function tunedInPreview(scene: string): Values {
  const frame = byId("designer-box").querySelector("iframe");
  const link = frame?.contentDocument?.defaultView?.leeway?.link();
  const { sheet, values } = readLink(
    link ? new URL(link).search + new URL(link).hash : "",
  ).settings;
  return link && sheet.name === scene ? values : {};
}

/** Returns what gives the design of the open scene's figure. */
export function setUpDesigner(
  demo: Demo,
  shared: () => Settings,
  onChange: () => void,
): () => Design {
  function design(): Design {
    const { id = "", keys, link = "" } = objectIn(choices.figure.get(demo.sheet.name));
    const kept = Object.entries(readLink(`${link}`).settings);
    const chosen = kept.filter(([key]) => Array.isArray(keys) && keys.includes(key));
    return { id: `${id}`, changes: Object.fromEntries(chosen) };
  }
  function keep({ id, changes }: Design): void {
    const link = writeLink({ ...defaultSettings(demo.sheet), ...changes });
    choices.figure.set(demo.sheet.name, { id, keys: Object.keys(changes), link });
  }
  const now = (): Settings => ({ ...shared(), ...design().changes });

  function build(): () => void {
    const dialog = addDialog(markup, rules);
    const preview = setUpPreview();
    const id = h("input", {
      type: "text",
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      placeholder: "optional",
    });
    id.addEventListener("input", () => {
      keep({ ...design(), id: id.value.trim().replace(/\s+/g, "-") });
      onChange();
    });
    const adopt = (): void => void demo.tune(tunedInPreview(demo.sheet.name));
    function change({ legend, ...changes }: Partial<Settings>): void {
      // The legend is also the link's and the saved picture's, and has its own box in the panel.
      if (legend !== undefined) demo.update({ legend });
      keep({ id: design().id, changes: { ...design().changes, ...changes } });
      adopt();
      preview(now());
      onChange();
    }
    byId("designer-done").addEventListener("click", () => dialog.close());
    dialog.addEventListener("close", () => {
      adopt();
      preview(null);
    });
    demo.on("layout", () => dialog.close());
    return () => {
      id.value = design().id;
      byId("designer-choices").replaceChildren(...choicesFor(now, change, id));
      dialog.showModal();
      preview(now());
    };
  }
  let open: (() => void) | undefined;
  byId("design-open").addEventListener("click", () => {
    open ??= build();
    open();
  });
  return design;
}
