// The one model behind the controls, the links and window.leeway: the settings, kept in step with
// the engine. The settings work before the engine has arrived.

import type { Exports } from "./engine.ts";
import type { Settings } from "./link.ts";
import { defaults, type Sheet, sheets, type Values, withImplied } from "./sheet.ts";
import { writeSettings } from "./state.ts";

/**
 * layout: other controls are needed. settings: something that a link holds has changed.
 * stage: the picture is out of date. frame: a picture was drawn. tuned: the reader set a parameter.
 */
interface Topics {
  layout: [];
  settings: [];
  stage: [];
  frame: [];
  tuned: [name: string];
  notice: [lines: string[]];
}

export const reducedMotion: MediaQueryList = matchMedia("(prefers-reduced-motion: reduce)");

export class Demo {
  settings: Settings;
  engine: Exports | null = null;
  /** Paused from the start, and not by the reader: the first touch will play it. */
  dozing: boolean;
  /** Puts a scene's verdict on some values into words, by the scene's name. */
  readonly explainers = new Map<string, (verdict: number, values: Values) => string>();
  #scripted = false;
  readonly #axes = new Map<unknown, [number, number]>();
  readonly #kept = new Map<Sheet, Values>();
  readonly #listeners = new Map<string, ((...details: never) => void)[]>();

  constructor(settings: Settings) {
    this.settings = settings;
    if (settings.embed && reducedMotion.matches) settings.paused = true;
    this.dozing = settings.embed && settings.paused;
    reducedMotion.addEventListener("change", () => this.engine?._app_autoplay(false));
  }

  on<T extends keyof Topics>(topic: T, listener: (...details: Topics[T]) => void): void {
    this.#listeners.set(topic, [...(this.#listeners.get(topic) ?? []), listener]);
  }

  emit<T extends keyof Topics>(topic: T, ...details: Topics[T]): void {
    for (const listener of this.#listeners.get(topic) ?? []) listener(...(details as never));
  }

  get sheet(): Sheet {
    return this.settings.sheet;
  }

  attach(engine: Exports): void {
    this.engine = engine;
    this.#open();
    this.update({});
  }

  #open(): void {
    this.reset();
    this.engine?._app_autoplay(!this.#scripted && !reducedMotion.matches);
  }

  reset(): void {
    const { engine, sheet, settings } = this;
    if (!engine) return;
    engine._app_load(sheets.indexOf(sheet), writeSettings(engine, sheet, settings.values));
    this.emit("stage");
  }

  /** Why a scene cannot take these values together, if it cannot. Only the engine can tell. */
  objection(sheet: Sheet, values: Values): string | undefined {
    const { engine } = this;
    const verdict = engine?._app_vet(sheets.indexOf(sheet), writeSettings(engine, sheet, values));
    return verdict ? this.explainers.get(sheet.name)?.(verdict, values) : undefined;
  }

  /** Changes any of the settings. Values that the scene objects to give way, with a notice. */
  update(changes: Partial<Settings>): void {
    const { engine, settings: before } = this;
    const now = { ...before, ...changes };
    const objection = this.objection(now.sheet, now.values);
    if (objection) {
      this.emit("notice", [objection]);
      now.values = this.#fallback(now);
    }
    this.settings = now;
    if (now.paused !== before.paused) this.dozing = false;
    if (now.sheet !== before.sheet) {
      this.#kept.set(before.sheet, before.values);
      this.#open();
    } else if (JSON.stringify(now.values) !== JSON.stringify(before.values)) {
      engine?._app_tune(writeSettings(engine, now.sheet, now.values));
    }
    const layout = (s: Settings): string => JSON.stringify([s.sheet.name, s.controls, s.embed]);
    if (layout(now) !== layout(before)) this.emit("layout");
    this.emit("settings");
    this.emit("stage");
  }

  /** The last good values; or, for a link that was never good, its numbers alone. */
  #fallback({ sheet, values }: Settings): Values {
    const last = this.settings.values;
    if (sheet === this.sheet && !this.objection(sheet, last)) return last;
    const numbers = Object.entries(values).filter(([, value]) => typeof value === "number");
    return { ...defaults(sheet), ...Object.fromEntries(numbers) };
  }

  load(sheet: Sheet): void {
    if (sheet === this.sheet) this.reset();
    else this.update({ sheet, values: this.#kept.get(sheet) ?? defaults(sheet), controls: null });
  }

  /** All of the scene's values, were these set. */
  valuesWith(values: Values): Values {
    return { ...this.settings.values, ...withImplied(this.sheet, values) };
  }

  set(values: Values): void {
    this.update({ values: this.valuesWith(values) });
  }

  /** As `set`, when it is the reader's doing. */
  tune(values: Values): void {
    const before = this.settings.values;
    this.set(values);
    for (const [name, value] of Object.entries(this.settings.values))
      if (value !== before[name]) this.emit("tuned", name);
  }

  /** Holds the axes on behalf of a script or a pad. All that are held add up. */
  drive(holder: unknown, x: number, y: number): void {
    if (x || y) this.#axes.set(holder, [x, y]);
    else this.#axes.delete(holder);
    const sum = (i: 0 | 1): number => [...this.#axes.values()].reduce((s, a) => s + a[i], 0);
    this.engine?._app_drive(sum(0), sum(1));
  }

  act(action: number): void {
    this.engine?._app_act(action);
    this.emit("stage");
  }

  step(seconds: number): void {
    this.engine?._app_step(seconds);
    this.emit("stage");
  }

  /** Shows what a change does, unless the reader or a script has taken over. */
  cue(): void {
    if (!this.settings.paused) this.engine?._app_cue();
  }

  wake(): void {
    if (this.dozing) this.update({ paused: false });
  }

  /** From now on nothing happens that a script has not asked for. */
  yieldToScript(): void {
    this.#scripted = true;
    this.engine?._app_autoplay(false);
  }
}
