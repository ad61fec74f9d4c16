// The one model behind the controls, the links and window.leeway: the settings, kept in step with
// the engine. The settings work before the engine has arrived, and outlive it if it fails.

import type { Code } from "../code/code.ts";
import type { Rival } from "../scenes/river/rival.ts";
import type { Exports } from "./engine.ts";
import { writeFraming } from "./framing.ts";
import { defaultSettings, type Link, type Settings, vectorsIn, WHOLE_SCENE } from "./link.ts";
import { Notices } from "./notices.ts";
import { Recorder } from "./recorder.ts";
import {
  defaults,
  listsOf,
  type Sheet,
  sameValues,
  sheets,
  type Values,
  withImplied,
} from "./sheet.ts";
import { STEP_RATE, writeSettings } from "./state.ts";

interface Topics {
  /** Other controls are needed. */
  layout: [];
  /** Something that a link holds has changed. */
  settings: [];
  /** The picture is out of date. */
  stage: [];
  /** One is about to be drawn. */
  drawing: [];
  /** A picture was drawn. */
  frame: [];
  /** These values are about to be set. */
  setting: [values: Values];
  /** Something else is highlighted. */
  lit: [];
  /** `worked` has changed. */
  worked: [];
  /** The reader set a parameter. */
  tuned: [name: string];
  /** The reader or a script changed the values: one by one, or all at once as a preset does. */
  made: [before: Values, how: "by hand" | "ready-made"];
  /** A recording has ended, and is in the settings. */
  recorded: [];
  /** The reader's stored work has changed, in this tab or another. */
  stored: [];
  /** The reader is about to open another scene. */
  leaving: [];
  /** One of the scene's actions was pressed, by the reader or by a script. */
  acted: [];
  /** The reader began the scene again, by the main action or by Reset. */
  begun: [];
  /** The reader took a single step. */
  inched: [];
  /** A change will not show until the main action is pressed. */
  unseen: [];
  /** A scene was opened before its code had arrived, so the engine has been let go. */
  lacking: [];
}

export const reducedMotion: MediaQueryList = matchMedia("(prefers-reduced-motion: reduce)");

/** The key of the notice about values that a scene cannot take together. */
export const OBJECTION = "objection";
/** In characters, for all of a scene's lists. That keeps its link within 6 KB. */
const LIST_ROOM = 5500;

export class Demo {
  settings: Settings;
  engine: Exports | null = null;
  /** Why there is no engine any more. */
  failure: string | null = null;
  /** What writes the source code to copy, or why it did not arrive. */
  code: Code | Error | undefined;
  /** Something else lies over the scene, so time stands still. Unlike a pause, no link holds it. */
  covered = false;
  /** The real seconds for which time stands still before it runs on, as for a count. Keys and pads
   * are heeded meanwhile. An action, a reset or a step ends it. */
  wait = 0;
  /** The time that was sought, for as long as the scene rests there. New constants go to it again. */
  sought: number | undefined;
  /** The reader holds something in the picture, which must not move from under the finger. */
  gripped = false;
  /** Values that keys have moved away from the settings, which a recording holds still. */
  worked: Values = {};
  /** The body or legend entry that is highlighted. No link holds it. */
  lit: string | null = null;
  readonly notices = new Notices();
  readonly recorder: Recorder;
  /** Long text that was refused, by parameter. It stays in its box until it is mended. */
  readonly drafts: Record<string, string> = {};
  /** Puts a scene's verdict on some values into words, by the scene's name. */
  readonly explainers = new Map<string, (verdict: number, values: Values) => string>();
  /** What a scene opens with, the first time in this visit. */
  recall: (sheet: Sheet) => Pick<Settings, "values" | "run"> = defaultSettings;
  /** Whom the reader races on the river. A picture or a clip shows the same rival. */
  rival: Rival | undefined;
  /** What adds a scene's own part to the page. It is called when that scene is next shown. */
  readonly setUps = new Map<Sheet, (demo: Demo) => void>();
  /** Whether a scene's code has arrived. */
  canRun: (sheet: Sheet) => boolean = () => true;
  #scripted = false;
  #pausedByScript = false;
  /** The part of a step that has been asked for and not yet run. */
  #owed = 0;
  readonly #axes = new Map<unknown, [number, number]>();
  readonly #kept = new Map<Sheet, Settings>();
  readonly #listeners = new Map<string, ((...details: never) => void)[]>();

