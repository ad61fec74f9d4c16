// Tells an edit of a course from another course, when all that is known is the points of both.

/** How many members of `a` have a partner of their own in `b`. */
function shared(a: string[], b: string[]): number {
  const free = [...b];
  return a.filter((one) => free.includes(one) && free.splice(free.indexOf(one), 1)).length;
}

/** Where each point lies on the map. A new height, as a fall gives all that follow, leaves it there. */
const placesOf = (points: string): string[] =>
  points ? points.split(";").map((point) => `${point.split(",", 2)}`) : [];

/**
 * Whether `after` keeps more than half the places of the longer list, or all of them and goes on.
 * Both are in the link's form. Courses often share a start, so of two or three points only one number
 * may change. In doubt it is another course, which loses nothing.
 */
export function isEditOf(before: string, after: string): boolean {
  const [a, b] = [placesOf(before), placesOf(after)];
  const [kept, longer] = [shared(a, b), Math.max(a.length, b.length)];
  if (kept >= 2 && (kept === a.length || kept > longer / 2)) return true;
  const [numbers, others] = [before, after].map((points) => points.split(/[,;]/));
  return a.length === b.length && numbers?.filter((n, i) => n !== others?.[i]).length === 1;
}
