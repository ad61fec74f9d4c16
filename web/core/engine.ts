// Declares what src/app/app.c exports.

export interface Exports {
  HEAPF64: Float64Array;
  /** Where Emscripten makes its WebGL context. */
  canvas: HTMLCanvasElement;
  _app_numbers(): number;
  _app_open_screen(): number;
  _app_close_screen(): void;
  _app_frame(picked: boolean, hidden: number, lit: number, followed: number, zoom: number): void;
  _app_draw(width: number, height: number, ratio: number, dark: boolean, vectors: boolean): void;
  _app_is_unfinished(): boolean;
  _app_locate(x: number, y: number): void;
  _app_seek(seconds: number, patience: number): boolean;
  _app_read_run(): void;
  _app_measure(length: number, actions: number): number;
  _app_advance(seconds: number): void;
  _app_step(seconds: number): void;
  _app_key(scancode: number, down: boolean): void;
  _app_pointer(phase: number, id: number, x: number, y: number): void;
  _app_tap(x: number, y: number): void;
  _app_drive(x: number, y: number): void;
  _app_load(scene: number): void;
  _app_tune(): void;
  _app_read_worked(keep: boolean): void;
  _app_vet(scene: number): number;
  _app_report(topic: number): number;
  _app_send(count: number): void;
  _app_act(action: number): void;
  _app_autoplay(on: boolean): void;
  _app_cue(): boolean;
  _app_place(body: number): void;
  _app_read_body(body: number): void;
  _app_read_stage(): void;
  _app_tape(): number;
  _app_record(room: number): void;
  _app_stop_replay(): void;
  _app_play(length: number, actions: number): boolean;
  _app_read_replay(): void;
  _app_read_derived(): void;
  _app_read_plot(line: number): number;
}

/** The array through which lists of numbers cross. It is good until the next call into the wasm. */
export function numbers(engine: Exports, count: number): Float64Array {
  const start = engine._app_numbers() / 8;
  return engine.HEAPF64.subarray(start, start + count);
}

/**
 * After a trap the wasm's memory cannot be trusted. So the first one is reported, and from then on
 * every call does nothing and gives 0, which lets the code that was under way run to its end.
 */
export function guarded(engine: Exports, onFailure: (error: Error) => void): Exports {
  let failed = false;
  return new Proxy(engine, {
    get(_, name: keyof Exports): unknown {
      const member = engine[name];
      if (typeof member !== "function") return member;
      return (...args: never[]): unknown => {
        try {
          if (!failed) return (member as (...args: never[]) => unknown)(...args);
        } catch (error) {
          failed = true;
          onFailure(error as Error);
        }
        return 0;
      };
    },
  });
}
