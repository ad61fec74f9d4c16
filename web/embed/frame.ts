// The frame's end of <leeway-demo>: answers its own parent, and nobody else.

import type { Methods } from "../api.d.ts";
import type { Demo } from "../core/demo.ts";
import { readLink, writeLink } from "../core/link.ts";
import { type Known, nearest } from "../core/names.ts";
import { type Sheet, sheets } from "../core/sheet.ts";
import { loadCode, loadWords } from "../late/load.ts";
import type { Engagement } from "../ui/engagement.ts";
import { postMoved } from "../ui/glide.ts";
import type { Startup } from "../ui/startup.ts";
import { Figure } from "./figure.ts";
import { type Extras, METHODS, type Report, type Request } from "./protocol.ts";
import { stayWithinWindow } from "./room.ts";
import { panelOf } from "./size.ts";

const PROSE_ATTRIBUTES = ["for", "set", "act", "read", "drag", "term"].map((word) => ({
  name: `data-leeway-${word}`,
}));

function suggest(wrong: string, known: readonly Known[]): string {
  const { name } = nearest(wrong, known);
  return name && ` Did you mean "${name}"?`;
}

/** Whether the name is known. If it is not, the author is told. */
function check(name: string, what: string, known: readonly Known[]): boolean {
  const found = known.some((other) => other.name === name);
  if (!found) console.warn(`leeway: "${name}" is not ${what}.${suggest(name, known)}`);
  return found;
}

/** Prose may part its keys by spaces or commas. A caption has its own, so only "&" ends that. */
function asQuery(keys: string): string {
  return keys.replace(/(\bcaption\s*=[^&]*)|[\s;,]+(?=[a-z][\w-]*\s*=)/gi, (_, caption?: string) =>
    caption ? caption.replace(/[#+]/g, encodeURIComponent) : "&",
  );
}

function createExtras(
  demo: Demo,
  figure: Figure,
  engagement: Engagement,
  startup: Startup,
): Omit<Extras, "watch" | "move"> {
  return {
    configure: (query, keys) => figure.configure(`${query}`, keys),
    prose(keys, action, attributes = []): void {
      for (const name of attributes.filter((name) => name.startsWith("data-leeway")))
        check(name, "an attribute of Leeway's", PROSE_ATTRIBUTES);
      demo.wake();
      figure.set(asQuery(keys));
      const { sheet } = demo;
      const known = action && check(action, `an action of ${sheet.name}`, sheet.actions);
      function press(): void {
        if (demo.sheet !== sheet) return;
        if (known) demo.act(sheet.actions.findIndex(({ name }) => name === action));
        else demo.cue();
      }
      if (demo.engine) press();
      else startup.running.then(press, () => {}); // the cover says why
    },
    suggest: (wrong, names) =>
      suggest(
        wrong,
        names.map((name) => ({ name })),
      ),
    letGo: () => engagement.letGo(),
    postMoved,
  };
}

/** The scene that a call leaves open. */
function sceneAfter({ settings }: Demo, method: string, text: unknown): Sheet {
  if (method === "load") return sheets.find(({ name }) => name === text) ?? settings.sheet;
  const keyed = method === "prose" || method === "configure";
  return keyed ? readLink(asQuery(`${text}`), settings).settings.sheet : settings.sheet;
}

export function serveParent(
  demo: Demo,
  methods: Methods,
  engagement: Engagement,
  startup: Startup,
): void {
  if (window === parent) return;
  stayWithinWindow();
  // The parent can be on any origin, or have none, and nothing here is secret.
  const send = (report: Report): void => parent.postMessage(report, "*");
  const figure = new Figure(demo);
  function load(name: string): void {
    figure.returnTo(name);
    methods.load(name);
  }
  /** These need no engine, so a scene that has failed or stalled does not keep them from leaving it. */
  const free = { ...createExtras(demo, figure, engagement, startup), load };
  const calls = new Map<unknown, unknown>([
    ...METHODS.map((name) => [name, methods[name]] as const),
    ...Object.entries(free),
  ]);

  async function answer(id: number, needed: Promise<unknown>, work: () => unknown): Promise<void> {
    try {
      await needed;
      send({ leeway: "result", id, value: work() });
    } catch (error) {
      send({ leeway: "result", id, error: (error as Error).message });
    }
  }

  async function prepareFor(method: string, text: unknown): Promise<void> {
    const scene = sceneAfter(demo, method, text);
    if (scene !== demo.sheet) await startup.prepare(scene);
    if (method === "code") await loadCode(demo);
    if (method === "watch" && !calls.has(method))
      for (const pair of Object.entries((await loadWords()).serveWords(demo, send)))
        calls.set(...pair);
    if (method in free) return;
    await startup.running.catch((error) => {
      if (!demo.engine) throw error;
    });
  }

  // A call may have to wait for a scene's code, and later ones must not overtake it.
  let answered = answer(0, startup.running, () => undefined);
  addEventListener("message", ({ source, data }: MessageEvent<Partial<Request> | null>) => {
    if (source !== parent || data?.leeway !== "call") return;
    const { id, method, args } = data;
    const known = calls.has(method) || method === "watch" || method === "move";
    if (typeof id !== "number" || !known || !Array.isArray(args)) return;
    const call = (): unknown =>
      (calls.get(method) as (...args: unknown[]) => unknown)(...args.slice(0, 3));
    answered = answered.then(() => answer(id, prepareFor(`${method}`, args[0]), call));
  });
  demo.on("tuned", (name) => send({ leeway: "change", name, value: methods.get(name) }));
  // Once it runs, the frame prints itself.
  let drawn = false;
  demo.on("frame", () => {
    if (!drawn) send({ leeway: "drawn" });
    drawn = true;
  });
  function reportSettings(): void {
    const { settings } = demo;
    send({ leeway: "settings", query: writeLink(settings).slice(1), panel: panelOf(settings) });
  }
  demo.on("settings", reportSettings);
}
