// Puts the verdict of src/scenes/river/vet.c into words.

import {
  FAULT_BEND,
  FAULT_CLOSE_GATE,
  FAULT_DAM,
  FAULT_EARLY_ROCK,
  FAULT_ITEMS,
  FAULT_LATE_GATE,
  FAULT_LATE_ROCK,
  FAULT_LENGTH,
  FAULT_SPARE_WIDTH,
  FAULT_WIDE_BEND,
} from "build:constants";
import type { Values } from "../../core/sheet.ts";

export function explainFault(verdict: number, { river_width, points }: Values): string {
  const item = verdict % FAULT_ITEMS;
  const tight = `the bend at point ${item} is too tight for`;
  const causes = {
    [FAULT_LENGTH]: "it needs two points that lie apart, seen from above",
    [FAULT_BEND]: `${tight} a width of ${river_width} m. Give it more room`,
    [FAULT_WIDE_BEND]: `${tight} the widths there. Make it narrower, or give it more room`,
    [FAULT_SPARE_WIDTH]: `width ${item} has no point: there are ${`${points}`.split(";").length}`,
    [FAULT_LATE_GATE]: `gate ${item} lies beyond the finish`,
    [FAULT_CLOSE_GATE]: `gate ${item} is abreast of another. Move it up or down the river`,
    [FAULT_LATE_ROCK]: `rock ${item} lies beyond the finish`,
    [FAULT_EARLY_ROCK]: `rock ${item} sits on the start`,
    [FAULT_DAM]: `rock ${item} dams the river. Leave the boat a way through`,
  };
  return `Your own course: ${causes[(verdict - item) / FAULT_ITEMS]}.`;
}
