// embed.js: the <leeway-demo> element, and the data-leeway-* attributes that let prose drive it.

import outlines from "build:outlines";
import { type Call, METHODS, type Report, type Request } from "./protocol.ts";
import { boxStyle, panelHeight } from "./size.ts";

const TAG = "leeway-demo";
const PAGE = new URL("index.html", (document.currentScript as HTMLScriptElement).src);
const NOT_KEYS = /^(id|class|style|title|lang|hidden|embed|on.*|.*-.*)$/;
/** How long a frame that has loaded may stay silent before it counts as broken. */
const PATIENCE_MS = 30000;

const hostStyle = new CSSStyleSheet();
hostStyle.replaceSync(
  ":host{display:block}:host([hidden]){display:none}" +
    "iframe{position:absolute;inset:0;width:100%;height:100%;border:0}",
);

class LeewayDemo extends HTMLElement {
  readonly #box = document.createElement("div");
  readonly #waiting = new Map<number, (value: unknown, error?: string) => void>();
  readonly #near = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.ready,
    { rootMargin: "300px" },
  );
  #frame: HTMLIFrameElement | null = null;
  #ready: Promise<void> | null = null;
  #lastId = 0;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [hostStyle];
    root.append(this.#box);
    const changes = new MutationObserver((records) => this.#onAttributes(records));
    changes.observe(this, { attributes: true });
  }

  connectedCallback(): void {
    this.#layOut();
    this.#near.observe(this);
    addEventListener("message", this);
    addEventListener("pointerdown", this, { capture: true, passive: true });
  }

  /** A frame that leaves the document is gone; if the element comes back, it loads again. */
  disconnectedCallback(): void {
    this.#near.disconnect();
    removeEventListener("message", this);
    removeEventListener("pointerdown", this, true);
    for (const settle of this.#waiting.values()) settle(null, `${TAG} was removed`);
    this.#frame?.remove();
    this.#frame = this.#ready = null;
  }

  get ready(): Promise<void> {
    if (this.#ready) return this.#ready;
    const frame = document.createElement("iframe");
    frame.src = `${PAGE}?embed=1&${this.#query(this.getAttributeNames())}`;
    frame.allow = "fullscreen";
    const silent = (): void => {
      if (frame === this.#frame) this.#waiting.get(0)?.(null, `${TAG}: no answer from ${PAGE}`);
    };
    frame.onload = () => setTimeout(silent, PATIENCE_MS);
    this.#frame = frame;
    this.#box.append(frame);
    this.#layOut();
    this.#ready = this.#expect(0) as Promise<void>;
    this.#ready.catch(() => {}); // the frame shows why; a script that asks hears of it too
    return this.#ready;
  }

  handleEvent(event: Event): void {
    // A press in the frame never arrives here, so this one was elsewhere in the post.
    if (event.type === "pointerdown") {
      if (this.#frame) this.#post(-1, "letGo", []);
      return;
    }
    const { source, data } = event as MessageEvent<Report | null>;
    if (!source || source !== this.#frame?.contentWindow) return;
    if (data?.leeway === "result") this.#waiting.get(data.id)?.(data.value, data.error);
    if (data?.leeway !== "change") return;
    const { name, value } = data;
    if (typeof name === "string" && (typeof value === "string" || Number.isFinite(value)))
      this.dispatchEvent(new CustomEvent("change", { detail: { name, value }, bubbles: true }));
  }

  #expect(id: number): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, (value, error) => {
        this.#waiting.delete(id);
        if (error) reject(new Error(error));
        else resolve(value);
      });
    });
  }

  #post(id: number, method: Call, args: unknown[]): void {
    const request: Request = { leeway: "call", id, method, args };
    this.#frame?.contentWindow?.postMessage(request, "*"); // a sandboxed frame has no origin
  }

  async #call(method: Call, ...args: unknown[]): Promise<unknown> {
    await this.ready;
    this.#post(++this.#lastId, method, args);
    return this.#expect(this.#lastId);
  }

  #query(names: string[]): string {
    const keys = names.filter((name) => !NOT_KEYS.test(name) && this.hasAttribute(name));
    return `${new URLSearchParams(keys.map((key) => [key, this.getAttribute(key) ?? ""]))}`;
  }

  #layOut(): void {
    const word = (name: string): string | undefined =>
      this.getAttribute(name)?.trim().toLowerCase();
    const outline = outlines.find(({ name }) => name === word("scene")) ?? outlines[0];
    const controls = word("controls")
      ?.match(/\w+/g)
      ?.filter((name) => name !== "none");
    const plot = Boolean(outline.plot) && /^(|1|true|yes|on)$/.test(word("plot") ?? "0");
    const panel = panelHeight(controls?.length ?? outline.first, plot);
    this.#box.style.cssText = `position:relative;${boxStyle(panel)}`;
    if (this.#frame) this.#frame.title = this.title || "Leeway: boat physics to play with";
  }

  #onAttributes(records: MutationRecord[]): void {
    this.#layOut();
    const changed = records.map((r) => r.attributeName ?? "").filter((n) => !NOT_KEYS.test(n));
    if (!this.#frame || !changed.length) return;
    // Another scene reads all the attributes afresh.
    let query = this.#query(changed.includes("scene") ? this.getAttributeNames() : changed);
    if (changed.includes("scene") && !this.hasAttribute("scene"))
      query += `&scene=${outlines[0].name}`;
    this.#call("configure", query, changed).catch(() => {});
  }

  static #onClick(event: MouseEvent): void {
    const source = (event.target as Element).closest?.<HTMLElement>("[data-leeway-for]");
    if (!source) return;
    const { leewayFor = "", leewaySet = "", leewayAct = null } = source.dataset;
    const figure = document.getElementById(leewayFor);
    const demo = figure?.querySelector(TAG) ?? figure;
    if (!(demo instanceof LeewayDemo)) {
      console.error(`${TAG}: no figure has the id "${leewayFor}"`);
      return;
    }
    event.preventDefault();
    const { top, bottom } = demo.getBoundingClientRect();
    if (top < -40 || top > innerHeight - Math.min(bottom - top, innerHeight) / 2)
      demo.scrollIntoView({ block: "nearest" });
    const query = leewaySet.replace(/[\s;,]+(?=[a-z]\w*\s*=)/gi, "&");
    demo.#call("prose", query, leewayAct).catch(console.error);
  }

  static {
    for (const method of METHODS) {
      Object.defineProperty(LeewayDemo.prototype, method, {
        value(this: LeewayDemo, ...args: unknown[]): Promise<unknown> {
          return this.#call(method, ...args);
        },
      });
    }
  }

  static define(): void {
    if (customElements.get(TAG)) return; // a post may well include the script once for each figure
    customElements.define(TAG, LeewayDemo);
    document.addEventListener("click", LeewayDemo.#onClick);
  }
}

LeewayDemo.define();
