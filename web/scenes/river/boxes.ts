// The boxes for a course's lists, and the notice about a course that runs uphill.
// A plain table is taken here. The rest is left to paste.ts, which comes with the late script.

import type { Demo } from "../../core/demo.ts";
import type { ListParam } from "../../core/sheet.ts";
import { readList } from "../../core/values.ts";
import { loadTools, opener } from "../../late/load.ts";
import { listTakers } from "../../ui/controls.ts";
import { isOdd, rowsOf, slopeOf } from "./slope.ts";

function take(demo: Demo, list: ListParam, text: string): void {
  const { name, label } = list;
  const { widths, gates, rocks } = demo.settings.values;
  const { value, problem, unused } = readList(list, text);
  const hard =
    /[[({=:]/.test(text) ||
    unused?.length ||
    Object.keys(demo.drafts).length > 1 ||
    (name === "points" && value && (widths || gates || rocks || isOdd(rowsOf(value))));
  if (hard) {
    opener(demo, (tools) => () => tools.takePaste(demo, list, text))();
    return;
  }
  if (value === undefined) demo.notices.say(name, `${label}: ${problem}.`);
  else if (demo.tune({ [name]: value })) demo.cue();
  demo.emit("settings");
}

/** Such a course is not refused, since links and stored courses have them, and edits pass through them. */
function watchForUphill(demo: Demo): void {
  let judged: unknown;
  demo.on("stage", () => {
    const { course, points } = demo.settings.values;
    const shown = course === "custom" && points;
    if (shown === judged) return;
    demo.notices.drop("uphill");
    judged = demo.covered || shown; // in the editor it would lie over the map
    const { rise, fall } = slopeOf(rowsOf(shown));
    if (rise <= 1 || demo.covered) return;
    const act = opener(demo, (tools) => () => tools.reverseCourse(demo));
    demo.notices.say(
      "uphill",
      `Your own course runs uphill: it climbs ${Number(rise.toFixed(1))} m. Each point’s last number is its height.`,
      rise > fall ? { label: "Reverse it", act } : undefined,
    );
  });
}

export function setUpBoxes(demo: Demo): void {
  listTakers.set("river", (list, text) => take(demo, list, text));
  addEventListener("focusin", ({ target }) => {
    if ((target as Element).matches?.(".list textarea")) loadTools().catch(() => {});
  });
  watchForUphill(demo);
}
