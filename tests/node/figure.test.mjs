// An author's words on a figure: the caption, the legend of two tunings, and their line breaks.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { anyCaption } from "../captions.mjs";
import { importWeb } from "./source.mjs";

const { readLink, writeLink, defaultSettings } = await importWeb("core/link.ts");
const { readCaption } = await importWeb("core/caption.ts");
const { labelOf, summaryOf } = await importWeb("core/sheet.ts");
const options = { seed: 20240611, numRuns: 2000 };

test("a caption comes back from a link as the same text, also when a blog escapes the link", () => {
  const survives = (caption) => {
    const link = writeLink({ ...defaultSettings(), caption });
    assert.doesNotMatch(link, /[\s<>"'()*]|[.,;]$/, "Markdown or a chat would end the link there");
    for (const ampersand of ["&", "&amp;", "&#038;"]) {
      const { settings, notices } = readLink(link.replaceAll("&", ampersand));
      assert.deepEqual([settings.caption, settings.values.k, notices], [caption, 400, []]);
    }
  };
  fc.assert(fc.property(anyCaption, survives), options);
});

test("any text gives a caption of one line, which reads the same again", () => {
  const unit = fc.oneof(
    fc.string({ unit: "binary", maxLength: 1 }),
    fc.constantFrom(..."\n ́", "\ud83d"),
  );
  const settles = (text) => {
    const caption = readCaption(text).value;
    assert.ok([...caption].length <= 160 && !/\p{Cc}/u.test(caption));
    const { settings, notices } = readLink(writeLink({ ...defaultSettings(), caption }));
    assert.deepEqual([settings.caption, notices], [caption, []]);
  };
  fc.assert(fc.property(fc.string({ unit, maxLength: 400, size: "max" }), settles), options);
});

test("a pasted caption loses its line breaks, and a long one is cut with a notice", () => {
  assert.deepEqual(readCaption("\ufeff Two\tkeels,\r\none shove\r\n"), {
    value: "Two keels, one shove",
  });
  assert.deepEqual(readCaption("⛵".repeat(160)), { value: "⛵".repeat(160) });
  assert.equal(readCaption(`x${"e\u0301".repeat(99)}`).value, `x${"e\u0301".repeat(79)}…`);
  const { settings, notices } = readLink(`?caption=${"keels+".repeat(40)}`);
  assert.equal(settings.caption, `${"keels ".repeat(26).trim()}…`);
  assert.deepEqual(notices, ["caption: it has 239 characters, so it is cut to 160."]);
});

test("the pond's legend tells two tunings apart, and never denies a keel", () => {
  const boats = (query) => {
    const { sheet, values } = readLink(query).settings;
    if (values.gray_k) {
      const words = [...sheet.legend, ...sheet.plot.lines].map((entry) => labelOf(entry, values));
      assert.doesNotMatch(`${words} ${summaryOf(sheet, values)}`, /no keel|skids|[{}]/i);
      assert.ok(words.includes("Keel force"));
    }
    return sheet.legend.slice(0, 2).map((entry) => labelOf(entry, values));
  };
  assert.deepEqual(boats("?gray_offset=1"), ["No keel", "Keel"]);
  assert.deepEqual(boats("?k=0"), ["No keel", "No keel either"]);
  assert.deepEqual(boats("?k=0&gray_k=80&gray_offset=-1"), [
    "K 80, offset −1 m",
    "K 0, offset 0.3 m",
  ]);
  assert.deepEqual(boats("?gray_k=400&gray_offset=0.3&k2=60"), [
    "K 400, offset 0.3 m",
    "K 400, offset 0.3 m, squared 60",
  ]);
  assert.deepEqual(boats("?gray_k=900&gray_method=naive&k_forward=5"), [
    "K 900, offset 0 m, naive",
    "K 400, offset 0.3 m, forward 5, exact",
  ]);
});
