// VP8 or VP9 frames as a WebM file (Matroska, RFC 9559), with its duration and an index to seek by.

import { type Bytes, big, join, type Piece, type Video } from "./bytes.ts";

const ID = {
  ebml: 0x1a45dfa3,
  docType: 0x4282,
  docTypeVersion: 0x4287,
  docTypeReadVersion: 0x4285,
  segment: 0x18538067,
  info: 0x1549a966,
  timestampScale: 0x2ad7b1,
  duration: 0x4489,
  muxingApp: 0x4d80,
  writingApp: 0x5741,
  tracks: 0x1654ae6b,
  trackEntry: 0xae,
  trackNumber: 0xd7,
  trackUid: 0x73c5,
  trackType: 0x83,
  codecId: 0x86,
  defaultDuration: 0x23e383,
  video: 0xe0,
  pixelWidth: 0xb0,
  pixelHeight: 0xba,
  cues: 0x1c53bb6b,
  cuePoint: 0xbb,
  cueTime: 0xb3,
  cueTrackPositions: 0xb7,
  cueTrack: 0xf7,
  cueClusterPosition: 0xf1,
  cluster: 0x1f43b675,
  timestamp: 0xe7,
  simpleBlock: 0xa3,
};

/** Sizes and numbers have a fixed width, so the index is as long whatever it points at. */
function element(name: keyof typeof ID, ...pieces: (Piece | number)[]): Bytes {
  const body = join(pieces.map((piece) => (typeof piece === "number" ? big(4, piece) : piece)));
  return join([big(4, ID[name]).filter((byte) => byte), [0x08], big(4, body.length), body]);
}

function float(value: number): Bytes {
  const view = new DataView(new ArrayBuffer(8));
  view.setFloat64(0, value);
  return new Uint8Array(view.buffer);
}

function header({ width, height, rate, frames }: Video, codec: string): Bytes {
  const info = element(
    "info",
    element("timestampScale", 1e6), // ns, so times are in ms
    element("duration", float((1000 * frames.length) / rate)),
    element("muxingApp", "Leeway"),
    element("writingApp", "Leeway"),
  );
  const track = element(
    "trackEntry",
    element("trackNumber", 1),
    element("trackUid", 1),
    element("trackType", 1),
    element("codecId", codec),
    element("defaultDuration", 1e9 / rate),
    element("video", element("pixelWidth", width), element("pixelHeight", height)),
  );
  return join([info, element("tracks", track)]);
}

/** One for each key frame, with the frames that follow it. */
function clustersOf({ rate, frames }: Video): { time: number; bytes: Bytes }[] {
  const groups: { time: number; blocks: Bytes[] }[] = [];
  for (const [i, { data, key }] of frames.entries()) {
    const time = Math.round((1000 * i) / rate);
    if (key) groups.push({ time, blocks: [] });
    const group = groups.at(-1);
    const head = [0x81, ...big(2, time - (group?.time ?? 0)), key ? 0x80 : 0];
    group?.blocks.push(element("simpleBlock", head, data));
  }
  return groups.map(({ time, blocks }) => ({
    time,
    bytes: element("cluster", element("timestamp", time), ...blocks),
  }));
}

export function writeWebm(video: Video, codec: "V_VP8" | "V_VP9"): Blob {
  const head = header(video, codec);
  const clusters = clustersOf(video);
  function cues(start: number): Bytes {
    let at = start;
    const points = clusters.map(({ time, bytes }) => {
      const place = [element("cueTrack", 1), element("cueClusterPosition", at)];
      at += bytes.length;
      return element("cuePoint", element("cueTime", time), element("cueTrackPositions", ...place));
    });
    return element("cues", ...points);
  }
  const versions = [element("docTypeVersion", 2), element("docTypeReadVersion", 2)];
  const body = [head, cues(head.length + cues(0).length), ...clusters.map(({ bytes }) => bytes)];
  return new Blob(
    [element("ebml", element("docType", "webm"), ...versions), element("segment", ...body)],
    { type: "video/webm" },
  );
}
