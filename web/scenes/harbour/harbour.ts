// What is the harbour's own on the page: the levers, the trial's figures, the sign at the berth,
// the verdict on a berthing, and a word when the boat is not a believable one.

import type { Demo } from "../../core/demo.ts";
import type { Values } from "../../core/sheet.ts";
import { byId, h, setText } from "../../ui/dom.ts";
import { type Report, readHarbour } from "./report.ts";
import { caveat, degrees, figure, massAdvice, verdict } from "./words.ts";

const NOTICE = "handling";
/** Pixels from the sign's left edge to the middle of its arrow. */
const ARROW_X = 15;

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
  const sign = label("sign");
  const arrow = h("i", { class: "mark arrow" });
  sign.element.prepend(arrow);
  const advice = h("p", { id: "mass-advice", class: "help", hidden: "" });
  byId("buttons").after(advice);
  const labels = [circle, speed, coast, sign].map(({ element }) => element);
  const live = h("div", { "aria-live": "polite" }, result.element);
  const layer = h("div", { id: "harbour" }, ...labels, levers, live);
  byId("pads").before(layer);

  /** From lengths about the picture's middle to pixels. */
  function onPicture(now: Report, x: number, y: number): [number, number] {
    const { clientWidth: width, clientHeight: height } = layer;
    const scale = Math.min(width / now.viewWidth, height / now.viewHeight);
    return [width / 2 + x * scale, height / 2 - y * scale];
  }

  /**
   * Keeps a label whole, and clear of the levers, the notice and the pads. `side` is 1 for above its
   * place and 0 for below. It is held at its middle, or `grip` pixels from its left.
   * Returns the angle from that grip to the place.
   */
  function place(
    { element }: Label,
    [x, y]: [number, number],
    side: number,
    grip?: number,
  ): number {
    if (element.hidden) return 0;
    const { offsetWidth: width, offsetHeight: height } = element;
    const [notice, pads] = [byId("notice"), byId("pads")];
    const left = Math.max(Math.min(x - (grip ?? width / 2), layer.clientWidth - width - 4), 4);
    const floor = (pads.offsetTop || layer.clientHeight) - height - 2;
    const ceiling = notice.offsetTop + notice.offsetHeight + 2;
    const top = Math.max(Math.min(y + (side ? -height - 8 : 8), floor), ceiling);
    element.style.translate = `${left}px ${top}px`;
    return Math.atan2(y - top - height / 2, x - left - (grip ?? 0));
  }

  /** It sets the task, or else shows the way to a berth that is out of the picture. */
  function showSign(now: Report): void {
    const at = onPicture(now, now.berthX, now.berthY);
    const [x, y] = at;
    const away = x < 0 || y < 0 || x > layer.clientWidth || y > layer.clientHeight;
    if (now.task) sign.show("Stop gently in the berth", "Steer in, or tap or click it");
    else sign.show(away && !(now.measured && now.diameter) && "Berth", "");
    arrow.style.rotate = `${place(sign, at, 1, ARROW_X)}rad`;
  }

  function showTrial(now: Report, length: number): void {
    const { measured, onTrial, diameter, topSpeed, coastX, coastY } = now;
    const metres = (lengths: number): string => `${figure(lengths * length)} m`;
    const knots = `${figure((topSpeed * 3600) / 1852)} knots`;
    circle.show(
      measured * diameter > 0 && `Circle ${diameter.toFixed(1)} lengths`,
      `${metres(diameter)}, drift ${degrees(now.drift)}`,
    );
    speed.show(measured * topSpeed > 0 && `Top speed ${topSpeed.toFixed(1)} m/s`, knots);
    coast.show(
      measured * topSpeed > 0 && (onTrial ? "Coasting…" : `Coast ${now.coast.toFixed(1)} lengths`),
      metres(now.coast) + (onTrial ? " so far" : ""),
    );
    place(circle, onPicture(now, now.centreX, now.centreY + diameter / 2), 1);
    place(speed, onPicture(now, coastX + now.coast / 2, coastY + 0.25), 1);
    place(coast, onPicture(now, coastX + now.coast / 2, coastY - 0.6), 0);
  }

  demo.on("layout", () => {
    layer.hidden = true;
    const here = demo.sheet.name === "harbour";
    byId("view").classList.toggle("levers", here);
    byId(here ? "first" : "last").before(byId("presets")); // here they are the easiest way in
  });

  demo.on("frame", () => {
    const now = readHarbour(demo);
    layer.hidden = !now;
    if (!now) return;
    const { values } = demo.settings;
    throttle.style.setProperty("--at", now.throttle.toFixed(2));
    helm.style.setProperty("--at", now.helm.toFixed(2));
    setText(haste, now.haste > 1 ? `${now.onTrial ? "Trial at " : ""}${now.haste}× real time` : "");
    showSign(now);
    showTrial(now, Number(values.length));
    const [title, detail] = verdict(now, values);
    result.show(now.berthed > 0 && title, detail);
  });

  // A notice that was dismissed stays away until the values change.
  let noticed: Values | undefined;
  demo.on("settings", () => {
    const now = readHarbour(demo);
    const { values } = demo.settings;
    setText(advice, demo.sheet.name === "harbour" ? massAdvice(values) : "");
    advice.hidden = !advice.textContent;
    if (now && values !== noticed) {
      const line = caveat(now, demo.settings);
      if (line) demo.notices.say(NOTICE, line);
      else demo.notices.drop(NOTICE);
    }
    noticed = now && values;
  });
}
