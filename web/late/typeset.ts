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
  pen.font = `${weight} ${size}px ${color("font") || "system-ui"}, sans-serif`;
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

/** Breaks text into the lines that the browser would make of it, in the pen's present type. */
export function wrap(pen: Pen, text: string, room: number): string[] {
  const block = document.createElement("div");
  block.style.cssText = `all: initial; position: fixed; visibility: hidden; width: ${room}px;
    font: ${pen.font}; line-height: 100px; overflow-wrap: anywhere; text-size-adjust: none`;
  const words = block.appendChild(new Text(text));
  document.body.append(block);
  const range = new Range();
  const lines: string[] = [];
  let foot = -Infinity;
  for (const { 0: letter, index } of text.matchAll(/\S\s*/gu)) {
    range.setStart(words, index);
    range.setEnd(words, index + letter.trimEnd().length);
    const box = range.getBoundingClientRect();
    if (box.height && box.top > foot) {
      lines.push(letter);
      foot = box.bottom;
    } else lines.push((lines.pop() ?? "") + letter);
  }
  block.remove();
  return lines.map((line) => line.trimEnd());
}
