// Pictures to a video file. Mediabunny drives the browser's own encoder and writes the container.
// It is larger than the page's own script, so the site fetches this module only for a clip.

import {
  BufferTarget,
  canEncodeVideo,
  Mp4OutputFormat,
  Output,
  Quality,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from "mediabunny";

/** The best first. H.264's baseline profile never reorders frames, and everything plays it. */
const FORMATS = [
  { label: "MP4 (H.264)", extension: "mp4", codec: "avc", fullCodecString: "avc1.42e028" },
  { label: "WebM (VP8)", extension: "webm", codec: "vp8", fullCodecString: "vp8" },
  { label: "WebM (VP9)", extension: "webm", codec: "vp9", fullCodecString: "vp09.00.40.08" },
] as const;
const quality = new Quality({ bitrate: 5e6 });

export type Format = (typeof FORMATS)[number];

export interface Shape {
  width: number;
  height: number;
  frameRate: number;
}

/** Those that this browser says it can encode. */
export async function usableFormats(shape: Shape): Promise<Format[]> {
  // WebKitGTK 2.50 crashes if its encoder is used before a video element has started GStreamer.
  document.createElement("video").canPlayType("video/mp4");
  const answers = await Promise.all(
    FORMATS.map(({ codec, fullCodecString }) =>
      canEncodeVideo(codec, { ...shape, quality, fullCodecString }),
    ),
  );
  return FORMATS.filter((_, i) => answers[i]);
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
export async function encode(
  { codec, fullCodecString, extension }: Format,
  { frameRate }: Shape,
  pictures: Iterable<HTMLCanvasElement>,
): Promise<Blob> {
  const format = extension === "mp4" ? new Mp4OutputFormat() : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const source = new VideoSampleSource({ codec, fullCodecString, quality });
  output.addVideoTrack(source, { frameRate });
  try {
    await output.start();
    let count = 0;
    for (const picture of pictures) {
      const frame = new VideoSample(picture, {
        timestamp: count++ / frameRate,
        duration: 1 / frameRate,
      });
      await source.add(frame).finally(() => frame.close());
      await nextTask();
    }
  } catch (error) {
    await output.cancel();
    throw error;
  }
  await output.finalize();
  return new Blob([output.target.buffer as ArrayBuffer], { type: format.mimeType });
}
