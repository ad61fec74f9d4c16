// What each program in docs/examples/ must print.

export const PRINTED = {
  keel: `It goes at ${(200 / 50).toFixed(1)} m/s, and slides at 0.0 m/s.`, // thrust over drag
  lifetime: "20 boats have sunk.", // all that were launched
  motorboat: `Its circle is ${(2 * 12).toFixed(1)} m across.`, // two lengths
  tow: "It has arrived, with 20.0 m of line out.",
  pixels: `It floats ${((300 / 1000) * 50).toFixed(1)} px deep.`, // its density's share of its height
};
