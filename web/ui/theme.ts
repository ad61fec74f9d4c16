// The page's colours and font. From a post's own accent and background it works out all the other
// colours, so that text is readable on any.

import type { Demo } from "../core/demo.ts";
import { h } from "./dom.ts";

type Rgb = number[];

const BLACK = [0, 0, 0];
const WHITE = [255, 255, 255];
const GENERIC_FONT =
  /^((sans-)?serif|monospace|cursive|fantasy|system-ui|ui-[a-z-]+|-apple-system)$/;

export const systemDark: MediaQueryList = matchMedia("(prefers-color-scheme: dark)");

export function isDark(): boolean {
  const { classList } = document.documentElement;
  return classList.contains("dark") || (systemDark.matches && !classList.contains("light"));
}

/** What shows when these colours, in any of CSS's forms, are painted one over another. */
function painted(...colors: string[]): Rgb {
  const pen = h("canvas").getContext("2d", {
    willReadFrequently: true,
  }) as CanvasRenderingContext2D;
  for (const color of colors) {
    pen.fillStyle = color;
    pen.fillRect(0, 0, 1, 1);
  }
  return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

/** As WCAG defines it. */
function contrast(...pair: [Rgb, Rgb]): number {
  const [a = 0, b = 0] = pair.map((color) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, i) => {
      const level = (color[i] ?? 0) / 255;
      return sum + weight * (level < 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4);
    }, 0.05),
  );
  return Math.max(a / b, b / a);
}

const inkOn = (ground: Rgb): Rgb =>
  contrast(ground, BLACK) > contrast(ground, WHITE) ? BLACK : WHITE;

/** The colour, taken towards black or white only as far as this contrast needs. */
function standingOut(color: Rgb, ground: Rgb, least: number): Rgb {
  const ink = inkOn(ground);
  for (let share = 0; share < 1; share += 0.02) {
    const mixed = color.map((level, i) => Math.round(level + share * ((ink[i] ?? 0) - level)));
    if (contrast(mixed, ground) >= least) return mixed;
  }
  return ink;
}

export function setUpTheme(demo: Demo): void {
  const root = document.documentElement;
  const own = new CSSStyleSheet({ media: "screen" }); // paper stays white
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, own];
  const themed = (name: string): string => getComputedStyle(root).getPropertyValue(`--${name}`);
  let shown = "";

  function show(): void {
    const { embed, theme, accent, background, font } = demo.settings;
    const wanted = JSON.stringify([embed, theme, accent, background, font, systemDark.matches]);
    if (wanted === shown) return;
    shown = wanted;
    root.className = `${embed ? "embed" : "page"} ${theme ?? ""}`;
    const names = font?.split(",").map((name) => (GENERIC_FONT.test(name) ? name : `"${name}"`));
    root.style.setProperty("--font", names ? `${names},system-ui` : "");
    own.replaceSync("");
    if (!accent && !background) return;

    const paper = painted(themed("paper"), background ?? "#0000");
    if (!theme) root.classList.add(inkOn(paper) === WHITE ? "dark" : "light");
    const readable = (color: string, least = 4.6): Rgb =>
      standingOut(painted(`rgb(${paper})`, color), paper, least);
    const fill = accent ? readable(accent, 3) : readable(themed("accent"));
    const colors: Record<string, Rgb> = { accent: fill, "on-accent": inkOn(fill) };
    if (background) {
      Object.assign(colors, { paper, raised: paper, rule: standingOut(paper, paper, 1.4) });
      for (const name of ["ink", "muted", "warning", "focus"])
        colors[name] = readable(themed(name));
    }
    const rules = Object.entries(colors).map(([name, color]) => `--${name}:rgb(${color});`);
    own.replaceSync(`:root:root{${rules.join("")}}`);
  }
  demo.on("settings", show);
  systemDark.addEventListener("change", show);
}
