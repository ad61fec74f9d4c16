// The words that the page lays over a scene, set again on a saved picture or a frame of a clip.

import type { Demo } from "../core/demo.ts";
import type { Exports } from "../core/engine.ts";
import type { Settings } from "../core/link.ts";
import { Layout } from "../scenes/harbour/labels.ts";
import { color, flow, type Pen, setType, wrap } from "./typeset.ts";

/** In points, as are all lengths here. */
export const EDGE = 8;
/** Where a label goes that has to keep clear of a line along the top. */
export const SECOND_ROW = 38;
const SIZE = 13;
const LEADING = 1.3;
const GAP = 7;

export interface Words {
  text: string;
  ink?: string;
  bold?: boolean;
  size?: number;
}

/** Something small that stands among words, such as a gauge. Its origin is the middle of its left. */
export interface Drawing {
  width: number;
  draw(pen: Pen): void;
}

/** Anything false is left out, and so is a row or a label that has nothing else. */
type Maybe<T> = T | false | 0 | "" | undefined;

export interface Label {
  /** Each is a row of pieces, or words that are broken into as many rows as they need. */
  rows: Maybe<Words | Maybe<Words | Drawing>[]>[];
  at: [x: number, y: number];
  /** The point of the label that goes there, in shares of its size. The default is its top left. */
  by?: [x: number, y: number];
  /** The default is the colour of the legend. */
  ground?: string;
  /** For a word that has to fit on something that the scene draws. */
  tight?: boolean;
}

/** What is pictured. Its engine is the page's own for a picture, and another for a clip. */
export interface Subject {
  demo: Demo;
  engine: Exports;
  settings: Settings;
  width: number;
  height: number;
}

/** Returns what gives the labels of each frame, once that frame has been drawn. */
export type Labeller = (subject: Subject) => () => Maybe<Label>[];

function typeOf(pen: Pen, { size = SIZE, bold, ink }: Words): (text: string) => number {
  const measure = setType(pen, size, bold ? 600 : 400, "on-night");
  if (ink) pen.fillStyle = ink;
  return measure;
}

function drawingOf(pen: Pen, words: Words): Drawing & { height: number } {
  const { text, size = SIZE } = words;
  return {
    // All digits count as wide as a 0, so that a running clock does not shake its label.
    width: typeOf(pen, words)(text.replace(/\d/g, "0")),
    height: size * LEADING,
    draw(): void {
      typeOf(pen, words);
      pen.fillText(text, 0, 0.35 * size);
    },
  };
}

function paintLabel(pen: Pen, label: Label, scene: Subject, layout: Layout): void {
  const lines = label.rows.flatMap((row): Maybe<Words | Drawing>[][] => {
    if (Array.isArray(row)) return [row];
    if (!row) return [];
    typeOf(pen, row);
    return wrap(pen, row.text, 0.7 * scene.width).map((text) => [{ ...row, text }]);
  });
  const rows = lines.flatMap((line) => {
    const pieces = line.flatMap((piece) => {
      if (piece && "draw" in piece) return { ...piece, height: SIZE * LEADING };
      return piece && piece.text !== "" ? drawingOf(pen, piece) : [];
    });
    const height = Math.max(...pieces.map((piece) => piece.height));
    return flow(pieces, Number.POSITIVE_INFINITY, GAP).map((row) => ({ ...row, height }));
  });
  if (!rows.length) return;

  const [padX, padY] = label.tight ? [2, 3] : [10, rows.length > 2 ? 8 : 3];
  const width = Math.max(...rows.map((row) => row.width)) + 2 * padX;
  const height = rows.reduce((sum, row) => sum + row.height, 2 * padY);
  const [[x, y], [byX, byY] = [0, 0]] = [label.at, label.by];
  let { left, top } = layout.fit(x - byX * width, y - byY * height, width, height);
  pen.fillStyle = label.ground ?? color("night");
  pen.beginPath();
  pen.roundRect(left, top, width, height, 10);
  pen.fill();
  top += padY;
  for (const row of rows) {
    for (const piece of row.items) {
      pen.save();
      pen.translate(left + (width - row.width) / 2 + piece.x, top + row.height / 2);
      piece.draw(pen);
      pen.restore();
    }
    top += row.height;
  }
}

/** Each label stays whole within the scene, and keeps clear of those before it. */
export function paintLabels(pen: Pen, labels: Maybe<Label>[], scene: Subject): void {
  const layout = new Layout({ left: 4, top: 4, right: scene.width - 4, bottom: scene.height - 4 });
  for (const label of labels) if (label) paintLabel(pen, label, scene, layout);
}

/** A round-ended bar, filled between two shares of its length. */
export function gauge(width: number, from: number, to: number, ink: string): Drawing {
  function draw(pen: Pen): void {
    pen.save();
    pen.beginPath();
    pen.roundRect(0, -4, width, 8, 4);
    pen.clip();
    pen.fillStyle = "#3d5868";
    pen.fillRect(0, -4, width, 8);
    pen.fillStyle = ink;
    pen.fillRect(from * width, -4, (to - from) * width, 8);
    pen.restore();
  }
  return { width, draw };
}
