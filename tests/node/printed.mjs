// What each program in docs/examples/ must print.

export const PRINTED = {
  // its density's share of its height
  alone: `The tug has arrived. The crate made waves, and floats ${((400 / 1000) * 0.5).toFixed(2)} m deep.`,
  keel: `It goes at ${(200 / 50).toFixed(1)} m/s, and slides at 0.0 m/s.`, // thrust over drag
  lifetime: "20 boats have sunk.", // all that were launched
  motorboat: `Its circle is ${(2 * 12).toFixed(1)} m across.`, // two lengths
  pools: "A splash at (520, 400). The bridge rocked, and the cave is dry.", // under the barrel
  // W / (1 + sqrt(the water's drag / the air's))
  sailboat: `It has arrived. On a dead run it would do ${(5 / (1 + Math.sqrt((10 + 512.5 * 0.42 * 0.01) / (0.6125 * 7 * 1.182)))).toFixed(1)} m/s.`,
  tow: "It has arrived, with 20.0 m of line out.",
  pixels: `It floats ${((300 / 1000) * 50).toFixed(1)} px deep.`, // its density's share of its height
};
