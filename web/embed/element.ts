// embed.js: the <leeway-demo> element. What ties a post's prose to it is in prose.ts.

import outlines from "build:outlines";
import { type Bridge, type Call, METHODS, PROSE, type Report, type Request } from "./protocol.ts";
import { boxStyle, panelHeight, WIDE_STYLE } from "./size.ts";
import { STILL_STYLE, standIn } from "./still.ts";

const TAG = "leeway-demo";
/** A module has no currentScript, and a classic script no import.meta; both have a stack. */
const SCRIPT =
  (document.currentScript as HTMLScriptElement | null)?.src ||
  /\w+:\/\/\S+(?=:\d+:\d+)/.exec(`${new Error().stack}`)?.[0];
const PAGE = new URL("index.html", SCRIPT);
/** HTML's own attributes, and those that frameworks add. */
const NOT_KEYS =
  /^([^a-z]|on|data-|aria-|item|[vx]-)|^(auto(focus|correct|capitalize)|id|class|style|title|lang|dir|hidden|embed|role|slot|is|(export)?parts?|inert|nonce|popover|tabindex|accesskey|draggable|translate|spellcheck|contenteditable|inputmode|enterkeyhint|writingsuggestions)$/;
const EVENTS = ["message", "pointerdown", "scroll"];
/** How long a frame that has loaded may stay silent before it counts as broken. */
const PATIENCE_MS = 30000;
/** How long a figure that is far from the screen leaves the network to the rest of the post. */
const FAR_MS = 2000;
/** The longest query that still fits in a link when it is written twice. */
const SHORT_QUERY = 4000;

/** The link keys that a post may give as --leeway-KEY, and the property that resolves each. */
const DRESS = { accent: "color", background: "background-color", font: "--leeway-font" };

/** Printing does not wait for a frame, so far figures load too, one after another. */
let loading: Promise<unknown> | undefined;

const hostStyle = new CSSStyleSheet();
hostStyle.replaceSync(
  `:host{display:block}:host([hidden]){display:none}:host::before{content:"";${WIDE_STYLE}}` +
    `iframe{position:absolute;inset:0;width:100%;height:100%;border:0}${STILL_STYLE}` +
    "i{position:absolute;color:var(--leeway-accent);background:var(--leeway-background);transition:1ms}",
);

/** A promise that waits for the frame. The one with id 0 is `ready`, and has no request. */
interface Waiting {
  request?: Request;
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

class LeewayDemo extends HTMLElement {
  readonly #box = document.createElement("div");
  readonly #still = document.createElement("figure");
  /** Takes the post's colours. Its transition tells when they change, as with the post's theme. */
  readonly #swatch = document.createElement("i");
  readonly #waiting = new Map<number, Waiting>();
  readonly #changes = new MutationObserver((records) => this.#onAttributes(records));
  readonly #near = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.isConnected && this.ready,
    { rootMargin: "300px" },
  );
  #frame: HTMLIFrameElement | undefined;
  #ready: Promise<unknown> | undefined;
  /** Whether the frame has answered, and so listens. */
  #listening = false;
  /** Why the frame is taken for broken, if it is. */
  #silence: string | undefined;
  /** What the frame last said of its settings. It outlives the frame. */
  #kept: { query: string; panel: number } | undefined;
  #lastId = 0;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [hostStyle];
    root.append(this.#box, this.#still, this.#swatch);
    this.#swatch.ontransitionend = () => this.#configure(Object.keys(DRESS));
    this.#changes.observe(this, { attributes: true });
  }

