// Pictures to a video file, by the browser's own encoder.

import type { Video } from "./bytes.ts";
import { writeMp4 } from "./mp4.ts";
import { writeWebm } from "./webm.ts";

export const [WIDTH, HEIGHT, FRAME_RATE] = [1080, 900, 30];
const KEY_EVERY = 2 * FRAME_RATE;
/** Frames that may wait for the encoder. Each holds a whole picture. */
const MAX_QUEUE = 4;

export interface Format {
  codec: string;
  label: string;
  extension: string;
  write(video: Video): Blob;
}

/** The best first. H.264's baseline profile never reorders frames, and everything plays it. */
const FORMATS: Format[] = [
  { codec: "avc1.42e028", label: "MP4 (H.264)", extension: "mp4", write: writeMp4 },
  { codec: "vp8", label: "WebM (VP8)", extension: "webm", write: (v) => writeWebm(v, "V_VP8") },
  {
    codec: "vp09.00.40.08",
    label: "WebM (VP9)",
    extension: "webm",
    write: (v) => writeWebm(v, "V_VP9"),
  },
];

function configOf({ codec }: Format): VideoEncoderConfig {
  return { codec, width: WIDTH, height: HEIGHT, framerate: FRAME_RATE, bitrate: 5e6 };
}

/** Those that this browser says it can encode. */
export async function usableFormats(): Promise<Format[]> {
  if (typeof VideoEncoder === "undefined") return [];
  const answers = await Promise.all(
    FORMATS.map((format) => VideoEncoder.isConfigSupported(configOf(format)).catch(() => null)),
  );
  return FORMATS.filter((_, i) => answers[i]?.supported);
}

/** Lets the page answer the reader. Unlike a timer, it is not slowed in a hidden tab. */
function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => resolve(port1.close());
    port2.postMessage(0);
  });
}

/** Each picture is one frame, however long it took to draw. */
export async function encode(format: Format, pictures: Iterable<HTMLCanvasElement>): Promise<Blob> {
  const video: Video = { width: WIDTH, height: HEIGHT, rate: FRAME_RATE, frames: [] };
  let failure: Error | undefined;
  let goOn = (): void => {};
  const encoder = new VideoEncoder({
    output(chunk, metadata): void {
      const data = new Uint8Array(chunk.byteLength);
      chunk.copyTo(data);
      video.frames.push({ data, key: chunk.type === "key" });
      const description = metadata?.decoderConfig?.description;
      if (description) video.description ??= new Uint8Array(description as ArrayBuffer).slice();
    },
    error(error): void {
      failure = error;
      goOn();
    },
  });
  encoder.ondequeue = (): void => goOn();
  try {
    encoder.configure(configOf(format));
    let count = 0;
    for (const picture of pictures) {
      const duration = Math.round(1e6 / FRAME_RATE);
      const frame = new VideoFrame(picture, { timestamp: count * duration, duration });
      encoder.encode(frame, { keyFrame: count++ % KEY_EVERY === 0 });
      frame.close();
      await nextTask();
      while (encoder.encodeQueueSize > MAX_QUEUE && !failure)
        await new Promise<void>((resolve) => {
          goOn = resolve;
        });
      if (failure) throw failure;
    }
    await encoder.flush();
    if (video.frames.length !== count) throw new Error("the encoder dropped frames");
    return format.write(video);
  } finally {
    if (encoder.state !== "closed") encoder.close();
  }
}
