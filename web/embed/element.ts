// embed.js: the <leeway-demo> element, and the data-leeway-* attributes that let prose drive it.

import outlines from "build:outlines";
import { type Call, METHODS, type Report, type Request } from "./protocol.ts";
import { boxStyle, panelHeight, WIDE_STYLE } from "./size.ts";
import { STILL_STYLE, stillOf } from "./still.ts";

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
/** How long figures that prose drives together wait for the slowest to start. */
const IN_STEP_MS = 5000;
/** The longest query that still fits in a link when it is written twice. */
const SHORT_QUERY = 4000;

/** The link keys that a post may give as --leeway-KEY, and the property that resolves each. */
const DRESS = { accent: "color", background: "background-color", font: "--leeway-font" };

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
  /** Presses of prose wait for this, so that figures which are driven together start in step. */
  #held: Promise<unknown> | undefined;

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
    this.#still.replaceChildren(...stillOf(PAGE, outline.name, title, query));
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

  /** Leaves the post where it is for as long as the middle of one of the scenes shows. */
  static #reveal(demos: LeewayDemo[]): void {
    for (const demo of demos) {
      let fold = demo.closest("details");
      for (; fold; fold = fold.parentElement?.closest("details") ?? null) fold.open = true;
    }
    const shows = (demo: LeewayDemo): boolean => {
      const { top, height } = demo.getBoundingClientRect();
      const middle = top + height / 3;
      return middle >= 0 && middle <= innerHeight;
    };
    if (!demos.some(shows)) demos[0]?.scrollIntoView({ block: "nearest" });
  }

  /** The search for the nearest name is in the frame, which keeps this script small. */
  static async #warnOfId(id: string): Promise<void> {
    const demos = [...document.querySelectorAll<Element>(TAG)] as LeewayDemo[];
    const ids = demos.flatMap((demo) => demo.closest("[id]")?.id ?? []);
    const asked = demos.find((demo) => demo.#listening) ?? demos[0];
    const hint = asked ? await asked.#call("suggest", id, ids).catch(() => "") : "";
    console.warn(`${TAG}: data-leeway-for: no figure has the id "${id}".${hint}`);
  }

  /** The figures with these ids. An id may itself have a space or a comma in it. */
  static #named(list: string): LeewayDemo[] {
    const ids = document.getElementById(list) ? [list] : (list.match(/[^\s,]+/g) ?? [""]);
    const demos = new Set<LeewayDemo>();
    for (const id of ids) {
      const figure = document.getElementById(id);
      const demo = figure?.querySelector(TAG) ?? figure;
      if (demo instanceof LeewayDemo) demos.add(demo);
      else void LeewayDemo.#warnOfId(id);
    }
    return [...demos];
  }

  static #onClick(event: MouseEvent): void {
    const target = event.target as Element;
    const source =
      target.closest?.<HTMLElement>("[data-leeway-for]") ??
      target.closest?.<HTMLElement>("[data-leeway-set],[data-leeway-act]");
    if (!source) return;
    const { leewayFor = "", leewaySet = "", leewayAct = null } = source.dataset;
    const demos = LeewayDemo.#named(leewayFor);
    if (!demos.length) return;
    event.preventDefault();
    LeewayDemo.#reveal(demos);
    const drive = (demo: LeewayDemo): unknown =>
      demo.#call("prose", leewaySet, leewayAct, source.getAttributeNames()).catch(console.error);
    const starting = demos.some((demo) => !demo.#listening && !demo.#silence);
    if (demos[1] && starting) {
      const started = Promise.allSettled(demos.map((demo) => demo.ready));
      const turn = Promise.race([started, new Promise((go) => setTimeout(go, IN_STEP_MS))]);
      const held = Promise.all([turn, ...demos.map((demo) => demo.#held)]);
      for (const demo of demos) demo.#held = held;
      void held.then(() => {
        for (const demo of demos) if (demo.#held === held) demo.#held = undefined;
      });
    }
    for (const demo of demos) {
      if (demo.#held) void demo.#held.then(() => drive(demo));
      else drive(demo);
    }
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
      document.addEventListener("click", LeewayDemo.#onClick);
    }
  }
}
