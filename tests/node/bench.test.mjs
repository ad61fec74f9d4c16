// The benchmark is fair: the other engines do the work that ours does. Nothing is timed here.

import assert from "node:assert/strict";
import { test } from "node:test";
import { leeway } from "../bench/engines/leeway.mjs";
import { isComparable, peers, race } from "../bench/race.mjs";

test("each peer's fleet moves as fast as ours, with about as many contacts", async () => {
  const others = peers((await leeway(300)).start);
  const entrants = { ours: ["leeway", "leeway", 300], ...others };
  const { ours, ...results } = await race(entrants, { settle: 600, rounds: 20 });
  assert.ok(ours.speed > 1 && ours.contacts > 30);
  assert.equal(Object.keys(results).length, 4);
  for (const [name, result] of Object.entries(results))
    assert.ok(isComparable(result, ours), `${name}: ${JSON.stringify([result, ours])}`);
});
