// What each of the editor's tools does to a course's points.
//
// Two points in a row at one place are a waterfall: its lip and its foot. The tools treat such a
// stack as one thing, so that no edit leaves a point that is hidden or does nothing.

export type Point = [x: number, y: number, z: number, width: number];

/** The points after an edit and the one to choose; or why the edit cannot be made. */
export type Edit = { points: Point[]; chosen: number } | string;

const FALL_HEIGHT = 3;
/** How far a point that is added at the end lies beyond the last, in m. */
const REACH = 20;

export const apart = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
const tenth = (value: number): number => Math.round(10 * value) / 10;
const at = (points: Point[], index: number): Point => points[index] as Point;
const raised = (points: Point[], by: number): Point[] =>
  points.map(([x, y, z, width]) => [x, y, z + by, width]);

/** The first and the last of the points that lie at this one's place. */
export function stackAt(points: Point[], index: number): [first: number, last: number] {
  const here = (i: number): boolean => i in points && !apart(at(points, i), at(points, index));
  let [first, last] = [index, index];
  while (here(first - 1)) first--;
  while (here(last + 1)) last++;
  return [first, last];
}

export function move(points: Point[], chosen: number, x: number, y: number): Edit {
  const [first, last] = stackAt(points, chosen);
  const to: Point = [tenth(x), tenth(y), 0, 0];
  if ([points[first - 1], points[last + 1]].some((next) => next && apart(next, to) < 1))
    return "A point must lie apart from its neighbours.";
  const moved = points.map(
    (p, i): Point => (i >= first && i <= last ? [to[0], to[1], p[2], p[3]] : p),
  );
  return { points: moved, chosen };
}

export function setHeight(points: Point[], chosen: number, z: number): Edit {
  const [first, last] = stackAt(points, chosen);
  const edited = points.with(chosen, at(points, chosen).with(2, z) as Point);
  if (first < last && at(edited, last)[2] >= at(edited, first)[2])
    return "The foot of a fall must lie below its lip. Remove takes the fall away.";
  return { points: edited, chosen };
}

export function setWidth(points: Point[], chosen: number, width: number): Edit {
  const [first, last] = stackAt(points, chosen);
  const edited = points.map((p, i) => (i >= first && i <= last ? (p.with(3, width) as Point) : p));
  return { points: edited, chosen };
}

function between(from: Point, to: Point, share: number): Point {
  return from.map((value, i) => value + share * ((to[i] ?? 0) - value)) as Point;
}

/** Straight on from a point, and as high and as wide. */
function beyond(points: Point[], index: number): Point {
  const [before, from] = [at(points, stackAt(points, index)[0] - 1), at(points, index)];
  const [x, y] = between(from, before, -REACH / apart(before, from));
  return [x, y, from[2], from[3]];
}

function insert(points: Point[], index: number, point: number[]): Edit {
  return { points: points.toSpliced(index, 0, point.map(tenth) as Point), chosen: index };
}

/**
 * Where it lengthens the course least: between two points, or at an end. A `share` below 1 draws
 * it that much of the way from where it would make no bend.
 */
export function addAt(points: Point[], x: number, y: number, share: number): Edit {
  const place: Point = [x, y, 0, 0];
  const detours = [...points, place].map((_, i) => {
    const [a, b] = [points[i - 1], points[i]];
    if (!a || !b) return apart((a ?? b) as Point, place);
    return apart(a, b) ? apart(a, place) + apart(place, b) - apart(a, b) : Number.POSITIVE_INFINITY;
  });
  const index = detours.indexOf(Math.min(...detours));
  const [a, b] = [points[index - 1], points[index]];
  const end = a ? beyond(points, index - 1) : beyond(points.toReversed(), points.length - 1);
  const straight = a && b ? between(a, b, 0.5) : end;
  return insert(points, index, between(straight, [x, y, straight[2], straight[3]], share));
}

/** Halfway to the next place, or straight on from the last. */
export function addAfter(points: Point[], chosen: number): Edit {
  const [, last] = stackAt(points, chosen);
  const from = at(points, last);
  const next = points[last + 1];
  if (next && apart(from, next) < 2) return "There is no room for a point before the next one.";
  return insert(points, last + 1, next ? between(from, next, 0.5) : beyond(points, last));
}

/** Drops all that follows the point. A fall that is there already gets higher. */
export function addFall(points: Point[], chosen: number): Edit {
  const [first, last] = stackAt(points, chosen);
  if (first === 0 || last === points.length - 1)
    return "A fall needs river above and below it: choose a point between the start and the finish.";
  const below = raised(points.slice(last), -FALL_HEIGHT);
  return { points: [...points.slice(0, first + 1), ...below], chosen: first + 1 };
}

/** Takes away a fall, and raises what follows it back up; or else the point itself. */
export function remove(points: Point[], chosen: number): Edit {
  const [first, last] = stackAt(points, chosen);
  if (first < last) {
    const below = raised(points.slice(last + 1), at(points, first)[2] - at(points, last)[2]);
    return { points: [...points.slice(0, first + 1), ...below], chosen: first };
  }
  const left = points.toSpliced(chosen, 1);
  if (left.length < 2) return "A course needs at least two points.";
  // A fall that has become an end would lie on the start or the finish line.
  const [start, finish] = [stackAt(left, 0)[1], stackAt(left, left.length - 1)[0]];
  return { points: left.slice(start, finish + 1), chosen: chosen - start };
}
