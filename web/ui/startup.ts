// Gets the demo an engine: at first, after a failure, and when a scene's code has yet to arrive.

import type { Demo } from "../core/demo.ts";
import { guarded } from "../core/engine.ts";
import { patiently } from "../core/patience.ts";
import { type Sheet, sheets } from "../core/sheet.ts";
import { type Engine, loadEngine } from "../core/wasm.ts";
import { loadCode, loadTools } from "../late/load.ts";
import { hasScript, loadScript } from "../late/scenes.ts";
import { showCover } from "./messages.ts";
import type { Screen } from "./screen.ts";

export class Startup {
  /** Settles with the first frame of the latest engine. */
  running: Promise<void>;
  readonly #demo: Demo;
  readonly #screen: Screen;
  readonly #open: () => Promise<void>;
  #engine: Engine | undefined;
  #whole: Promise<void> | undefined;
  #wantsAll = false;
  /** Scripts count on every scene from now on, in a later engine too. */
  #complete = false;
  /** Ends the wait of a start whose place a later one has taken. */
  #replace = (): void => {};

  /** `open` shows the page, unless it has done so already. */
  constructor(demo: Demo, screen: Screen, open: () => Promise<void>) {
    this.#open = open;
    this.#demo = demo;
    this.#screen = screen;
    demo.canRun = (sheet): boolean => hasScript(sheet) && Boolean(this.#engine?.has(sheet.name));
    demo.on("lacking", () => screen.abandon());
    // Whatever has kept one scene from running, another gets a try of its own.
    let { sheet } = demo;
    demo.on("layout", () => {
      if (!demo.engine && demo.sheet !== sheet) void this.#start();
      sheet = demo.sheet;
    });
    this.running = this.#start();
  }

  /** A script may open any scene or ask for its code at once, so for a script all must be there.
   * Without the code's text, only `code()` fails. */
  async ready(): Promise<void> {
    await Promise.all([this.#all(), this.running.then(() => loadCode(this.#demo))]);
  }

  /** Gives a scene's code some time to arrive. If it does not, opening the scene says why. */
  prepare(sheet: Sheet): Promise<unknown> {
    return new Promise((go) => patiently(this.#add(sheet), go as () => void).then(go, go));
  }

  #add(sheet: Sheet): Promise<unknown> {
    return Promise.all([this.#engine?.add(sheet.name), loadScript(this.#demo, sheet)]);
  }

  /** Settles once the demo runs and every scene and tool can be opened at once. */
  #all(): Promise<void> {
    this.#wantsAll = true;
    if (!this.#whole) {
      this.#whole = this.#addScenes();
      // The cover or a notice says why, and whoever asks next tries again.
      this.#whole.catch(() => {
        this.#whole = undefined;
      });
    }
    return this.#whole;
  }

  async #addScenes(): Promise<void> {
    for (let seen: Promise<void> | undefined; seen !== this.running; ) {
      seen = this.running;
      await seen;
      // A script that is on its way holds back the page's load event, for ever if it has stalled.
      if (document.readyState !== "complete")
        await new Promise<unknown>((go) => {
          const loaded = new Promise((done) => addEventListener("load", done));
          void patiently(loaded, go as () => void).then(go);
        });
      // A press on a tool that did not come tries again, and says what is wrong.
      const tools = this.#demo.settings.embed || loadTools().catch(() => {});
      await Promise.all(sheets.map((sheet) => this.#add(sheet))).catch((error: Error) => {
        this.#demo.notices.say("scenes", `Another scene did not arrive. ${error.message}`);
        throw error;
      });
      await tools;
    }
    this.#demo.notices.drop("scenes");
    this.#complete = true;
  }

  #start(): Promise<void> {
    this.#replace();
    this.running = this.#run();
    this.running.catch(() => {}); // the cover says why
    if (this.#wantsAll) void this.#all();
    return this.running;
  }

  async #run(): Promise<void> {
    const demo = this.#demo;
    showCover("Loading…");
    const wasm = loadEngine((this.#complete ? sheets : [demo.sheet]).map(({ name }) => name));
    const code = Promise.all([wasm, loadScript(demo, demo.sheet).catch((error: Error) => error)]);
    code.catch(() => {}); // the page is shown first, so that another scene can be chosen
    const loading = this.#open().then(async () => {
      const [engine, fault] = await code;
      if (fault) throw fault;
      return engine;
    });
    const replaced = new Promise<void>((resolve) => {
      this.#replace = resolve;
    });
    const offer = (): void =>
      showCover("Still loading…", { label: "Try again", act: () => void this.#start() });
    const engine = await patiently(Promise.race([replaced, loading]), offer).catch(
      (error: Error) => {
        this.#fail(error.message, "Try again");
        throw error;
      },
    );
    if (!engine) return this.running;
    this.#engine = engine;
    showCover();
    demo.attach(guarded(engine.exports, (error) => this.#onTrap(error)));
    await this.#screen.start();
    if (demo.failure) throw new Error(demo.failure);
  }

  /** Whatever has gone wrong with the wasm, the settings are kept and a fresh one can be had. */
  #fail(message: string, label: string): void {
    this.#demo.engine = null;
    this.#demo.failure = message;
    this.#screen.abandon();
    showCover(message, { label, act: () => void this.#start() });
  }

  #onTrap({ message }: Error): void {
    const cause = message.replace(/\. Build with.*/, "");
    this.#fail(`The simulation has stopped (${cause}). Your settings are kept.`, "Start again");
  }
}
