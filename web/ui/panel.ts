// The rest of the page round the scene: tabs, hint, legend, buttons and presets, from its sheet.

import type { Demo } from "../core/demo.ts";
import { pageAddress, type Settings, writeLink } from "../core/link.ts";
import { defaults, fromSettings, holds, type Sheet, sheets, type Values } from "../core/sheet.ts";
import { button, byId, h, mark, setText } from "./dom.ts";
import { showNotice } from "./messages.ts";
import { canvas } from "./screen.ts";

const STEP_SECONDS = 1 / 120;

function showsPlot({ sheet, plot, embed }: Settings): boolean {
  return Boolean(sheet.plot) && (plot ?? !embed);
}

function setUpTabs(demo: Demo): void {
  const tabs = sheets.map((sheet) => button(sheet.title, () => demo.load(sheet)));
  byId("tabs").append(...tabs);
  demo.on("layout", () => {
    for (const [i, tab] of tabs.entries())
      tab.setAttribute("aria-current", `${sheets[i] === demo.sheet}`);
  });
}

/** The hint names the device that was last used. */
function setUpHint(demo: Demo): void {
  let touch = matchMedia("(pointer: coarse)").matches;
  function show(): void {
    const { sheet, values } = demo.settings;
    const hint = sheet.hints.find((candidate) => holds(candidate, values));
    for (const id of ["hint", "tip"]) setText(byId(id), (touch ? hint?.touch : hint?.keys) ?? "");
    setText(byId("invite"), touch ? "Tap to play" : "Click or tap to play");
    document.body.classList.toggle("touch", touch);
  }
  function use(fingers: boolean): void {
    touch = fingers;
    show();
  }
  // On release: a line that wraps differently must not move a button from under a press.
  addEventListener("click", (event) => event.pointerType === "touch" && use(true));
  byId("view").addEventListener("pointerdown", (event) => use(event.pointerType !== "mouse"));
  addEventListener("keydown", (event) => event.defaultPrevented && use(false));
  demo.on("settings", show);
}

function setUpPresets(demo: Demo): void {
  const valuesOf = (preset: Sheet["presets"][number]): Values => {
    // A preset is about constants: it leaves alone the choices that it does not name.
    const numbers = Object.entries(defaults(demo.sheet)).filter(([, v]) => typeof v === "number");
    return { ...Object.fromEntries(numbers), ...fromSettings(demo.sheet, preset.settings) };
  };
  const apply = (values: Values): void => {
    demo.tune(values);
    demo.cue();
  };
  const presets = byId("presets");
  demo.on("layout", () => {
    const chips = demo.sheet.presets.map((p) => button(p.label, () => apply(valuesOf(p))));
    presets.replaceChildren(...chips);
  });
  demo.on("settings", () => {
    const { sheet, values } = demo.settings;
    for (const [i, preset] of sheet.presets.entries()) {
      const active = Object.entries(valuesOf(preset)).every(([name, v]) => values[name] === v);
      presets.children[i]?.setAttribute("aria-pressed", `${active}`);
    }
  });
  byId("defaults").addEventListener("click", () => apply(defaults(demo.sheet)));
}

function setUpButtons(demo: Demo): void {
  const on = (id: string, listener: () => void): void =>
    byId(id).addEventListener("click", listener);
  on("pause", () => demo.update({ paused: !demo.settings.paused }));
  on("step", () => {
    demo.update({ paused: true });
    demo.step(STEP_SECONDS);
  });
  on("reset", () => demo.reset());
  on("vectors", () => demo.update({ vectors: !demo.settings.vectors }));
  on("notice-close", () => showNotice([]));
  on("fullscreen", () => {
    const root = document.documentElement;
    (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen()).catch(() =>
      showNotice(["The browser refused full screen."]),
    );
  });
  byId("fullscreen").hidden = !document.fullscreenEnabled;

  demo.on("layout", () => {
    const { sheet, embed, controls } = demo.settings;
    const act = (index: number): void => {
      demo.wake();
      demo.act(index);
    };
    const actions = sheet.actions.slice(0, embed || controls ? 1 : undefined);
    byId("actions").replaceChildren(
      ...actions.map(({ label, help }, i) =>
        button(label, () => act(i), { title: help, class: i ? undefined : "main" }),
      ),
    );
  });
  demo.on("settings", () => {
    const { settings } = demo;
    const label = settings.paused ? "Play" : "Pause";
    Object.assign(byId("pause"), { title: label, ariaLabel: label });
    byId("vectors").setAttribute("aria-checked", `${settings.vectors}`);
    const full = { ...settings, embed: false, controls: null, paused: false, plot: null };
    byId<HTMLAnchorElement>("open").href = pageAddress() + writeLink(full);
  });
}

export function setUpPanel(demo: Demo): void {
  setUpTabs(demo);
  setUpHint(demo);
  setUpPresets(demo);
  setUpButtons(demo);
  demo.on("notice", showNotice);
  demo.on("layout", () => {
    const { sheet } = demo;
    document.title = `${sheet.title} · Leeway`;
    setText(byId("summary"), sheet.summary);
    // As an application, it gets the arrows and letters that a screen reader would keep.
    Object.assign(canvas(), { role: "application", ariaLabel: `${sheet.title}. ${sheet.summary}` });
    byId("legend").replaceChildren(
      ...sheet.legend.map((entry) =>
        h("li", { class: `for-${entry.mark}` }, mark(entry.mark, entry.color), entry.label),
      ),
    );
  });
  demo.on("settings", () => {
    const { embed, paused, vectors, theme, controls } = demo.settings;
    document.documentElement.className = `${embed ? "embed" : "page"} ${theme ?? ""}`;
    const states = { paused, vectors, chosen: controls !== null, bare: controls?.length === 0 };
    for (const [name, on] of Object.entries(states)) document.body.classList.toggle(name, on);
    byId("plot").hidden = !showsPlot(demo.settings);
  });
}
