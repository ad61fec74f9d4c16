// Parameters that the reader also works with keys or pads, such as the sail's boom. What the keys do
// goes into the settings, and so into the controls and the link.
//
// A recording holds only the keys, and plays them from the settings' values. So while there is one,
// those values stay as they are, and the controls alone follow the scene.

import type { Demo } from "./demo.ts";
import { numbers } from "./engine.ts";
import type { Values } from "./sheet.ts";

export function followWorked(demo: Demo): void {
  /** The values in which the scene differs from the settings. */
  function read(keep: boolean): Values {
    const { engine, sheet, settings } = demo;
    if (!engine) return {};
    engine._app_read_worked(keep);
    if (!demo.engine) return {}; // it has just failed
    const now = numbers(engine, sheet.params.length);
    return Object.fromEntries(
      sheet.params.flatMap(({ name, kind }, i) =>
        kind === "number" && now[i] !== settings.values[name] ? [[name, now[i] as number]] : [],
      ),
    );
  }

  /** Without `update`, which would tune a scene that is there already. */
  function keep(): string[] {
    const [before, worked] = [demo.settings.values, read(true)];
    const names = Object.keys(worked);
    if (!names.length) return names;
    demo.worked = {};
    demo.settings = { ...demo.settings, values: { ...before, ...worked } };
    return names;
  }

  function follow(): void {
    const { recorder, settings } = demo;
    if (recorder.mode !== "off" || settings.run) {
      show(read(false));
      return;
    }
    const names = keep();
    show({});
    if (!names.length) return;
    demo.emit("settings");
    demo.emit("made", settings.values, "by hand");
    if (!demo.scripted) for (const name of names) demo.emit("tuned", name);
  }

  function show(worked: Values): void {
    if (JSON.stringify(worked) === JSON.stringify(demo.worked)) return;
    demo.worked = worked;
    demo.emit("worked");
  }

  demo.on("stage", follow);
  demo.on("frame", follow);
  // A slider that is put back to the settings' value must count as a change.
  demo.on("setting", (values) => Object.keys(values).some((name) => name in demo.worked) && keep());
}
