// The public types: window.leeway, and the <leeway-demo> element. Units are m, s, kg and radians.

export interface ParamInfo {
  name: string;
  label: string;
  unit: string;
  help: string;
  value: number | string;
  default: number | string;
  /** A number has `min` and `max`, a choice has `choices`, and text has neither. */
  min?: number;
  max?: number;
  choices?: string[];
}

/** Of the centre of mass. Only bodies with height have `z`, `pitch` and `roll`. */
export interface Placement {
  x: number;
  y: number;
  angle: number;
  vx: number;
  vy: number;
  spin: number;
  z?: number;
  pitch?: number;
  roll?: number;
}

export interface State {
  scene: string;
  time: number;
  paused: boolean;
  bounds: { left: number; right: number; bottom: number; top: number };
  bodies: Record<string, Placement & { mass: number; moment: number }>;
  readouts: Record<string, number>;
}

/** A wrong name, or a number that is not finite, throws an error and changes nothing. */
export interface Methods {
  scenes(): { name: string; title: string }[];
  actions(): { name: string; label: string }[];
  load(scene: string): void;
  params(): ParamInfo[];
  get(name: string): number | string;
  /** Clamps to the range, and returns what was stored. */
  set(name: string, value: number | string): number | string;
  pause(): void;
  play(): void;
  reset(): void;
  /** As `reset`, and then keeps all input: keys, pointers, pads, `drive` and `act`. */
  record(): void;
  /**
   * Ends any recording. Then as `reset`, and the kept input plays under the present constants, also
   * through `step`. `link` carries it as `run`. Throws if nothing has been recorded.
   */
  replay(): void;
  /** Runs 0 to 3600 seconds now, also while paused. */
  step(seconds: number): void;
  /**
   * Pauses at this moment of the recording, if there is one, and otherwise of the main action,
   * pressed at the start. The state is that which playing to there gives.
   */
  seek(seconds: number): void;
  /** Holds the controls, each -1 to 1; null lets go. */
  drive(axes: { x?: number; y?: number } | null): void;
  act(name: string): void;
  place(body: string, placement: Partial<Placement>): void;
  state(): State;
  /** The entries of the scene's legend. `color` is as "#ffdd55", and `shown` heeds the key `show`. */
  terms(): { name: string; label: string; color: string; shown: boolean }[];
  /** Fades all but this legend entry or body, until it is called with null. */
  highlight(name: string | null): void;
  link(): string;
  /** The present constants as source text, for one of the manual's engines. Every scene has "c". */
  code(language: string): string;
}

export interface Leeway extends Methods {
  /** Resolves once the first frame is drawn and every scene has arrived; rejects if either fails. */
  readonly ready: Promise<void>;
}

export type AsyncMethods = {
  [Name in keyof Methods]: (
    ...args: Parameters<Methods[Name]>
  ) => Promise<ReturnType<Methods[Name]>>;
};

/** Fired when the reader moves a control. */
export type LeewayChangeEvent = CustomEvent<{ name: string; value: number | string }>;

export interface LeewayDemoElement extends HTMLElement, AsyncMethods {
  /**
   * Reading this, like calling a method, makes the element load. Calls and changes of attributes
   * act in the order in which they were made. Removing the element rejects those still waiting.
   */
  readonly ready: Promise<void>;
  addEventListener(
    type: "change",
    listener: (event: LeewayChangeEvent) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement["addEventListener"]>): void;
}

declare global {
  interface Window {
    /** On the demo's own page. */
    leeway: Leeway;
  }
  interface HTMLElementTagNameMap {
    "leeway-demo": LeewayDemoElement;
  }
}
