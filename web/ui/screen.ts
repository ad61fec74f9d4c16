// The canvas and the frames: its size, its WebGL context, and when anything is drawn at all.
//
// Browsers allow about 16 contexts to a page, so a frame holds one only while it is on screen. A
// canvas never gets a second context, so losing or giving up one means putting in a fresh canvas.
// Off screen, that one holds a copy of the last picture, for printing.

import type { Demo } from "../core/demo.ts";
import type { Sheet } from "../core/sheet.ts";
import { byId } from "./dom.ts";
import { showCover } from "./messages.ts";
import { pose } from "./still.ts";
import { isDark, systemDark } from "./theme.ts";

const MAX_PIXEL_RATIO = 3;
const MAX_PIXELS = 8e6;
const NO_WEBGL = "The demo needs WebGL, which this browser has off or lacks.";

/** What the canvas shows, and how to draw that again at the same size and in the same theme. */
interface Picture {
  sheet: Sheet;
  paint(): void;
}

export function canvas(): HTMLCanvasElement {
  return byId("canvas");
}

export class Screen {
  readonly #demo: Demo;
  readonly #framed = window !== parent;
  /** Settles once it is known whether the scene can be seen. */
  readonly #seen: Promise<void>;
  #onScreen = !this.#framed;
  #context: "none" | "open" | "waiting for a press" = "none";
  #lostAt = Number.NEGATIVE_INFINITY;
  #picture: Picture | undefined;
  #printing = false;
  #unpose: (() => void) | undefined;
  /** The largest that the scene has been in a post. */
  #roomiest = new DOMRect();
  #request = 0;
  #lastFrame: number | null = null;

