// The rest of the page round the scene: hint, legend and buttons, from its sheet.

import type { Demo } from "../core/demo.ts";
import { absentBodies, isOnlyPicture, isShown } from "../core/framing.ts";
import { pageAddress, type Settings, WHOLE_SCENE, writeLink } from "../core/link.ts";
import { holds, labelOf, summaryOf } from "../core/sheet.ts";
import { STEP_RATE } from "../core/state.ts";
import { button, byId, h, mark, setAttributes, setText } from "./dom.ts";
import { showNotice } from "./messages.ts";
import { canvas } from "./screen.ts";

/** How long the page says which button shows a change. */
const NUDGE_MS = 5000;

function showsPlot({ sheet, plot, embed }: Settings): boolean {
  return Boolean(sheet.plot) && (plot ?? !embed);
}

/** The hint names the device that was last used. */
function setUpHint(demo: Demo): void {
  let touch = matchMedia("(pointer: coarse)").matches;
  function show(): void {
    const { sheet, values, paused } = demo.settings;
    const absent = Object.fromEntries(absentBodies(demo.settings).map((name) => [`no_${name}`, 1]));
    const hint = sheet.hints.find((candidate) => holds(candidate, { ...values, ...absent }));
    for (const id of ["hint", "tip"]) setText(byId(id), (touch ? hint?.touch : hint?.keys) ?? "");
    setText(byId("invite"), `${touch ? "Tap" : "Click or tap"} to ${paused ? "play" : "join in"}`);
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

/** Says over the scene why nothing is moving. */
function setUpStatus(demo: Demo): void {
  let timer = 0;
  function show(nudge = ""): void {
    clearTimeout(timer);
    setText(byId("status"), demo.settings.paused ? "Paused" : nudge);
    if (nudge) timer = window.setTimeout(show, NUDGE_MS);
  }
  demo.on("settings", show);
  demo.on("unseen", () => {
    const main = byId("actions").firstElementChild;
    if (main?.clientWidth) show(`Press ${main.textContent} to see it`);
  });
  byId("actions").addEventListener("click", () => show());
}

function showLegend({ settings, lit }: Demo): void {
  const { sheet, values, legend } = settings;
  const items = sheet.legend.flatMap((entry) => {
    const label = labelOf(entry, values);
    const faded = lit && lit !== entry.name && isShown(settings, lit) ? " faded" : "";
    return label && isShown(settings, entry.name)
      ? [h("li", { class: `for-${entry.mark}${faded}` }, mark(entry.mark, entry.color), label)]
      : [];
  });
  byId("legend").replaceChildren(...items);
  byId("legend").hidden = !legend;
  document.body.classList.toggle("no-legend", !legend);
}

function showWords({ sheet, values, caption }: Settings): void {
  const summary = summaryOf(sheet, values);
  setText(byId("summary"), summary);
  setText(byId("caption"), caption);
  byId("summary").hidden = Boolean(caption);
  byId("caption").hidden = !caption;
  byId("caption").title = caption; // a narrow embed may not have room for all of it
  // As an application, it gets the arrows and letters that a screen reader would keep.
  setAttributes(canvas(), { role: "application", "aria-label": `${sheet.title}. ${summary}` });
}

function setUpButtons(demo: Demo): void {
  const on = (id: string, listener: () => void): void =>
    byId(id).addEventListener("click", listener);
  on("pause", () => demo.update({ paused: !demo.settings.paused }));
  on("step", () => {
    demo.update({ paused: true });
    demo.emit("inched");
    demo.step(1 / STEP_RATE);
  });
  on("reset", () => {
    demo.reset();
    demo.emit("begun");
  });
  on("vectors", () => demo.update({ vectors: !demo.settings.vectors }));
  on("notice-close", () => demo.notices.clear());
  on("fullscreen", () => {
    const root = document.documentElement;
    (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen()).catch(() =>
      demo.notices.say("fullscreen", "The browser refused full screen."),
    );
  });
  byId("fullscreen").hidden = !document.fullscreenEnabled;

  demo.on("layout", () => {
    const { sheet, embed, controls } = demo.settings;
    const actions = sheet.actions.slice(0, embed || controls ? 1 : undefined);
    byId("actions").classList.toggle("own-row", actions.length > 1);
    byId("actions").replaceChildren(
      ...actions.map(({ label, help }, i) =>
        button(label, () => demo.press(i), { title: help, class: i ? undefined : "main" }),
      ),
    );
  });
  demo.on("settings", () => {
    const { settings } = demo;
    const label = settings.paused ? "Play" : "Pause";
    setAttributes(byId("pause"), { title: label, "aria-label": label });
    byId("vectors").setAttribute("aria-checked", `${settings.vectors}`);
    const full = {
      ...settings,
      embed: false,
      controls: null,
      paused: false,
      plot: null,
      timeline: null,
      legend: true,
      buttons: true,
      ...WHOLE_SCENE,
    };
    byId<HTMLAnchorElement>("open").href = pageAddress() + writeLink(full);
  });
}

export function setUpPanel(demo: Demo): void {
  setUpHint(demo);
  setUpStatus(demo);
  setUpButtons(demo);
  demo.on("lit", () => showLegend(demo));
  demo.notices.onChange = showNotice;
  demo.on("layout", () => {
    document.title = `${demo.sheet.title} · Leeway`;
  });
  demo.on("settings", () => {
    const { paused, vectors, controls, buttons, caption } = demo.settings;
    const bare = controls?.length === 0;
    const states = {
      paused,
      vectors,
      chosen: controls !== null,
      bare,
      "no-buttons": !buttons,
      "only-picture": isOnlyPicture(demo.settings),
      "no-panel":
        bare && !buttons && !caption && !demo.settings.timeline && !showsPlot(demo.settings),
    };
    for (const [name, on] of Object.entries(states)) document.body.classList.toggle(name, on);
    showLegend(demo);
    showWords(demo.settings);
    byId("plot").hidden = !showsPlot(demo.settings);
  });
}
