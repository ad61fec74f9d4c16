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
 * Whether `after` keeps at least half the points of the shorter of the two lists, which are in the
 * link's form. Most courses start at 0,0, so a single shared point counts only between two courses
 * of two points each.
 */
export function isEditOf(before: string, after: string): boolean {
  const [a, b] = [placesOf(before), placesOf(after)];
  const least = a.length === 2 && b.length === 2 ? 1 : 2;
  return shared(a, b) >= Math.max(least, Math.min(a.length, b.length) / 2);
}