  constructor(settings: Settings) {
    this.settings = settings;
    this.recorder = new Recorder(this);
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

  get running(): boolean {
    return !this.settings.paused && !this.covered;
  }

  /** Whether a script has taken charge of the scene. */
  get scripted(): boolean {
    return this.#scripted;
  }

  /** Throws if the code is not there, and tells the reader if it has failed to arrive. */
  needCode(): Code {
    const { code } = this;
    if (!code) throw new Error("leeway: not started; await leeway.ready first");
    if (!(code instanceof Error)) return code;
    this.notices.say("code", code.message);
    throw code;
  }

  attach(engine: Exports): void {
    const resume = this.recorder.mode === "playing";
    this.recorder.stop();
    this.engine = engine;
    this.failure = null;
    this.#open();
    this.update({});
    if (resume) this.recorder.play();
  }

  #open(): void {
    this.reset();
    this.engine?._app_autoplay(!this.#scripted && !reducedMotion.matches);
  }

  reset(): void {
    this.recorder.stop();
    const { engine, sheet, settings } = this;
    if (!engine) return;
    this.#owed = this.wait = 0;
    this.sought = undefined;
    writeSettings(engine, sheet, settings.values);
    engine._app_load(sheets.indexOf(sheet));
    writeFraming(engine, settings, this.lit);
    this.emit("stage");
  }

  /** Why a scene cannot take these values together, if it cannot. */
  objection(sheet: Sheet, values: Values): string | undefined {
    const { engine } = this;
    const lists = listsOf(sheet).map(({ name }) => values[name]);
    if (lists.join("").length > LIST_ROOM)
      return `The lists are too long for a link: together they may have ${LIST_ROOM} characters.`;
    if (engine) writeSettings(engine, sheet, values);
    const verdict = engine?._app_vet(sheets.indexOf(sheet));
    return verdict ? this.explainers.get(sheet.name)?.(verdict, values) : undefined;
  }

  /** Changes any of the settings. Values that the scene objects to give way, with a notice. */
  update(changes: Partial<Settings>): void {
    const { sheet = this.sheet, run = this.settings.run } = changes;
    if (sheet !== this.sheet || run !== this.settings.run) this.recorder.stop();
    const setUp = this.setUps.get(sheet);
    this.setUps.delete(sheet);
    setUp?.(this);
    const lacking = this.engine && !this.canRun(sheet);
    if (lacking) this.engine = null;
    const { engine, settings: before } = this;
    const now = { ...before, ...changes };
    const objection = this.objection(now.sheet, now.values);
    if (objection) now.values = this.#fallback(now);
    this.settings = now;
    if (!now.paused) this.#pausedByScript = false;
    if (!now.paused) this.sought = undefined;
    if (now.sheet !== before.sheet) {
      this.#kept.set(before.sheet, before);
      this.notices.clear();
      this.lit = null;
      this.#open();
    } else if (engine && !sameValues(now.values, before.values)) {
      writeSettings(engine, now.sheet, now.values);
      engine._app_tune();
    }
    if (engine) writeFraming(engine, now, this.lit);
    if (objection) this.notices.say(OBJECTION, objection);
    const layout = (s: Settings): string => JSON.stringify([s.sheet.name, s.controls, s.embed]);
    if (setUp || layout(now) !== layout(before)) this.emit("layout");
    this.emit("settings");
    this.emit("stage");
    if (lacking) this.emit("lacking");
  }

  /** The last good values; or, for a link that was never good, all but one list, or its numbers. */
  #fallback({ sheet, values }: Settings): Values {
    const last = this.settings.values;
    if (sheet === this.sheet && !this.objection(sheet, last)) return last;
    for (const { name, partOf } of listsOf(sheet)) {
      const without = { ...values, [name]: "" };
      if (!partOf || this.objection(sheet, without)) continue;
      this.drafts[name] = `${values[name]}`;
      return without;
    }
    const kept = defaults(sheet);
    for (const { name, kind } of sheet.params) {
      if (kind === "number") kept[name] = values[name] as number;
      if (kind === "list" && values[name]) this.drafts[name] = `${values[name]}`;
    }
    return kept;
  }

  /** Takes up a link, and says what was wrong with it: to the reader, and to its author. */
  apply({ settings, notices, strangers, plays, refused }: Link): void {
    const { values } = this.settings;
    this.notices.clear();
    Object.assign(this.drafts, refused);
    this.update(settings);
    if (plays) this.recorder.play();
    else if (!sameValues(values, this.settings.values)) this.recorder.rewind();
    this.notices.aboutLink(notices, this.sheet);
    for (const line of [...notices, ...strangers]) console.warn(`leeway: ${line}`);
  }

  /** `values` are for a scene that has not been open in this visit. */
  load(sheet: Sheet, values?: Values): void {
    if (sheet === this.sheet) {
      this.reset();
      return;
    }
    const kept = this.#kept.get(sheet);
    const opening = kept ?? this.recall(sheet);
    this.update({
      sheet,
      values: kept?.values ?? values ?? opening.values,
      run: opening.run,
      own: kept?.own ?? {},
      controls: null,
      ...WHOLE_SCENE,
      vectors: vectorsIn(sheet, this.settings),
      caption: kept?.caption ?? "",
    });
  }

