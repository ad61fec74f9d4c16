// A course's centre line and its banks, as the engine has laid them.

export type Place = [x: number, y: number];
type Station = [x: number, y: number, width: number];

/** Of two reaches that pass a place, the one meant is nearer along the course. This weighs that. */
const WEIGHT_ALONG = 0.05;

export class Line {
  readonly length: number;
  readonly #stations: Station[];
  readonly #step: number;

  /** From RIVER_REPORT_LINE. */
  constructor([length = 0, ...flat]: number[]) {
    this.length = length;
    this.#stations = flat.flatMap((_, i) => (i % 3 ? [] : [flat.slice(i, i + 3) as Station]));
    this.#step = length / (this.#stations.length - 1);
  }

  /** Beyond its ends the line goes straight on. */
  #at(distance: number): Station {
    const i = Math.max(0, Math.min(Math.floor(distance / this.#step), this.#stations.length - 2));
    const [a, b] = this.#stations.slice(i, i + 2) as [Station, Station];
    return a.map((from, j) => from + ((b[j] ?? 0) - from) * (distance / this.#step - i)) as Station;
  }

  #direction(distance: number): Place {
    const [a, b] = [this.#at(distance - this.#step), this.#at(distance + this.#step)];
    const apart = Math.hypot(b[0] - a[0], b[1] - a[1]);
    return [(b[0] - a[0]) / apart, (b[1] - a[1]) / apart];
  }

  /** The place at a side from -1 to 1, and so many metres to the left of that. */
  spot(distance: number, side: number, beside = 0): Place {
    const [[x, y, width], [dx, dy]] = [this.#at(distance), this.#direction(distance)];
    const left = (side * width) / 2 + beside;
    return [x - dy * left, y + dx * left];
  }

  /** From the start to the finish. */
  bank(side: number): Place[] {
    return this.#stations.map((_, i) => this.spot(i * this.#step, side));
  }

  /** Where a place is abreast of, if of anywhere. Its side is beyond 1 on land. */
  locate([x, y]: Place, near?: number): [distance: number, side: number] | undefined {
    const offset = (distance: number): [ahead: number, left: number] => {
      const [[cx, cy], [dx, dy]] = [this.#at(distance), this.#direction(distance)];
      return [(x - cx) * dx + (y - cy) * dy, (y - cy) * dx - (x - cx) * dy];
    };
    let found: [number, number] | undefined;
    let least = Number.POSITIVE_INFINITY;
    let [before] = offset(0);
    for (let i = 1; i < this.#stations.length; i++) {
      const [ahead] = offset(i * this.#step);
      if (before >= 0 && ahead < 0) {
        const distance = (i + ahead / (before - ahead)) * this.#step;
        const [, left] = offset(distance);
        const cost = Math.abs(left) + WEIGHT_ALONG * Math.abs(distance - (near ?? distance));
        if (cost < least) [least, found] = [cost, [distance, (2 * left) / this.#at(distance)[2]]];
      }
      before = ahead;
    }
    return found;
  }
}
