// The harbour's levers and labels on a saved picture, where harbour.ts has them on the page.

import { isOnlyPicture, isShown } from "../../core/framing.ts";
import { type Drawing, EDGE, gauge, type Label, type Labeller } from "../../late/labels.ts";
import { fillMark, type Pen } from "../../late/typeset.ts";
import { readHarbour } from "./report.ts";
import { hasteLine, type Pair, signWords, trialWords, verdict } from "./words.ts";

const [CYAN, YELLOW] = ["#7fe9ff", "#ffdd55"];
const LEVER_WIDTH = 44;

/** A bar that fills from its middle, either way. */
function lever(at: number): Drawing {
  function draw(pen: Pen): void {
    gauge(LEVER_WIDTH, 0.5, 0.5 + at / 2, "#ff9a33").draw(pen);
    pen.fillStyle = "#fff";
    pen.fillRect(LEVER_WIDTH / 2 - 1, -4, 2, 8);
  }
  return { width: LEVER_WIDTH, draw };
}

function arrow(angle: number): Drawing {
  function draw(pen: Pen): void {
    pen.translate(9, 0);
    pen.rotate(angle);
    pen.fillStyle = YELLOW;
    fillMark(pen, "arrow", -9, -4.5);
  }
  return { width: 18, draw };
}

/** `side` is 1 for above its place and 0 for below. */
function label([title, detail]: Pair, [x, y]: Label["at"], side: number, ink = CYAN): Label {
  const rows = title ? [{ text: title, bold: true, ink }, { text: detail }] : [];
  return { rows, at: [x, y + (side ? -8 : 8)], by: [0.5, side], ground: "#0c2535d0" };
}

export const harbourLabels: Labeller =
  ({ engine, settings, width, height }) =>
  () => {
    const { sheet, values } = settings;
    const now = readHarbour({ engine, sheet });
    if (!now) return [];
    const scale = Math.min(width / now.viewWidth, height / now.viewHeight);
    const at = (x: number, y: number): Label["at"] => [
      width / 2 + x * scale,
      height / 2 - y * scale,
    ];
    const [x, y] = at(now.berthX, now.berthY);
    const away = x < 0 || y < 0 || x > width || y > height;
    const [sign, task] = signWords(now, away);
    const heading = away ? Math.atan2(y - height / 2, x - width / 2) : Math.PI / 2;
    const { circle, speed, coast } = trialWords(now, values);
    const levers = [{ text: "Throttle" }, lever(now.throttle), { text: "Helm" }, lever(now.helm)];
    return [
      !isOnlyPicture(settings) && {
        rows: [[...levers, { text: hasteLine(now), bold: true, ink: YELLOW }]],
        at: [EDGE, EDGE],
      },
      isShown(settings, "berth") &&
        sign && {
          rows: [[arrow(heading), { text: sign, bold: true, ink: YELLOW }], { text: task }],
          at: [x, y - 8],
          by: [0.5, 1],
        },
      label(coast, at(now.coastX + now.coast / 2, now.coastY - 0.6), 0),
      label(speed, at(now.coastX + now.coast / 2, now.coastY + 0.25), 1),
      label(circle, at(now.centreX, now.centreY + now.diameter / 2), 1),
      now.berthed > 0 && label(verdict(now, values), [width / 2, height - EDGE], 1, YELLOW),
    ];
  };
