// The page's colours and font. From a post's own accent and background it works out all the other
// colours, so that text is readable on any.

import type { Demo } from "../core/demo.ts";
import { inkOn, painted, type Rgb, standingOut, WHITE } from "./contrast.ts";

const GENERIC_FONT =
  /^((sans-)?serif|monospace|cursive|fantasy|system-ui|ui-[a-z-]+|-apple-system)$/;

export const systemDark: MediaQueryList = matchMedia("(prefers-color-scheme: dark)");

export function isDark(): boolean {
  const { classList } = document.documentElement;
  return classList.contains("dark") || (systemDark.matches && !classList.contains("light"));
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
