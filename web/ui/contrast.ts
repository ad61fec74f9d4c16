// Colours that can be read on a given background.

export type Rgb = number[];

const BLACK = [0, 0, 0];
export const WHITE = [255, 255, 255];

/** What shows when these colours, in any of CSS's forms, are painted one over another. */
export function painted(...colors: string[]): Rgb {
  const pen = document.createElement("canvas").getContext("2d", {
    willReadFrequently: true,
  }) as CanvasRenderingContext2D;
  for (const color of colors) {
    pen.fillStyle = color;
    pen.fillRect(0, 0, 1, 1);
  }
  return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

/** As WCAG defines it. */
export function contrast(...pair: [Rgb, Rgb]): number {
  const [a = 0, b = 0] = pair.map((color) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, i) => {
      const level = (color[i] ?? 0) / 255;
      return sum + weight * (level < 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4);
    }, 0.05),
  );
  return Math.max(a / b, b / a);
}

export const inkOn = (ground: Rgb): Rgb =>
  contrast(ground, BLACK) > contrast(ground, WHITE) ? BLACK : WHITE;

/** The colour, taken towards black or white only as far as this contrast needs. */
export function standingOut(color: Rgb, ground: Rgb, least: number): Rgb {
  const ink = inkOn(ground);
  for (let share = 0; share < 1; share += 0.02) {
    const mixed = color.map((level, i) => Math.round(level + share * ((ink[i] ?? 0) - level)));
    if (contrast(mixed, ground) >= least) return mixed;
  }
  return ink;
}
