// One finished picture to post: the scene over its legend, the author's caption and the constants.
// Those are set once, and only the scene and the labels on it are painted for each frame of a clip.

import type { Demo } from "../core/demo.ts";
import type { Exports } from "../core/engine.ts";
import { isShown } from "../core/framing.ts";
import type { Settings } from "../core/link.ts";
import { labelOf, type Param, shown } from "../core/sheet.ts";
import { h } from "../ui/dom.ts";
import { type Labeller, paintLabels, type Subject } from "./labels.ts";
import { overlay } from "./overlay.ts";
import { color, fillMark, flow, type Pen, setType, wrap } from "./typeset.ts";

// Lengths are in points: those of a picture that is just large enough to hold this box.
const LEAST = { width: 640, height: 560 };
const MARGIN = 22;
const LEGEND = { size: 13, line: 20, gap: 18, mark: 6, padding: 7 };
const CAPTION = { sizes: [19, 16, 14], lines: 2, leading: 1.32 };
const CONSTANT = { line: 44, gap: 28, rows: 2 };
const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

/** A strip across the picture. */
interface Band {
  height: number;
  paint(top: number): void;
}

function legendBand(pen: Pen, width: number, settings: Settings): Band {
  const { sheet, values, vectors, legend } = settings;
  const own = sheet.legend.filter(({ name }) => isShown(settings, name));
  const measure = setType(pen, LEGEND.size);
  const entries = own.flatMap((entry) => {
    const label = labelOf(entry, values);
    if (!legend || !label || (!vectors && /arrow|line/.test(entry.mark))) return [];
    const indent = (/disc|box/.test(entry.mark) ? 9 : 18) + LEGEND.mark;
    return [{ ...entry, label, indent, width: indent + measure(label) }];
  });
  const rows = flow(entries, width - 2 * MARGIN, LEGEND.gap);
  const height = rows.length && rows.length * LEGEND.line + 2 * LEGEND.padding;
  function paint(top: number): void {
    pen.fillStyle = color("night");
    pen.fillRect(0, top, width, height);
    for (const [i, row] of rows.entries()) {
      const middle = top + LEGEND.padding + (i + 0.5) * LEGEND.line;
      for (const entry of row.items) {
        const x = (width - row.width) / 2 + entry.x;
        pen.fillStyle = entry.color;
        fillMark(pen, entry.mark, x, middle - 4.5);
        setType(pen, LEGEND.size, 400, "on-night");
        pen.fillText(entry.label, x + entry.indent, middle + 4.5);
      }
    }
  }
  return { height, paint };
}

function captionBand(pen: Pen, width: number, { caption }: Settings): Band {
  let [size, lines] = [0, [] as string[]];
  for (size of CAPTION.sizes) {
    setType(pen, size, 600);
    lines = wrap(pen, caption, width - 2 * MARGIN);
    if (lines.length <= CAPTION.lines) break;
  }
  const line = size * CAPTION.leading;
  function paint(top: number): void {
    const backwards = RIGHT_TO_LEFT.test(caption);
    setType(pen, size, 600);
    pen.direction = backwards ? "rtl" : "ltr";
    for (const [i, text] of lines.entries())
      pen.fillText(text, backwards ? width - MARGIN : MARGIN, top + 13 + size + i * line);
    pen.direction = "ltr";
  }
  return { height: lines.length && lines.length * line + 12, paint };
}

/** Those that the figure shows first, then any others that differ from their defaults. */
function mainParams({ sheet, values, controls }: Settings): Param[] {
  const params = sheet.params.filter(({ kind }) => kind !== "list");
  const first = params.filter((p) => (controls?.length ? controls.includes(p.name) : p.first));
  return [...new Set([...first, ...params.filter((p) => values[p.name] !== p.default)])];
}

