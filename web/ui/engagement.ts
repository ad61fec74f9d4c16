// Whether the reader is playing. An embed is a guest: it takes no swipe, key or focus until the
// reader engages it, and lets go when they turn elsewhere. The full page is always engaged.

import type { Demo } from "../core/demo.ts";
import { byId } from "./dom.ts";
import { watchGlide } from "./glide.ts";
import { canvas } from "./screen.ts";

export class Engagement {
  readonly #demo: Demo;
  readonly #listeners: (() => void)[] = [];
  #engaged = false;
  #shown = 1;

  constructor(demo: Demo) {
    this.#demo = demo;
    const letGo = (): void => this.letGo();
    const view = byId("view");
    addEventListener("blur", letGo);
    document.addEventListener("visibilitychange", letGo);
    addEventListener("keydown", (event) => event.key === "Escape" && letGo());
    // Tab engages. Its keyup can go to the post, and at its focus the frame can still be off screen.
    view.addEventListener("focusin", () => canvas().matches(":focus-visible") && this.engage());
    view.addEventListener("keyup", (event) => {
      if (event.target !== canvas() || !["Tab", "Enter"].includes(event.key)) return;
      this.engage();
      if (event.key === "Enter") demo.wake();
    });

    // Scrolling away is when less than half shows, and less than before.
    const onScroll = (entries: IntersectionObserverEntry[]): void => {
      const shown = entries.at(-1)?.intersectionRatio ?? 1;
      if (shown < 0.5 && shown < this.#shown) letGo();
      this.#shown = shown;
    };
    new IntersectionObserver(onScroll, { threshold: [0, 0.1, 0.3, 0.5] }).observe(view);
    watchGlide();
    demo.on("layout", () => this.#show());
  }

  get engaged(): boolean {
    return this.#engaged || !this.#demo.settings.embed;
  }

  engage(): void {
    this.#engaged = this.#shown > 0;
    this.#show();
  }

  /** Also lets go of every key and pointer, on the full page too. */
  letGo(): void {
    this.#engaged = false;
    this.#show();
    for (const listener of this.#listeners) listener();
  }

  onLetGo(listener: () => void): void {
    this.#listeners.push(listener);
  }

  #show(): void {
    document.body.classList.toggle("engaged", this.engaged);
  }
}
