// What the editor's tools do to a whole plan, for each kind of thing that they can work on.

import type { Demo } from "../../core/demo.ts";
import { clamp } from "../../core/sheet.ts";
import * as edits from "./edits.ts";
import type { Line, Place } from "./line.ts";
import {
  type Chart,
  faultOf,
  inOrder,
  type Kind,
  lineThrough,
  type Mark,
  type Plan,
} from "./plan.ts";

/** The plan after an edit, the item to choose and what to tell the reader; or why it cannot be made. */
export type Change = { plan: Plan; chosen: number; note?: string } | string;

/** Each works on the chosen item of one chart. */
export interface Tools {
  /** Where the item is, if there is one. */
  place: Place | undefined;
  size: number | undefined;
  move(to: Place): Change;
  resize(size: number): Change;
  addAt(place: Place): Change;
  add(): Change;
  remove(): Change;
}

const NEW_SIZE = { gates: 4, rocks: 1 };
/** How far below the chosen gate or rock "Add" puts the next, in m. */
const NEW_GAP = 20;
/** How far along the river "Add" keeps a gate from a rock's edge, or one rock from another, in m. */
const CLEAR = 5;
const MARKS = ["gates", "rocks"] as const;

const sound = (demo: Demo, change: Change): boolean =>
  typeof change !== "string" && !faultOf(demo, change.plan);

/** The mark at a place; or at the bank, for a place on land. */
function markAt(line: Line, place: Place, size: number, near?: number): Mark | undefined {
  const found = line.locate(place, near);
  return found && [found[0], clamp(found[1], -1, 1), size];
}

/** A change of points, after which gates and rocks lie where they lay, as far as they can. */
export function reshape(demo: Demo, { plan, line }: Chart, edit: edits.Edit): Change {
  if (typeof edit === "string") return edit;
  const { points, chosen } = edit;
  const next: Plan = { points, gates: [], rocks: [] };
  const bare = !plan.gates.length && !plan.rocks.length;
  if (bare || !demo.engine || faultOf(demo, next)) return { plan: next, chosen };

  const now = lineThrough(demo, demo.engine, points);
  const lost: string[] = [];
  for (const kind of MARKS) {
    for (const [i, [distance, side, size]] of plan[kind].entries()) {
      const mark = markAt(now, line.spot(distance, side), size, distance);
      const marks = mark && inOrder([...next[kind], mark]);
      if (marks && !faultOf(demo, { ...next, [kind]: marks })) next[kind] = marks;
      else lost.push(`${kind.slice(0, -1)} ${i + 1}`);
    }
  }
  const note = lost.length
    ? `That leaves no place for ${lost.join(", ")}. Undo takes it back.`
    : "";
  return { plan: next, chosen, note };
}

/** A change of heights or widths, which leaves the line where it is. */
export function regrade({ plan }: Chart, edit: edits.Edit): Change {
  if (typeof edit === "string") return edit;
  return { plan: { ...plan, points: edit.points }, chosen: edit.chosen };
}

function pointTools(demo: Demo, chart: Chart, chosen: number): Tools {
  const { points } = chart.plan;
  const [x, y, , width] = points[chosen] as edits.Point;
  const bends = (edit: edits.Edit): boolean =>
    typeof edit !== "string" && !faultOf(demo, { points: edit.points, gates: [], rocks: [] });
  return {
    place: [x, y],
    size: width,
    move: (to) => reshape(demo, chart, edits.move(points, chosen, ...to)),
    resize: (size) => regrade(chart, edits.setWidth(points, chosen, size)),
    addAt(place): Change {
      // As near to the place as the river can bend.
      const tries = Array.from({ length: 20 }, (_, i) => edits.addAt(points, ...place, 1 - i / 20));
      const none = "The river has no room to bend there. Move its points further apart.";
      return reshape(demo, chart, tries.find(bends) ?? none);
    },
    add: () => reshape(demo, chart, edits.addAfter(points, chosen)),
    remove: () => reshape(demo, chart, edits.remove(points, chosen)),
  };
}

function markTools(demo: Demo, chart: Chart, kind: "gates" | "rocks", chosen: number): Tools {
  const { plan, laid, line } = chart;
  const name = kind.slice(0, -1);
  const [mark, shown] = [plan[kind][chosen], laid[kind][chosen]];
  const others = plan[kind].toSpliced(chosen, 1);
  const none = `There is no ${name} yet. Tap the river, or press Add.`;

  function put(among: Mark[], placed: Mark | undefined): Change {
    if (!placed) return `A ${name} must lie between the start and the finish.`;
    const marks = inOrder([...among, placed]);
    return { plan: { ...plan, [kind]: marks }, chosen: marks.indexOf(placed) };
  }

  const clearOf = (other: "gates" | "rocks", distance: number): boolean =>
    plan[other].every(
      ([at, , size]) =>
        Math.abs(at - distance) >= CLEAR + (other === "rocks" ? size : NEW_SIZE.rocks),
    );

  /** On the other side, further down; or else at the next place that has room. */
  function add(): Change {
    const [from = 0, side = -1] = mark ?? [];
    const tryAt = (distance: number): Change =>
      put(plan[kind], [distance, side < 0 ? 0.3 : -0.3, NEW_SIZE[kind]]);
    const open = Array.from(
      { length: 50 },
      (_, i) => (from + NEW_GAP + (i * line.length) / 50) % line.length,
    ).filter((distance) => clearOf(kind === "gates" ? "rocks" : "gates", distance));
    // On a crowded river it may lie close to its own kind, but never to the other.
    const tries = [...open.filter((distance) => clearOf(kind, distance)), ...open].map(tryAt);
    const full = `There is no clear water for a ${name}. Tap the river where you want it.`;
    return tries.find((change) => sound(demo, change)) ?? tries[0] ?? full;
  }

  return {
    place: shown && line.spot(shown[0], shown[1]),
    size: mark?.[2],
    move: (to) => (mark ? put(others, markAt(line, to, mark[2], mark[0])) : none),
    resize: (size) => (mark ? put(others, [mark[0], mark[1], size]) : none),
    addAt(place): Change {
      const [, side = 0] = line.locate(place) ?? [];
      if (Math.abs(side) > 2) return `Tap the river to put a ${name} in it.`;
      return put(plan[kind], markAt(line, place, NEW_SIZE[kind]));
    },
    add,
    remove: () => (mark ? { plan: { ...plan, [kind]: others }, chosen } : none),
  };
}

export function toolsFor(demo: Demo, chart: Chart, kind: Kind, chosen: number): Tools {
  return kind === "points" ? pointTools(demo, chart, chosen) : markTools(demo, chart, kind, chosen);
}
