// The best time for each course, kept in the browser where it allows that. docs/river.md gives the
// stored form.

const KEY = "leeway.best-times";
const VERSION = 1;

interface Stored {
  version: number;
  seconds: Record<string, unknown>;
}

/** Stands in for storage that is refused, or that a later release has written. */
const thisVisit: Record<string, number> = {};

function load(): Partial<Stored> {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

export function bestTime(course: string): number | undefined {
  const { version, seconds } = load();
  const times = [thisVisit[course], version === VERSION && seconds?.[course]].filter(
    (time): time is number => typeof time === "number" && time > 0,
  );
  return times.length ? Math.min(...times) : undefined;
}

/** Returns whether it is a new best. */
export function recordTime(course: string, time: number): boolean {
  if (time >= (bestTime(course) ?? Number.POSITIVE_INFINITY)) return false;
  thisVisit[course] = time;
  const { version = VERSION, seconds } = load();
  const stored: Stored = { version, seconds: { ...seconds, [course]: time } };
  try {
    if (version === VERSION) localStorage.setItem(KEY, JSON.stringify(stored));
  } catch {
    // It is kept for this visit.
  }
  return true;
}
