// Seeded captions, full of what links and HTML give a meaning to.

import fc from "fast-check";

const PIECES = [
  ...["<b>", "</leeway-demo>", "<img src=x>", "<!--", '"', "'", "“K”", "`", "\\", "(a)", "*", "."],
  ...["&", "&amp;", "&amp;amp;", "&lt;", "&#38;", "&#x26;", "&nbsp;", "&copy", "&k=0", "&minus;"],
  ...[
    "#",
    "%",
    "%26",
    "+",
    "=",
    "?",
    ";",
    ",",
    "$&",
    "a b",
    "a\u00a0b",
    "竜骨",
    "قارب",
    "⛵",
    "👩‍🔬",
  ],
];

export const anyCaption = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 11 })
  .map((pieces) => pieces.join(""));