function constantsBand(pen: Pen, width: number, settings: Settings): Band {
  const cell = (label: string, value: string, unit: string) => {
    const indent = setType(pen, 17, 600)(value) + (unit === "°" ? 0 : 4);
    const widths = [setType(pen, 11.5)(label), indent + setType(pen, 13)(unit)];
    return { label, value, unit, indent, width: Math.max(...widths) };
  };
  const all = mainParams(settings).map((param) =>
    cell(param.label, shown(param, settings.values[param.name]), param.unit),
  );
  const name = cell(settings.sheet.title, "Leeway", "");
  const room = width - 2 * MARGIN - name.width - CONSTANT.gap;
  let rows = flow(all, room, CONSTANT.gap);
  for (let kept = all.length - 1; rows.length > CONSTANT.rows; kept--) {
    const rest = cell("and", `${all.length - kept} more`, "");
    rows = flow([...all.slice(0, kept), rest], room, CONSTANT.gap);
  }
  function paint(top: number): void {
    const put = (one: typeof name, x: number, row: number, ink?: string): void => {
      const y = top + 24 + row * CONSTANT.line;
      setType(pen, 11.5, 400, "muted");
      pen.fillText(one.label, x, y);
      setType(pen, 13, 400, "muted");
      pen.fillText(one.unit, x + one.indent, y + 20);
      setType(pen, 17, 600, ink);
      pen.fillText(one.value, x, y + 20);
    };
    for (const [i, { items }] of rows.entries())
      for (const item of items) put(item, MARGIN + item.x, i);
    pen.textAlign = "right";
    put(name, width - MARGIN, Math.max(rows.length - 1, 0), "accent");
  }
  return { height: Math.max(rows.length, 1) * CONSTANT.line + 17, paint };
}

export class Poster {
  readonly canvas: HTMLCanvasElement;
  /** The pixels at the top that the scene fills, and how many of them make a point. */
  readonly #scene: { width: number; height: number; ratio: number };
  readonly #pen: Pen;
  readonly #dark = getComputedStyle(document.documentElement).colorScheme === "dark";
  readonly #subject: Subject;
  readonly #labels: ReturnType<Labeller>;

  /** The engine must have the scene of these settings open. The size is in pixels. */
  constructor(
    demo: Demo,
    engine: Exports,
    settings: Settings,
    { width, height }: { width: number; height: number },
  ) {
    this.canvas = h("canvas", { width, height });
    // An opaque canvas would get text with coloured fringes, which only suits one screen.
    const pen = this.canvas.getContext("2d") as Pen;
    this.#pen = pen;
    const ratio = Math.min(width / LEAST.width, height / LEAST.height);
    const bands = [legendBand, captionBand, constantsBand].map((band) =>
      band(pen, width / ratio, settings),
    );
    const words = bands.reduce((sum, band) => sum + band.height, 0);
    this.#scene = { width, height: Math.round(height - words * ratio), ratio };
    let top = this.#scene.height / ratio;
    this.#subject = { demo, engine, settings, width: width / ratio, height: top };
    this.#labels = overlay(this.#subject);

    pen.fillStyle = color("paper");
    pen.fillRect(0, 0, width, height);
    pen.scale(ratio, ratio);
    for (const band of bands) {
      pen.save();
      band.paint(top);
      pen.restore();
      top += band.height;
    }
    pen.resetTransform();
  }

  /**
   * Has the engine draw the scene as it is now, at this picture's size, and takes that in. The
   * page's canvas keeps that size until the page draws again.
   */
  paint(): void {
    const { width, height, ratio } = this.#scene;
    const { engine, settings } = this.#subject;
    const pen = this.#pen;
    engine._app_draw(width, height, ratio, this.#dark, settings.vectors);
    // At once: WebGL keeps its picture only until the browser has shown it.
    pen.drawImage(engine.canvas, 0, 0, width, height);
    pen.save();
    pen.scale(ratio, ratio);
    paintLabels(pen, this.#labels(), this.#subject);
    pen.restore();
  }
}
