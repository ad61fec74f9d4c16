// The author's figure: the scene that the element's attributes describe. Prose and scripts may go to
// another scene, and when they come back they find this one as they left it.

import type { Demo } from "../core/demo.ts";
import { defaultSettings, readLink, type Settings } from "../core/link.ts";

function cleared(settings: Settings, keys: string[]): Settings {
  const fresh = defaultSettings(settings.sheet);
  const pick = (from: object): object =>
    Object.fromEntries(Object.entries(from).filter(([key]) => keys.includes(key)));
  const values = { ...settings.values, ...pick(fresh.values) };
  return {
    ...settings,
    ...pick(fresh),
    sheet: settings.sheet,
    values,
    own: Object.fromEntries(Object.entries(settings.own).filter(([key]) => !keys.includes(key))),
  };
}

export class Figure {
  readonly #demo: Demo;
  #home: Settings;

  constructor(demo: Demo) {
    this.#demo = demo;
    // The element names its frame after its attributes. A frame with no name starts at home.
    this.#home = window.name ? readLink(window.name).settings : demo.settings;
    const follow = (): void => {
      if (demo.sheet === this.#home.sheet) this.#home = demo.settings;
    };
    follow();
    demo.on("settings", follow);
  }

  /** Takes up attributes that have changed. Those that are not in the query have been removed. */
  configure(query: string, keys: string[]): void {
    const moves = keys.includes("scene");
    if (!moves) this.#home = readLink(query, cleared(this.#home, keys)).settings;
    this.#apply(query, keys, false);
    if (moves) this.#home = this.#demo.settings;
  }

  /** Takes up the keys of a press in the prose. */
  set(query: string): void {
    this.#apply(query, [], true);
  }

  /** Opens the figure, if it is of this scene and another is open. */
  returnTo(scene: string): void {
    this.#demo.update(this.#baseFor(scene));
  }

  /** The pause and the theme are the reader's and the post's, and so go along from scene to scene. */
  #baseFor(scene: string): Settings {
    const { settings } = this.#demo;
    const { paused, theme, accent, background, font } = settings;
    const returns = scene === this.#home.sheet.name && scene !== settings.sheet.name;
    return returns ? { ...this.#home, paused, theme, accent, background, font } : settings;
  }

  #apply(query: string, keys: string[], strict: boolean): void {
    const demo = this.#demo;
    const base = this.#baseFor(readLink(query, demo.settings).settings.sheet.name);
    const link = readLink(query, cleared(base, keys), strict);
    const plays = link.plays || (base !== demo.settings && Boolean(link.settings.run));
    demo.apply({ ...link, plays, settings: { ...link.settings, embed: true } });
  }
}
