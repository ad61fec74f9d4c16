// What is the harbour's own on the page: the levers, the trial's figures, the verdict on a
// berthing, and a notice when the handling cannot be promised.

import type { Demo } from "../../core/demo.ts";
import type { Values } from "../../core/sheet.ts";
import { byId, h, setText } from "../../ui/dom.ts";
import { type Report, readHarbour } from "./report.ts";
import { caveat, degrees, figure, verdict } from "./words.ts";

const NOTICE = "handling";

interface Label {
  element: HTMLElement;
  /** No title hides it. */
  show(title: string | false, detail: string): void;
}

function label(id: string): Label {
  const [title, detail] = [h("b"), h("span")];
  const element = h("p", { id }, title, detail);
  return {
    element,
    show(first, second): void {
      element.hidden = !first;
      setText(title, first || "");
      setText(detail, first ? second : "");
    },
  };
}

export function setUpHarbour(demo: Demo): void {
  const [throttle, helm, haste] = [h("i"), h("i"), h("b", { id: "haste" })];
  const levers = h("div", { id: "levers" }, "Throttle", throttle, "Helm", helm, haste);
  const [circle, speed, coast] = [label("circle"), label("top-speed"), label("coast")];
  const result = label("verdict");
  const labels = [circle, speed, coast].map(({ element }) => element);
  const live = h("div", { "aria-live": "polite" }, result.element);
  const layer = h("div", { id: "harbour" }, ...labels, levers, live);
  byId("pads").before(layer);

  /** Keeps a label whole and on the picture. `side` is 1 for above its place and 0 for below. */
  function place({ element }: Label, now: Report, x: number, y: number, side: number): void {
    if (element.hidden) return;
    const { clientWidth: width, clientHeight: height } = layer;
    const scale = Math.min(width / now.viewWidth, height / now.viewHeight);
    const { offsetWidth, offsetHeight } = element;
    const left = Math.min(width / 2 + x * scale - offsetWidth / 2, width - offsetWidth - 4);
    const top = height / 2 - y * scale + (side ? -offsetHeight - 8 : 8);
    element.style.translate = `${Math.max(left, 4)}px ${Math.min(top, height - offsetHeight)}px`;
  }

  function showTrial(now: Report, length: number): void {
    const { leg, diameter, topSpeed, coastX, coastY } = now;
    const metres = (lengths: number): string => `${figure(lengths * length)} m`;
    const knots = `${figure((topSpeed * 3600) / 1852)} knots`;
    circle.show(
      leg * diameter > 0 && `Circle ${diameter.toFixed(1)} lengths`,
      `${metres(diameter)}, drift ${degrees(now.drift)}`,
    );
    speed.show(leg * topSpeed > 0 && `Top speed ${topSpeed.toFixed(1)} m/s`, knots);
    coast.show(leg * topSpeed > 0 && `Coast ${now.coast.toFixed(1)} lengths`, metres(now.coast));
    place(circle, now, now.centreX, now.centreY + diameter / 2, 1);
    place(speed, now, coastX, coastY + 0.25, 1);
    place(coast, now, coastX + now.coast / 2, coastY - 0.6, 0);
  }

  demo.on("layout", () => {
    layer.hidden = true;
    byId("view").classList.toggle("levers", demo.sheet.name === "harbour");
  });

  demo.on("frame", () => {
    const now = readHarbour(demo);
    layer.hidden = !now;
    if (!now) return;
    const { values } = demo.settings;
    throttle.style.setProperty("--at", now.throttle.toFixed(2));
    helm.style.setProperty("--at", now.helm.toFixed(2));
    setText(haste, now.haste > 1 ? `Time ×${now.haste}` : "");
    showTrial(now, Number(values.length));
    const [title, detail] = verdict(now, values);
    result.show(now.berthed > 0 && title, detail);
  });

  // A notice that was dismissed stays away until the values change.
  let noticed: Values | undefined;
  demo.on("settings", () => {
    const now = readHarbour(demo);
    const { values } = demo.settings;
    if (now && values !== noticed) {
      const line = caveat(now, values);
      if (line) demo.notices.say(NOTICE, line);
      else demo.notices.drop(NOTICE);
    }
    noticed = now && values;
  });
}