  constructor(demo: Demo) {
    this.#demo = demo;
    const wake = (): void => this.#wake();
    const view = byId("view");
    view.style.contain = "size"; // without its style sheet, the canvas would size it without end
    this.#seen = new Promise((resolve) => {
      new IntersectionObserver((entries) => {
        this.#onScreen = entries.at(-1)?.isIntersecting ?? true;
        if (!this.#onScreen && this.#framed) this.#keepPicture();
        resolve();
        wake();
      }).observe(view);
      setTimeout(resolve, this.#framed ? 300 : 0); // a frame far off screen may get no report
    });
    // At once and not in the next frame, or a stretched picture would show in between.
    new ResizeObserver(() => this.#visible && this.draw()).observe(view);
    this.#watchPixelRatio();
    view.addEventListener("webglcontextlost", (event) => this.#onLost(event), true);
    document.addEventListener("visibilitychange", wake);
    systemDark.addEventListener("change", wake);
    addEventListener("beforeprint", () => this.#beforePrint());
    // A press ends it too, should a browser not say that it has printed.
    for (const type of ["afterprint", "pointerdown"]) {
      addEventListener(type, () => this.#afterPrint(), true);
    }
    demo.on("stage", wake);
  }

  /** Draws the first frame, if anyone can see it. */
  async start(): Promise<void> {
    await this.#seen;
    if (this.#onScreen && !this.#printing && !this.#openContext()) throw new Error(NO_WEBGL);
    this.draw();
    this.#wake();
  }

  /** The engine has gone. The next one gets a fresh canvas. */
  abandon(): void {
    this.#sleep();
    this.#context = "none";
    this.#replaceCanvas();
  }

  get #visible(): boolean {
    return this.#onScreen && !document.hidden && !this.#printing;
  }

  #watchPixelRatio(): void {
    const onChange = (): void => {
      this.#watchPixelRatio();
      this.#wake();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", onChange, { once: true });
  }

  #openContext(): boolean {
    const { engine } = this.#demo;
    if (this.#context !== "none" || !engine || this.#printing) return this.#context === "open";
    if (this.#picture) this.#replaceCanvas(); // it holds a copy
    // SDL traps without WebGL, so the page asks first. SDL is then handed this same context.
    const options = { alpha: false, antialias: false, depth: false };
    engine.canvas = canvas();
    const opened = engine.canvas.getContext("webgl", options) && engine._app_open_screen();
    if (opened) this.#context = "open";
    else if (this.#demo.engine) this.#waitForPress(NO_WEBGL);
    return Boolean(opened);
  }

  #dropContext(fresh?: Node): void {
    if (this.#context === "open") {
      const context = canvas().getContext("webgl");
      this.#demo.engine?._app_close_screen();
      this.#replaceCanvas(fresh);
      context?.getExtension("WEBGL_lose_context")?.loseContext();
    }
    if (this.#context === "waiting for a press") showCover();
    this.#context = "none";
  }

  /** Gives up the context, and leaves a copy of its picture on the fresh canvas. */
  #keepPicture(): void {
    const picture = this.#context === "open" && this.#picture;
    if (!picture) {
      this.#dropContext();
      return;
    }
    const copy = canvas().cloneNode() as HTMLCanvasElement;
    picture.paint(); // WebGL keeps its picture only until the browser has shown it
    copy.getContext("2d")?.drawImage(canvas(), 0, 0);
    this.#dropContext(copy);
    this.#setPicture(picture);
  }

  /** A picture that was kept may be of other constants, so the scene is drawn afresh. */
  #beforePrint(): void {
    if (this.#printing) return;
    this.#unpose = pose(this.#demo);
    if (this.#openContext() && !this.#framed) this.draw();
    // A frame can be given its smaller place on the paper before it hears of the printing.
    if (this.#context === "open" && this.#framed) this.draw(this.#roomiest);
    if (this.#context === "open") this.#keepPicture(); // a WebGL canvas can print black
    this.#printing = true;
  }

  #afterPrint(): void {
    if (!this.#printing) return;
    this.#printing = false;
    this.#unpose?.();
    this.#wake();
  }

  #setPicture(picture?: Picture): void {
    this.#picture = picture;
    byId("view").classList.toggle("drawn", Boolean(picture));
  }

  #replaceCanvas(fresh: Node = canvas().cloneNode()): void {
    this.#setPicture();
    const focused = document.hasFocus() && document.activeElement === canvas();
    canvas().replaceWith(fresh);
    if (focused) canvas().focus({ preventScroll: true });
  }

  #onLost(event: Event): void {
    if (event.target !== canvas()) return;
    this.#dropContext();
    // Too many demos in view would take contexts from each other for ever.
    const again = event.timeStamp - this.#lostAt < 1000;
    this.#lostAt = event.timeStamp;
    if (again) this.#waitForPress("The browser took the graphics away. Your settings are kept.");
    else this.#wake();
  }

  #waitForPress(message: string): void {
    this.#context = "waiting for a press";
    const retry = (): void => {
      this.#dropContext();
      this.#replaceCanvas();
      this.#wake();
    };
    showCover(message, { label: "Try again", act: retry });
  }

  draw(size?: DOMRect): void {
    const { engine, settings } = this.#demo;
    if (!engine) return;
    if (this.#onScreen) this.#openContext();
    const box = size ?? byId("view").getBoundingClientRect();
    const { width, height } = box;
    const larger = width * height > this.#roomiest.width * this.#roomiest.height;
    if (larger && !document.fullscreenElement) this.#roomiest = box;
    const fits = Math.sqrt(MAX_PIXELS / (width * height));
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO, fits);
    const pixels = (length: number): number => Math.max(1, Math.round(length * ratio));
    const dark = isDark();
    const paint = (): void =>
      engine._app_draw(pixels(width), pixels(height), ratio, dark, settings.vectors);
    paint();
    if (this.#context === "open") this.#setPicture({ sheet: settings.sheet, paint });
    this.#demo.emit("frame");
    if (this.#demo.running) return;
    this.#sleep();
    if (engine._app_is_unfinished()) this.#wake();
  }

  #sleep(): void {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.#lastFrame = null;
  }

  #wake(): void {
    if (!this.#visible || this.#context === "waiting for a press") this.#sleep();
    else if (this.#demo.engine) this.#request ||= requestAnimationFrame((now) => this.#frame(now));
  }

  #frame(now: number): void {
    this.#request = 0;
    if (this.#demo.running) {
      this.#demo.advance((now - (this.#lastFrame ?? now)) / 1000);
      this.#lastFrame = now;
    }
    this.#demo.emit("drawing");
    this.draw();
    if (this.#demo.running) this.#wake();
  }
}