  /** All of the scene's values, were these set. */
  valuesWith(values: Values): Values {
    return { ...this.settings.values, ...withImplied(this.sheet, values) };
  }

  /** Returns whether the scene took them. */
  set(values: Values, how: Topics["made"][1] = "by hand"): boolean {
    this.emit("setting", values);
    const before = this.settings.values;
    const wanted = this.valuesWith(values);
    const taken = !this.objection(this.sheet, wanted);
    if (taken) {
      for (const name of Object.keys(values)) delete this.drafts[name];
      this.notices.drop(OBJECTION, ...Object.keys(values));
    }
    this.update({ values: wanted });
    // A choice that brings its own numbers, as another craft does, is a preset by another name.
    const preset = Object.entries(wanted).some(
      ([name, value]) => typeof value === "number" && value !== before[name] && !(name in values),
    );
    if (!sameValues(this.settings.values, before))
      this.emit("made", before, preset ? "ready-made" : how);
    return taken;
  }

  /** As `set`, when it is the reader's doing. */
  tune(values: Values, how?: Topics["made"][1]): boolean {
    const before = this.settings.values;
    const taken = this.set(values, how);
    for (const [name, value] of Object.entries(this.settings.values))
      if (value !== before[name]) this.emit("tuned", name);
    return taken;
  }

  /** Fades all but this body or legend entry; with null, nothing. */
  highlight(name: string | null): void {
    this.lit = name;
    if (this.engine) writeFraming(this.engine, this.settings, name);
    this.emit("lit");
    this.emit("stage");
  }

  /** Holds the axes on behalf of a script or a pad. All that are held add up. */
  drive(holder: unknown, x: number, y: number): void {
    if (x || y) this.#axes.set(holder, [x, y]);
    else this.#axes.delete(holder);
    const sum = (i: 0 | 1): number => [...this.#axes.values()].reduce((s, a) => s + a[i], 0);
    this.engine?._app_drive(sum(0), sum(1));
  }

  act(action: number): void {
    this.wait = 0;
    this.sought = undefined;
    this.engine?._app_act(action);
    this.emit("stage");
    this.emit("acted");
  }

  /** As `act`, when it is the reader's doing. */
  press(action: number): void {
    this.wake();
    this.act(action);
    if (action === 0) this.emit("begun");
  }

  /** Runs what falls due in a frame of this much real time. */
  advance(seconds: number): void {
    if (this.wait)
      this.engine?._app_step(0); // which drops presses that have come and gone
    else this.engine?._app_advance(seconds / this.settings.slow);
    this.wait = Math.max(this.wait - seconds, 0);
  }

  /** Runs the nearest whole number of steps. What is left over counts towards the next call. */
  step(seconds: number): void {
    const due = this.#owed + seconds * STEP_RATE;
    const steps = seconds && Math.round(due);
    this.#owed = due - steps;
    this.wait = 0;
    this.sought = undefined;
    this.engine?._app_step(steps / STEP_RATE);
    this.emit("stage");
  }

  /**
   * Pauses at a moment of the recording, or else of the main action. False if it has not got there
   * within `patience` seconds of real time; the next call goes on from where this one stopped.
   */
  seek(seconds: number, patience = Number.POSITIVE_INFINITY): boolean {
    const { recorder } = this;
    if (recorder.mode === "recording" || (this.settings.run && recorder.mode === "off"))
      recorder.play();
    if (!this.settings.paused) this.update({ paused: true });
    this.#owed = this.wait = 0;
    this.sought = seconds;
    const there = !this.engine || this.engine._app_seek(seconds, patience);
    this.emit("stage");
    return Boolean(there) || !this.engine;
  }

  /** Shows what a change does. While the scene stands still, that waits until it runs. */
  cue(): void {
    const resting = this.sought !== undefined; // seeking again shows it
    if (this.engine && !resting && !this.engine._app_cue() && this.running) this.emit("unseen");
    this.emit("stage");
  }

  /** The reader wants to see something happen, so a pause ends, unless it is a script's. */
  wake(): void {
    if (this.settings.paused && !this.#pausedByScript) this.update({ paused: false });
  }

  /** A script that pauses or steps keeps its pause while the reader steers. */
  holdPause(): void {
    this.#pausedByScript = this.settings.paused;
  }

  /** From now on nothing happens that a script has not asked for. */
  yieldToScript(): void {
    this.#scripted = true;
    this.engine?._app_autoplay(false);
  }
}
