// Each scene's script: the words of its sheet, and whatever else on the page is its own.

import inSingleFile from "build:scenes";
import type { Demo } from "../core/demo.ts";
import { shared } from "../core/patience.ts";
import { type Sheet, sheets } from "../core/sheet.ts";
import { download } from "./script.ts";

export interface SceneScript {
  sheet: Sheet;
  setUp(demo: Demo): void;
}

const loaders = new Map(
  sheets.map((sheet) => [
    sheet,
    shared<SceneScript>((afresh) =>
      SINGLE_FILE
        ? (inSingleFile[sheet.name] as () => Promise<SceneScript>)()
        : download(`leeway-${sheet.name}.js`, afresh),
    ),
  ]),
);
const arrived = new Set<Sheet>();

export const hasScript = (sheet: Sheet): boolean => arrived.has(sheet);

export async function loadScript(demo: Demo, sheet: Sheet): Promise<void> {
  const script = await loaders.get(sheet)?.();
  if (!script || arrived.has(sheet)) return;
  arrived.add(sheet);
  Object.assign(sheet, script.sheet);
  demo.setUps.set(sheet, script.setUp);
}