  connectedCallback(): void {
    this.#layOut();
    this.#near.observe(this);
    for (const type of EVENTS) addEventListener(type, this, true);
    if (this.#waiting.size) void this.ready;
    const load = (): unknown => this.isConnected && this.ready.catch(() => {});
    if ((navigator as { connection?: { saveData: boolean } }).connection?.saveData) return;
    setTimeout(() => {
      loading = Promise.resolve(loading).then(load);
    }, FAR_MS);
  }

  /** A frame that leaves the document is gone. If this is a move, the next takes up its calls. */
  disconnectedCallback(): void {
    this.#near.disconnect();
    for (const type of EVENTS) removeEventListener(type, this, true);
    this.#frame?.remove();
    this.#box.className = "";
    this.#frame = this.#silence = undefined;
    this.#listening = false;
    setTimeout(() => this.isConnected || this.#rejectAll(`${TAG} was removed`));
  }

  get ready(): Promise<unknown> {
    this.#onAttributes(this.#changes.takeRecords()); // they were made before whatever comes next
    if (!this.#frame) this.#load();
    return this.#ready as Promise<unknown>;
  }

  #load(): void {
    const frame = document.createElement("iframe");
    // The name tells the frame the author's figure, even if it starts at another scene.
    frame.name = `embed=1&${this.#query()}`;
    const query = this.#kept?.query ?? frame.name;
    // A host's redirect can drop the query, and an older page in a cache reads no fragment.
    frame.src = `${PAGE}${query.length < SHORT_QUERY ? `?${query}` : ""}#${query}`;
    frame.allow = "fullscreen";
    const giveUp = (): void => {
      if (frame !== this.#frame || this.#listening) return;
      this.#silence = `${TAG}: no answer from ${PAGE}`;
      this.#rejectAll(this.#silence);
    };
    frame.onload = () => setTimeout(giveUp, PATIENCE_MS);
    this.#frame = frame;
    this.#box.append(frame);
    this.#layOut();
    if (this.#waiting.has(0)) return;
    this.#ready = new Promise((resolve, reject) => this.#waiting.set(0, { resolve, reject }));
    this.#ready.catch(() => {}); // the frame shows why; a script that asks hears of it too
  }

  handleEvent(event: Event): void {
    // A press in the frame never arrives here, so this one was elsewhere in the post.
    if (event.type === "pointerdown")
      this.#post({ leeway: "call", id: -1, method: "letGo", args: [] });
    if (event.type === "scroll") {
      const { top, bottom } = this.getBoundingClientRect();
      if (bottom > 0 && top < innerHeight)
        this.#post({ leeway: "call", id: -1, method: "postMoved", args: [] });
    }
    // Only a message has a source.
    const { source, data } = event as MessageEvent<Report | null>;
    if (!source || source !== this.#frame?.contentWindow) return;
    LeewayDemo.#bridge.hear?.(this, data);
    if (data?.leeway === "result") {
      this.#settle(data.id, data.error && new Error(data.error), data.value);
      if (this.#listening || data.id) return;
      this.#listening = true;
      for (const { request } of this.#waiting.values()) if (request) this.#post(request);
    } else if (data?.leeway === "settings") {
      this.#kept = { query: `${data.query}`, panel: Number(data.panel) };
      this.#layOut();
    } else if (data?.leeway === "drawn") {
      this.#box.className = "drawn";
    } else if (data?.leeway === "change") {
      const { name, value } = data;
      if (typeof name === "string" && (typeof value === "string" || Number.isFinite(value)))
        this.dispatchEvent(new CustomEvent("change", { detail: { name, value }, bubbles: true }));
    }
  }

  #settle(id: number, error: unknown, value?: unknown): void {
    this.#waiting.get(id)?.[error ? "reject" : "resolve"](error || value);
    this.#waiting.delete(id);
  }

  #rejectAll(why: string): void {
    for (const id of this.#waiting.keys()) this.#settle(id, new Error(why));
  }

  #post(request: Request): void {
    try {
      this.#frame?.contentWindow?.postMessage(request, "*"); // a sandboxed frame has no origin
    } catch (error) {
      this.#settle(request.id, error); // an argument that cannot be sent
    }
  }

  #call(method: Call, ...args: unknown[]): Promise<unknown> {
    void this.ready;
    const request: Request = { leeway: "call", id: ++this.#lastId, method, args };
    return new Promise((resolve, reject) => {
      this.#waiting.set(request.id, { request, resolve, reject });
      if (this.#listening) this.#post(request);
      else if (this.#silence) this.#rejectAll(this.#silence);
    });
  }

  #query(names = [...this.getAttributeNames(), ...Object.keys(DRESS)]): string {
    const query = new URLSearchParams();
    for (const key of names) {
      const value = this.getAttribute(key) ?? this.#styled(key);
      if (value !== null && !NOT_KEYS.test(key)) query.set(key, value);
    }
    return `${query}`;
  }

  /** What the post's styles give for a key. */
  #styled(key: string): string | null {
    if (!Object.hasOwn(DRESS, key)) return null;
    const style = getComputedStyle(this.#swatch);
    const given = style.getPropertyValue(`--leeway-${key}`);
    return given ? style.getPropertyValue(DRESS[key as keyof typeof DRESS]) : null;
  }

  /** Until the frame has reported, the height is worked out from the attributes. */
  #layOut(): void {
    const word = (name: string): string | undefined =>
      this.getAttribute(name)?.trim().toLowerCase();
    const outline = outlines.find(({ name }) => name === word("scene")) ?? outlines[0];
    const controls = word("controls")
      ?.match(/\w+/g)
      ?.filter((name) => name !== "none");
    const isOn = (name: string): boolean => /^(|1|true|yes|on)$/.test(word(name) ?? "0");
    const plot = Boolean(outline.plot) && isOn("plot");
    const has = (part: string): boolean => !/^(0|false|no|off)$/.test(word(part) ?? "");
    const rows = (controls?.length ?? outline.first) + Number(isOn("timeline"));
    const panel =
      this.#kept?.panel ??
      panelHeight(rows, plot, has("legend"), Boolean(word("caption")), has("buttons"));
    this.#box.style.cssText = `position:relative;${boxStyle(panel)}`;
    const title = this.title || "Leeway: boat physics to play with";
    if (this.#frame) this.#frame.title = title;
    if (this.#box.className) return;
    const query = this.#query(this.getAttributeNames());
    this.#still.textContent = standIn(title, query);
  }

  #onAttributes(records: MutationRecord[]): void {
    this.#layOut();
    this.#configure(records.map((r) => r.attributeName ?? "").filter((n) => !NOT_KEYS.test(n)));
  }

  #configure(changed: string[]): void {
    if (!(this.#frame || this.#kept) || !changed.length) return;
    // Another scene reads all the attributes afresh.
    let query = changed.includes("scene") ? this.#query() : this.#query(changed);
    if (changed.includes("scene") && !this.hasAttribute("scene"))
      query += `&scene=${outlines[0].name}`;
    this.#call("configure", query, changed).catch(() => {});
  }

  static readonly #bridge: Bridge = {
    call: (demo, ...request) => (demo as LeewayDemo).#call(...request),
    isStarting: (demo) => !(demo as LeewayDemo).#listening && !(demo as LeewayDemo).#silence,
    early: [],
  };

  /** Only a post with prose that is tied to a figure fetches the script for it. */
  static #awaitProse(): void {
    const bridge = LeewayDemo.#bridge;
    const look = (): void => {
      if (!document.querySelector(PROSE)) return;
      watcher.disconnect();
      const src = new URL(`embed-prose.js?v=${BUILD_STAMP}`, PAGE);
      document.head.append(Object.assign(document.createElement("script"), { src, bridge, nonce }));
    };
    const nonce = document.currentScript?.nonce;
    const watcher = new MutationObserver(look);
    watcher.observe(document, { subtree: true, childList: true, attributes: true });
    look();
    document.addEventListener("click", (event) => {
      if (bridge.hear || !(event.target as Element).closest?.(PROSE)) return;
      event.preventDefault();
      bridge.early.push(event);
    });
  }

  static {
    for (const method of METHODS) {
      Object.assign(LeewayDemo.prototype, {
        [method](this: LeewayDemo, ...args: unknown[]): Promise<unknown> {
          return this.#call(method, ...args);
        },
      });
    }
    // A post may well include the script once for each figure.
    if (!customElements.get(TAG)) {
      customElements.define(TAG, LeewayDemo);
      LeewayDemo.#awaitProse();
    }
  }
}
