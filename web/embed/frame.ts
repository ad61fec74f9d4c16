// The frame's end of <leeway-demo>: answers its own parent, and nobody else.

import type { Methods } from "../api.d.ts";
import type { Demo } from "../core/demo.ts";
import { defaultSettings, readLink, type Settings } from "../core/link.ts";
import type { Engagement } from "../ui/engagement.ts";
import { type Extras, METHODS, type Report, type Request } from "./protocol.ts";

function cleared(settings: Settings, keys: string[]): Settings {
  const fresh = defaultSettings(settings.sheet);
  const pick = (from: object): object =>
    Object.fromEntries(Object.entries(from).filter(([key]) => keys.includes(key)));
  const { paused, vectors, plot, theme, controls } = fresh;
  const values = { ...settings.values, ...pick(fresh.values) };
  return { ...settings, ...pick({ paused, vectors, plot, theme, controls }), values };
}

function createExtras(demo: Demo, methods: Methods, engagement: Engagement): Extras {
  function configure(query: string, keys: string[]): void {
    const { settings, notices } = readLink(`${query}`, cleared(demo.settings, keys));
    demo.emit("notice", notices);
    demo.update({ ...settings, embed: true });
  }
  return {
    configure,
    prose(query, action): void {
      demo.wake();
      configure(query, []);
      if (action) methods.act(action);
      else demo.cue();
    },
    letGo: () => engagement.letGo(),
  };
}

export function serveParent(
  demo: Demo,
  methods: Methods,
  engagement: Engagement,
  ready: Promise<void>,
): void {
  if (window === parent) return;
  // The parent can be on any origin, or have none, and nothing here is secret.
  const send = (report: Report): void => parent.postMessage(report, "*");
  const extras = createExtras(demo, methods, engagement);
  const calls = new Map<unknown, unknown>([
    ...METHODS.map((name) => [name, methods[name]] as const),
    ...Object.entries(extras),
  ]);

  async function answer(id: number, work: () => unknown): Promise<void> {
    try {
      await ready;
      send({ leeway: "result", id, value: work() });
    } catch (error) {
      send({ leeway: "result", id, error: (error as Error).message });
    }
  }

  addEventListener("message", ({ source, data }: MessageEvent<Partial<Request> | null>) => {
    if (source !== parent || data?.leeway !== "call") return;
    const { id, method, args } = data;
    const call = calls.get(method);
    if (typeof id !== "number" || typeof call !== "function" || !Array.isArray(args)) return;
    void answer(id, () => call(...args.slice(0, 2)));
  });
  demo.on("tuned", (name) => send({ leeway: "change", name, value: methods.get(name) }));
  void answer(0, () => undefined);
}
