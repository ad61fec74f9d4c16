// The pond's own part of the page: while it is paused, the keel's point can be dragged along the hull.

import type { Demo } from "../../core/demo.ts";
import { numbers } from "../../core/engine.ts";
import { isShown } from "../../core/framing.ts";
import { fit, type NumberParam } from "../../core/sheet.ts";
import { readBody } from "../../core/state.ts";
import { adoptStyle, byId, h, keepMoves } from "../../ui/dom.ts";
import rules from "./pond.css";

type Point = [number, number];

export function setUp(demo: Demo): void {
  adoptStyle(rules);
  const view = byId("view");
  // The offset's slider does the same for the keyboard and for a screen reader.
  const handle = h("i", {
    id: "keel-point",
    hidden: "",
    "aria-hidden": "true",
  });
  view.append(handle);
  keepMoves(handle);

  /** Where the point that lies this far aft on the green boat is in the picture, in pixels. */
  function locate(aft: number): Point | undefined {
    const { engine, sheet } = demo;
    if (!engine) return undefined;
    const { x = 0, y = 0, angle = 0 } = readBody(engine, sheet.bodies.indexOf("green"));
    engine._app_locate(x - aft * Math.cos(angle), y - aft * Math.sin(angle));
    const [across = 0, down = 0] = numbers(engine, 2);
    return [across * view.clientWidth, down * view.clientHeight];
  }

  demo.on("frame", () => {
    const { sheet, paused, controls, values } = demo.settings;
    const tunable = sheet.name === "pond" && (controls?.includes("offset") ?? true);
    const offered = tunable && paused && isShown(demo.settings, "green");
    const at = offered ? locate(Number(values.offset)) : undefined;
    handle.hidden = !at || demo.recorder.mode === "recording";
    if (at) handle.style.translate = `${at[0]}px ${at[1]}px`;
  });
  demo.on("layout", () => {
    handle.hidden = true;
  });

  let grip: { from: PointerEvent; offset: number } | undefined;
  handle.addEventListener("pointerdown", (event) => {
    if (event.isTrusted) handle.setPointerCapture(event.pointerId);
    grip = { from: event, offset: Number(demo.settings.values.offset) };
    demo.gripped = true;
    handle.className = "tried";
  });
  handle.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    const [middle, aft] = [locate(0), locate(1)];
    if (grip?.from.pointerId !== pointerId || !middle || !aft) return;
    const [x, y] = [aft[0] - middle[0], aft[1] - middle[1]];
    const along = (clientX - grip.from.clientX) * x + (clientY - grip.from.clientY) * y;
    const offset = Math.round((grip.offset + along / (x * x + y * y)) * 100) / 100;
    const param = demo.sheet.params.find(({ name }) => name === "offset") as NumberParam;
    demo.tune({ offset: fit(param, offset) });
  });
  for (const type of ["pointerup", "pointercancel"])
    handle.addEventListener(type, () => {
      if (grip && grip.offset !== demo.settings.values.offset) demo.cue();
      grip = undefined;
      demo.gripped = false;
    });
}
