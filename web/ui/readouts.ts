// The live numbers and the live plot.

import type { Demo } from "../core/demo.ts";
import { isAboutAbsent } from "../core/framing.ts";
import type { Settings } from "../core/link.ts";
import { labelOf, type Plot, type Readout } from "../core/sheet.ts";
import { readPlot, readStage } from "../core/state.ts";
import { byId, h, mark, setText } from "./dom.ts";

/** Numbers that change more often than this cannot be read. */
export const READOUT_MS = 100;
const SCALES: Record<string, number> = { "°": 180 / Math.PI, "%": 100, ms: 1000 };

function withUnit(value: number, decimals: number, unit: string): string {
  const size = Math.abs(value);
  const digits = size < 1e6 ? size.toFixed(decimals) : size.toExponential(2).replace("+", "");
  const sign = value < 0 && Number(digits) > 0 ? "−" : "";
  return `${sign}${digits}${/^\w/.test(unit) ? " " : ""}${unit}`;
}

export function formatReadout(
  { unit, decimals }: Readout,
  value?: number,
  shownUnit = unit,
): string {
  return value === undefined ? "–" : withUnit(value * (SCALES[unit] ?? 1), decimals, shownUnit);
}

/** The next of 1, 1.5, 2, 3, 5, 10, ... so that an axis seldom changes. */
function roundUp(value: number): number {
  if (value <= 0) return 0;
  const decade = 10 ** Math.floor(Math.log10(value));
  const factor = [1, 1.5, 2, 3, 5].find((f) => f * decade >= value) ?? 10;
  return Number((factor * decade).toPrecision(2));
}

type Point = [number, number];

/** `at` places a point in a box from 0 to 1. */
function drawLines(axisPath: string, lines: Point[][], at: (point: Point) => string): void {
  // The closing "h0" makes a line of one point show as a dot.
  const [axis, ...paths] = byId("plot-lines").children;
  axis?.setAttribute("d", axisPath);
  for (const [i, path] of paths.entries()) {
    const points = lines[i] ?? [];
    path.setAttribute("d", points.length ? `M${points.map(at).join("L")}h0` : "");
    path.classList.toggle("dot", points.length === 1);
  }
}

function drawPolar([zone = [], ...lines]: Point[][], plot: Plot): void {
  // A dot does not move the rim, and stays within it.
  const sizes = lines.flatMap((line) => (line[1] ? line.map((point) => Math.hypot(...point)) : []));
  const rim = 2 * Math.ceil(Math.max(plot.ySpan, ...sizes) / 2);
  const sector = zone.map(([x, y]): Point => [x * rim, y * rim]);
  const ring = (r: number): string => `M.5 ${0.5 - r}a${r} ${r} 0 1 0 .001 0`;
  drawLines(
    `${ring(0.5)}${ring(0.25)}M0 .5h1M.5 0v1`,
    [[[0, 0], ...sector], ...lines],
    ([x, y]) => {
      const across = 2 * Math.max(rim, Math.hypot(x, y));
      return `${(0.5 + x / across).toFixed(3)} ${(0.5 - y / across).toFixed(3)}`;
    },
  );
  setText(byId("plot-top"), "Wind\n↓");
  setText(byId("plot-span"), `${rim} ${plot.yUnit}`);
}

function drawPlot(lines: Point[][], plot: Plot): void {
  const xs = lines.flat().map(([x]) => x);
  const ys = lines.flat().map(([, y]) => y);
  const left = xs.length ? Math.min(...xs) : 0;
  const right = Math.max(left + plot.xSpan, ...xs);
  const top = roundUp(Math.max(plot.ySpan, ...ys));
  const bottom = -roundUp(Math.max(top / 6, ...ys.map((y) => -y)));
  const at = ([x, y]: Point): string =>
    `${((x - left) / (right - left)).toFixed(3)} ${((top - y) / (top - bottom)).toFixed(3)}`;

  drawLines(`M${at([left, 0])}h1`, lines, at);
  setText(byId("plot-top"), `${top} ${plot.yUnit}`.replace(" °", "°"));
  setText(byId("plot-bottom"), `−${-bottom}`);
  const ends = [left, right].map((x, i) => withUnit(x, 0, i ? plot.xUnit : ""));
  setText(byId("plot-span"), ends.join(" to "));
}

function layOutPlot(plot: Plot): void {
  const axis = byId("plot-lines").children[0] as SVGElement;
  const paths = plot.lines.map(({ color }) => {
    const path = axis.cloneNode() as SVGElement;
    path.style.stroke = path.style.color = color;
    return path;
  });
  byId("plot-lines").replaceChildren(axis, ...paths);
  byId("plot").classList.toggle("polar", Boolean(plot.polar));
}

function labelPlot({ title, lines }: Plot, settings: Settings): void {
  const entries = lines.map((line) => {
    const label = !isAboutAbsent(settings, line) && labelOf(line, settings.values);
    return label ? h("span", {}, mark("disc", line.color), label) : "";
  });
  byId("plot-title").replaceChildren(h("b", {}, title), ...entries);
}

export function setUpReadouts(demo: Demo): void {
  let cells: HTMLElement[] = [];
  let due = 0;

  demo.on("layout", () => {
    const { readouts, plot } = demo.sheet;
    cells = readouts.map(() => h("dd", {}, "–"));
    const rows = readouts.map(({ label, color }, i) =>
      h("div", {}, h("dt", {}, color ? mark("disc", color) : "", label), cells[i] ?? ""),
    );
    byId("readouts").replaceChildren(...rows);
    if (plot) layOutPlot(plot);
  });

  demo.on("settings", () => {
    const { sheet, settings } = demo;
    if (sheet.plot) labelPlot(sheet.plot, settings);
    for (const [i, readout] of sheet.readouts.entries())
      cells[i]?.parentElement?.toggleAttribute("hidden", isAboutAbsent(settings, readout));
  });

  demo.on("frame", () => {
    const { engine, sheet } = demo;
    if (!engine) return;
    if (sheet.plot && !byId("plot").hidden) {
      const lines = sheet.plot.lines.map((line, i) =>
        isAboutAbsent(demo.settings, line) ? [] : readPlot(engine, i),
      );
      (sheet.plot.polar ? drawPolar : drawPlot)(lines, sheet.plot);
    }
    if (demo.running && performance.now() < due) return;
    due = performance.now() + READOUT_MS;
    const { readouts } = readStage(engine, sheet);
    for (const [i, readout] of sheet.readouts.entries())
      setText(cells[i] as HTMLElement, formatReadout(readout, readouts[readout.name]));
  });
}
