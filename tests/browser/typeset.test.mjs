// The lines into which a picture's caption and labels are broken.

import assert from "node:assert/strict";
import { test } from "node:test";
import { buildSync } from "../../node_modules/esbuild/lib/main.js";
import { dist, newPage } from "./harness.mjs";

test("a picture's caption breaks between words, or within one that cannot fit", async () => {
  const entryPoints = [`${dist}/../web/late/typeset.ts`];
  const built = buildSync({ entryPoints, bundle: true, write: false, globalName: "typeset" });
  const page = await newPage();
  await page.addScriptTag({ content: built.outputFiles[0].text });
  /** Breaks the text in a room that is just wide enough for the sample. */
  const lines = (text, sample = "123456") =>
    page.evaluate(
      ([text, sample]) => {
        const pen = document.createElement("canvas").getContext("2d");
        pen.font = "20px monospace";
        return typeset.wrap(pen, text, pen.measureText(sample).width + 2);
      },
      [text, sample],
    );
  assert.deepEqual(await lines(""), []);
  assert.deepEqual(await lines("a keel at work"), ["a keel", "at", "work"]);
  assert.deepEqual(await lines("weathervane"), ["weathe", "rvane"]);
  assert.deepEqual(await lines("竜骨のある船。速い", "竜骨のある船"), ["竜骨のある", "船。速い"]);
});
