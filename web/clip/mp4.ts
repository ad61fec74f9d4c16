// H.264 frames as an MP4 file (ISO/IEC 14496-12 and -15), with its index first so that it streams.

import { type Bytes, big, join, type Piece, type Video } from "./bytes.ts";

/** 1 in 16.16 fixed point. */
const ONE = 0x10000;
const IDENTITY = big(4, ONE, 0, 0, 0, ONE, 0, 0, 0, 0x40000000);
const UNKNOWN_LANGUAGE = 0x55c4;

const zeros = (count: number): number[] => new Array(count).fill(0);

function box(type: string, ...pieces: Piece[]): Bytes {
  const body = join(pieces);
  return join([big(4, 8 + body.length), type, body]);
}

/** A box that begins with a version, which is 0, and flags. */
function full(type: string, flags: number, ...pieces: Piece[]): Bytes {
  return box(type, big(4, flags), ...pieces);
}

/** All frames are one chunk, which begins at `start` in the file. */
function sampleTable({ width, height, frames, description }: Video, start: number): Bytes {
  const keys = frames.flatMap(({ key }, i) => (key ? [i + 1] : []));
  const entry = box(
    "avc1",
    [...zeros(6), ...big(2, 1), ...zeros(16), ...big(2, width, height)],
    [...big(4, 72 * ONE, 72 * ONE, 0), ...big(2, 1), ...zeros(32), ...big(2, 24, 0xffff)],
    box("avcC", description ?? []),
  );
  return box(
    "stbl",
    full("stsd", 0, big(4, 1), entry),
    full("stts", 0, big(4, 1, frames.length, 1000)),
    full("stss", 0, big(4, keys.length, ...keys)),
    full("stsc", 0, big(4, 1, 1, frames.length, 1)),
    full("stsz", 0, big(4, 0, frames.length, ...frames.map(({ data }) => data.length))),
    full("stco", 0, big(4, 1, start)),
  );
}

function index(video: Video, start: number): Bytes {
  const { width, height, rate, frames } = video;
  const [scale, duration] = [1000 * rate, 1000 * frames.length];
  const times = big(4, 0, 0, scale, duration);
  const media = box(
    "mdia",
    full("mdhd", 0, times, big(2, UNKNOWN_LANGUAGE, 0)),
    full("hdlr", 0, zeros(4), "vide", zeros(13)),
    box(
      "minf",
      full("vmhd", 1, zeros(8)),
      box("dinf", full("dref", 0, big(4, 1), full("url ", 1))),
      sampleTable(video, start),
    ),
  );
  const size = big(4, width * ONE, height * ONE);
  return box(
    "moov",
    full("mvhd", 0, times, big(4, ONE), big(2, 0x100), zeros(10), IDENTITY, zeros(24), big(4, 2)),
    box("trak", full("tkhd", 3, big(4, 0, 0, 1, 0, duration), zeros(16), IDENTITY, size), media),
  );
}

export function writeMp4(video: Video): Blob {
  const brands = box("ftyp", "isom", big(4, 0x200), "isomiso2avc1mp41");
  const start = brands.length + index(video, 0).length + 8;
  const frames = box("mdat", ...video.frames.map(({ data }) => data));
  return new Blob([brands, index(video, start), frames], { type: "video/mp4" });
}
