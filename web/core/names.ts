// Finds the name that a mistaken one was probably meant to be.

/** How many letters must be added, dropped, changed or swapped to turn one word into the other. */
function distance(a: string, b: string): number {
  const rows: number[][] = [];
  const at = (i: number, j: number): number =>
    i < 0 || j < 0 ? Math.max(i, j) + 1 : (rows[i]?.[j] ?? 0);
  for (let i = 0; i < a.length; i++) {
    const row: number[] = [];
    rows.push(row);
    for (let j = 0; j < b.length; j++) {
      const swapped = i > 0 && j > 0 && a[i] === b[j - 1] && a[i - 1] === b[j];
      const changed = at(i - 1, j - 1) + Number(a[i] !== b[j]);
      row.push(
        Math.min(
          changed,
          swapped ? at(i - 2, j - 2) + 1 : changed,
          at(i - 1, j) + 1,
          at(i, j - 1) + 1,
        ),
      );
    }
  }
  return at(a.length - 1, b.length - 1);
}

/** A name with a label is also found by the label's first word, as `k` is by "keel". */
export interface Known {
  name: string;
  label?: string;
}

/** The nearest of the known names, and how many letters away it is. */
export function nearest(wrong: string, known: readonly Known[]): { name: string; away: number } {
  const word = wrong.slice(0, 40).toLowerCase().replaceAll("-", "_");
  let best = { name: "", away: Number.POSITIVE_INFINITY };
  for (const { name, label = name } of known) {
    const spoken = label.toLowerCase().split(" ")[0] ?? "";
    const away = Math.min(distance(word, name), distance(word, spoken) + 0.5);
    if (away < best.away) best = { name, away };
  }
  return best;
}
