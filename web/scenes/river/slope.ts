// How far a course's points rise and fall.

/** The rows of a list in the link's form. */
export const rowsOf = (list: unknown): number[][] =>
  list ? `${list}`.split(";").map((row) => row.split(",").map(Number)) : [];

/** In m: all that it climbs, all that it drops, and its length on the map. */
export function slopeOf(points: number[][]): { rise: number; fall: number; length: number } {
  let [rise, fall, length] = [0, 0, 0];
  for (const [i, point] of points.slice(1).entries()) {
    const [x = 0, y = 0, z = 0] = point.map((value, j) => value - (points[i]?.[j] ?? 0));
    rise += Math.max(z, 0);
    fall -= Math.min(z, 0);
    length += Math.hypot(x, y);
  }
  return { rise, fall, length };
}

/** Whether it climbs, or drops by more than any built-in course does for its length. */
export function isOdd(points: number[][]): boolean {
  const { rise, fall, length } = slopeOf(points);
  return rise > 1 || fall > 0.15 * length;
}
