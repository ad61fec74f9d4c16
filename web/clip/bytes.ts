// What the two containers share: encoded frames, and the bytes that go round them.

export type Bytes = Uint8Array<ArrayBuffer>;
/** Bytes, lists of byte values, or ASCII. */
export type Piece = Bytes | number[] | string;

export interface Video {
  width: number;
  height: number;
  /** Frames a second. */
  rate: number;
  /** In the order in which they are shown. */
  frames: { data: Bytes; key: boolean }[];
  /** What the codec's decoder needs first, if anything. */
  description?: Bytes;
}

export function join(pieces: Piece[]): Bytes {
  const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(typeof piece === "string" ? new TextEncoder().encode(piece) : piece, at);
    at += piece.length;
  }
  return whole;
}

/** Whole numbers of so many bytes each, the highest byte first. */
export function big(size: number, ...values: number[]): number[] {
  return values.flatMap((value) =>
    Array.from({ length: size }, (_, i) => Math.floor(value / 256 ** (size - 1 - i)) % 256),
  );
}
