// What a 2D canvas lacks for setting words: type, rows, line breaks and the legend's marks.

export type Pen = CanvasRenderingContext2D;

interface Row<T> {
  items: (T & { x: number })[];
  width: number;
}

/** The marks of web/style/stage.css, 9 high. */
const MARKS: Record<string, string> = {
  boat: "M0 1.8L5.4 0L11.7 .7L18 4.5L11.7 8.3L5.4 9L0 7.2z",
  arrow: "M0 3.4H10V0L18 4.5L10 9V5.6H0z",
  line: "M0 3.75h4v1.5h-4zM7 3.75h4v1.5h-4zM14 3.75h4v1.5h-4z",
  disc: "M0 4.5a4.5 4.5 0 0 0 9 0a4.5 4.5 0 0 0-9 0",
  box: "M0 0h9v9H0z",
  dots: "M1.5 3h3v3h-3zM7.5 3h3v3h-3zM13.5 3h3v3h-3z",
};

/** A line may break before any letter of these scripts, which have no spaces. */
const WORD_START = /(?<= )|(?<![\p{Ps}\p{Pi}])(?=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])/u;
const LETTER = /\P{M}\p{M}*/gu;

/** The page's own colour of that name, in its present theme. */
export function color(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

/** Returns what measures text in that type. */
export function setType(
  pen: Pen,
  size: number,
  weight = 400,
  ink = "ink",
): (text: string) => number {
  pen.font = `${weight} ${size}px system-ui, sans-serif`;
  pen.fillStyle = color(ink);
  return (text) => pen.measureText(text).width;
}

export function fillMark(pen: Pen, shape: string, left: number, top: number): void {
  pen.save();
  pen.translate(left, top);
  pen.fill(new Path2D(MARKS[shape]));
  pen.restore();
}

/** Puts items side by side, and starts another row where the next would not fit. */
export function flow<T extends { width: number }>(items: T[], room: number, gap: number): Row<T>[] {
  const rows: Row<T>[] = [];
  for (const item of items) {
    const row = rows.at(-1);
    if (row && row.width + gap + item.width <= room) {
      row.items.push({ ...item, x: row.width + gap });
      row.width += gap + item.width;
    } else {
      rows.push({ items: [{ ...item, x: 0 }], width: item.width });
    }
  }
  return rows;
}

/** Breaks text between words, or within one that is longer than a line. */
export function wrap(text: string, room: number, measure: (text: string) => number): string[] {
  const fits = (line: string): boolean => measure(line.trimEnd()) <= room;
  const words = text.split(WORD_START).filter((word) => word);
  const lines: string[] = [];
  for (const piece of words.flatMap((word) => (fits(word) ? word : (word.match(LETTER) ?? [])))) {
    if (lines.length && fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trimEnd());
}
