// Takes the text of a course's box when it is more than a plain table for a bare course: code, points
// whose axes are in doubt, or an edit that has widths, gates and rocks to keep.

import type { Demo } from "../../core/demo.ts";
import { quote } from "../../core/reading.ts";
import { type ListParam, listsOf, type Values } from "../../core/sheet.ts";
import { type Axes, chooseAxes } from "./axes.ts";
import { isEditOf } from "./kin.ts";
import { type Reworked, undoer, withPoints } from "./rework.ts";
import { readSource } from "./source.ts";

interface Pasted {
  value?: string;
  problem?: string;
  /** From a column beside the points. */
  widths?: string;
  unused?: string[];
  axes?: [Axes, Axes?];
}

const refuses = (demo: Demo, values: Values): boolean =>
  Boolean(demo.objection(demo.sheet, demo.valuesWith(values)));

function read(demo: Demo, list: ListParam, text: string): Pasted {
  const table = readSource(list, text);
  if (list.name !== "points" || !table.value) return table;
  const axes = chooseAxes(text, table.value, table.used, (points) => refuses(demo, { points }));
  const pasted = { ...table, value: axes[0].points, axes };
  const column = table.unused?.find((name) => /^widths?\b[^,]{0,5}$/i.test(name));
  const ofWidths = listsOf(demo.sheet).find(({ name }) => name === "widths");
  const widths = column && ofWidths && readSource(ofWidths, text).value;
  if (!widths) return pasted;
  return { ...pasted, widths, unused: table.unused?.filter((name) => name !== column) };
}

/** The lists that some pasted ones make. Other points than an edit's start bare. */
function courseWith(demo: Demo, given: Values): Reworked {
  const { points } = given;
  if (!points || !isEditOf(`${demo.settings.values.points}`, `${points}`)) return { lists: given };
  const { lists, note } = withPoints(demo, `${points}`);
  return { lists: { ...lists, ...given }, note };
}

const givenBy = (name: string, { value, widths }: Pasted): Values => ({
  ...(value === undefined ? {} : { [name]: value }),
  ...(widths ? { widths } : {}),
});

/**
 * Lists that were refused may have been waiting for this one, so they are tried again with it.
 * Returns what was pasted into each list that has been taken.
 */
function tune(demo: Demo, list: ListParam, pasted: Pasted): Map<ListParam, Pasted> {
  const drafts = { ...demo.drafts };
  const all = new Map<ListParam, Pasted>();
  for (const other of listsOf(demo.sheet)) {
    const draft = other === list ? undefined : drafts[other.name];
    const waiting = draft ? read(demo, other, draft) : {};
    if (waiting.value) all.set(other, waiting);
  }
  all.set(list, pasted);
  const courseOf = (lists: typeof all): Reworked =>
    courseWith(demo, Object.assign({}, ...[...lists].map(([{ name }, one]) => givenBy(name, one))));

  const together = courseOf(all);
  const taken = all.size > 1 && refuses(demo, together.lists) ? new Map([[list, pasted]]) : all;
  const { lists, note } = taken === all ? together : courseOf(taken);
  const undo = undoer(demo);
  if (!demo.tune(lists)) return new Map();
  demo.cue();
  // Text that is still refused stays in its box, and the scene says why.
  for (const other of listsOf(demo.sheet)) {
    const draft = drafts[other.name];
    if (draft !== undefined && !taken.has(other)) demo.drafts[other.name] = draft;
  }
  if (taken !== all) demo.tune(together.lists);
  if (note) demo.notices.say("gates", note, undo);
  return taken;
}

/** Says how the text was read, where that was a choice. The other choice is a press away. */
function explain(demo: Demo, list: ListParam, pasted: Pasted): void {
  const { axes: [used, other] = [], unused = [] } = pasted;
  const words = [
    ...(used && other ? [`read with ${used.how}`] : []),
    ...(unused.length
      ? [
          `read without ${unused.slice(0, 6).map(quote).join(", ")}${unused.length > 6 ? " and more" : ""}`,
        ]
      : []),
  ];
  if (!words.length) return;
  const remedy = used &&
    other && {
      label: `Use ${other.height} as the height`,
      act: () => take(demo, list, { ...pasted, value: other.points, axes: [other] }),
    };
  demo.notices.say(list.name, `${list.label}: ${words.join("; ")}.`, remedy);
}

function take(demo: Demo, list: ListParam, pasted: Pasted): void {
  if (pasted.value === undefined) demo.notices.say(list.name, `${list.label}: ${pasted.problem}.`);
  else
    for (const taken of new Map([...tune(demo, list, pasted), [list, pasted]]))
      explain(demo, ...taken);
  demo.emit("settings");
}

export function takePaste(demo: Demo, list: ListParam, text: string): void {
  // The reader may have moved on while this script was on its way.
  const wanted = demo.drafts[list.name] === text && demo.sheet.params.includes(list);
  if (wanted) take(demo, list, read(demo, list, text));
}
