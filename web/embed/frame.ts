// The frame's end of <leeway-demo>: answers its own parent, and nobody else.

import type { Methods } from "../api.d.ts";
import type { Demo } from "../core/demo.ts";
import { defaultSettings, readLink, type Settings, writeLink } from "../core/link.ts";
import { type Known, nearest } from "../core/names.ts";
import { loadCode } from "../late/load.ts";
import type { Engagement } from "../ui/engagement.ts";
import { postMoved } from "../ui/glide.ts";
import type { Startup } from "../ui/startup.ts";
import { type Extras, METHODS, type Report, type Request } from "./protocol.ts";
import { stayWithinWindow } from "./room.ts";
import { panelOf } from "./size.ts";

const PROSE_ATTRIBUTES = ["for", "set", "act"].map((word) => ({ name: `data-leeway-${word}` }));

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

function cleared(settings: Settings, keys: string[]): Settings {
  const fresh = defaultSettings(settings.sheet);
  const pick = (from: object): object =>
    Object.fromEntries(Object.entries(from).filter(([key]) => keys.includes(key)));
  const { paused, vectors, legend, caption, plot, theme, controls, slow, run } = fresh;
  const values = { ...settings.values, ...pick(fresh.values) };
  return {
    ...settings,
    ...pick({ paused, vectors, legend, caption, plot, theme, controls, slow, run }),
    values,
    own: Object.fromEntries(Object.entries(settings.own).filter(([key]) => !keys.includes(key))),
  };
}

function createExtras(demo: Demo, methods: Methods, engagement: Engagement): Extras {
  function apply(query: string, base: Settings, strict: boolean): void {
    const link = readLink(query, base, strict);
    demo.apply({ ...link, settings: { ...link.settings, embed: true } });
  }
  return {
    configure: (query, keys) => apply(`${query}`, cleared(demo.settings, keys), false),
    prose(keys, action, attributes = []): void {
      for (const name of attributes.filter((name) => name.startsWith("data-leeway")))
        check(name, "an attribute of Leeway's", PROSE_ATTRIBUTES);
      demo.wake();
      apply(asQuery(keys), demo.settings, true);
      const { name, actions } = demo.sheet;
      if (action && check(action, `an action of ${name}`, actions)) methods.act(action);
      else demo.cue();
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
  const extras = createExtras(demo, methods, engagement);
  const calls = new Map<unknown, unknown>([
    ...METHODS.map((name) => [name, methods[name]] as const),
    ...Object.entries(extras),
  ]);

  async function answer(id: number, work: () => unknown, anyScene = false): Promise<void> {
    try {
      if (anyScene) await startup.whole().catch(() => {}); // the one that it wants may be there
      await startup.running.catch((error) => {
        if (id === 0 || !demo.engine) throw error;
      });
      send({ leeway: "result", id, value: work() });
    } catch (error) {
      send({ leeway: "result", id, error: (error as Error).message });
    }
  }

  // A call may have to wait for a scene's code, and later ones must not overtake it.
  let answered = answer(0, () => undefined);
  addEventListener("message", ({ source, data }: MessageEvent<Partial<Request> | null>) => {
    if (source !== parent || data?.leeway !== "call") return;
    const { id, method, args } = data;
    const call = calls.get(method);
    if (typeof id !== "number" || typeof call !== "function" || !Array.isArray(args)) return;
    const anyScene = method === "load" || (typeof args[0] === "string" && /scene/i.test(args[0]));
    answered = answered.then(async () => {
      if (method === "code") await loadCode(demo);
      await answer(id, () => call(...args.slice(0, 3)), anyScene);
    });
  });
  demo.on("tuned", (name) => send({ leeway: "change", name, value: methods.get(name) }));
  // From its first picture in view, the frame prints itself.
  let drawn = false;
  demo.on("seen", () => {
    if (!drawn) send({ leeway: "drawn" });
    drawn = true;
  });
  function reportSettings(): void {
    const { settings } = demo;
    send({ leeway: "settings", query: writeLink(settings).slice(1), panel: panelOf(settings) });
  }
  demo.on("settings", reportSettings);
}
