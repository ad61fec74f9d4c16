// What is the harbour's own on the page: the levers, the trial's results, the sign at the berth,
// the verdict on a berthing, and a word when the boat is not a believable one.

import type { Demo } from "../../core/demo.ts";
import { isShown } from "../../core/framing.ts";
import type { Values } from "../../core/sheet.ts";
import { sendNumbers } from "../../core/state.ts";
import { adoptStyle, byId, h, setText } from "../../ui/dom.ts";
import rules from "./harbour.css";
import { Layout, label } from "./labels.ts";
import { type Report, readHarbour } from "./report.ts";
import {
  handlingAdvice,
  hasteLine,
  impossibility,
  massAdvice,
  signWords,
  trialWords,
  verdict,
} from "./words.ts";

const NOTICE = "handling";
/** Pixels from the sign's left edge to the middle of its arrow. */
const ARROW_X = 15;
/** What the words leave clear of it, in lengths. */
const BERTH = { length: 1.4, width: 0.6 };

export function setUp(demo: Demo): void {
  adoptStyle(rules);
  const [throttle, helm, haste] = [h("i"), h("i"), h("b", { id: "haste" })];
  const levers = h("div", { id: "levers" }, "Throttle", throttle, "Helm", helm, haste);
  const [circle, speed, coast] = [label("circle"), label("top-speed"), label("coast")];
  const result = label("verdict");
  const sign = label("sign");
  const arrow = h("i", { class: "mark arrow" });
  sign.element.prepend(arrow);
  const advice = h("p", { id: "handling-advice", class: "help", hidden: "" });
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

  /** The pixels at the top of the picture that the levers, and any notice under them, take up. */
  const ceiling = (): number =>
    byId("notice").getBoundingClientRect().bottom - layer.getBoundingClientRect().top + 2;

  /** Has the scene frame itself under a notice, which would otherwise hide the berth. */
  function makeRoom(drawn: Report): void {
    if (!demo.engine) return;
    const { clientWidth: width, clientHeight: height } = layer;
    const cover = [ceiling() / height, (height - ceiling()) / width];
    sendNumbers(demo.engine, byId("notice").offsetHeight ? cover : []);
    if (readHarbour(demo)?.viewHeight !== drawn.viewHeight)
      queueMicrotask(() => demo.emit("stage")); // a paused scene is drawn only on request
  }
  new ResizeObserver(() => layer.hidden || demo.emit("stage")).observe(byId("notice"));

  function showSign(now: Report, layout: Layout): void {
    const [x, y] = onPicture(now, now.berthX, now.berthY);
    const hidden = byId("notice").offsetHeight ? ceiling() : 0;
    const away = x < 0 || y < hidden || x > layer.clientWidth || y > layer.clientHeight;
    if (isShown(demo.settings, "berth")) sign.show(...signWords(now, away));
    else sign.show("", "");
    const [left] = onPicture(now, now.berthX - BERTH.length / 2, 0);
    const [right, bottom] = onPicture(now, now.berthX + BERTH.length / 2, now.berthY - BERTH.width);
    layout.keepClear({ left, top: y, right, bottom });
    arrow.style.rotate = `${layout.place(sign, [x, y], true, ARROW_X)}rad`;
  }

  // A press on the sign is a tap on the berth, wherever that is. A second finger makes no click.
  sign.element.addEventListener("pointerup", (event) => {
    const now = readHarbour(demo);
    if (!now || event.button !== 0) return;
    const [x, y] = onPicture(now, now.berthX, now.berthY);
    demo.wake();
    demo.engine?._app_tap(x / layer.clientWidth, y / layer.clientHeight);
  });
  // The scene keeps the focus, and with it the keys.
  sign.element.addEventListener("mousedown", (event) => event.preventDefault());

  function showTrial(now: Report, values: Values, layout: Layout): void {
    const { diameter, coastX, coastY } = now;
    const words = trialWords(now, values);
    circle.show(...words.circle);
    speed.show(...words.speed);
    coast.show(...words.coast);
    layout.place(coast, onPicture(now, coastX + now.coast / 2, coastY - 0.6), false);
    layout.place(speed, onPicture(now, coastX + now.coast / 2, coastY + 0.25), true);
    layout.place(circle, onPicture(now, now.centreX, now.centreY + diameter / 2), true);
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
    setText(haste, hasteLine(now));
    const bottom = (byId("pads").offsetTop || layer.clientHeight) - 2;
    const layout = new Layout({ left: 4, top: ceiling(), right: layer.clientWidth - 4, bottom });
    showSign(now, layout);
    showTrial(now, values, layout);
    const [title, detail] = verdict(now, values);
    result.show(now.berthed > 0 && title, detail);
    makeRoom(now);
  });

  // A notice that was dismissed stays away until the values change.
  let noticed: Values | undefined;
  demo.on("settings", () => {
    const now = readHarbour(demo);
    const { values } = demo.settings;
    const fault = now && impossibility(now, values);
    const words =
      demo.sheet.name === "harbour"
        ? [fault ? "" : handlingAdvice(values), massAdvice(values)]
        : [];
    setText(advice, words.join(" ").trim());
    advice.hidden = !advice.textContent;
    if (!fault) demo.notices.drop(NOTICE);
    else if (values !== noticed) demo.notices.say(NOTICE, fault);
    noticed = now && values;
  });
}
