// Which of a pasted point's numbers is its height: z, as here, or y, as in Unity and Godot.

import { isOdd, rowsOf, slopeOf } from "./slope.ts";
import { hasVectors } from "./source.ts";

/** One way to read the points. */
export interface Axes {
  /** In the link's form. */
  points: string;
  height: "y" | "z";
  /** How they were read, to follow "read with". */
  how: string;
}

const LINK_FORM = /^[-+\d.\s]+,[-+\d.\s]+,[-+\d.\s]+;/;
/** Seen from above with x to the right, z runs up the map in Unity, and down it in these. */
const RIGHT_HANDED = /godot|three\.|PackedVector3|(?<!\bnew\s+)(?<![\w.])Vector3\s*\(/i;

/** How unlike a river it is. A river is gentle, and goes down one way or the other. */
function roughness(points: number[][]): number {
  const { rise, fall, length } = slopeOf(points);
  return (rise + fall + 2 * Math.min(rise, fall)) / Math.max(length, 0.01);
}

/**
 * The reading to use, and the other one if the reader should be told of the choice. `points` is the
 * text as it reads with z up, under `headings`. `refused` says whether the river would not take some points.
 */
export function chooseAxes(
  text: string,
  points: string,
  headings: string[] = [],
  refused: (points: string) => boolean = () => false,
): [Axes, Axes?] {
  const zUp: Axes = { points, height: "z", how: "z as the height" };
  const heightNamed = headings[2] && !/z/i.test(headings[2]);
  if (LINK_FORM.test(text) || heightNamed) return [zUp];

  const mirrored = RIGHT_HANDED.test(text);
  const given = rowsOf(points);
  const turned = given.map(([x = 0, y = 0, z = 0]) => [x, mirrored ? -z : z, y]);
  const how = `y as the height and z running ${mirrored ? "down the map, as in Godot" : "up the map, as in Unity"}`;
  const yUp: Axes = { points: turned.join(";"), height: "y", how };
  if (yUp.points === points) return [zUp];
  const [ofZ, ofY] = [roughness(given), roughness(turned)];
  if (hasVectors(text))
    return isOdd(turned) && !isOdd(given) && ofZ < ofY / 2 ? [zUp, yUp] : [yUp, zUp];

  // Anything else keeps z up for as long as that makes a river, if only one that needs reversing.
  if (ofY >= ofZ / 2 || ofY > 0.5) return [zUp];
  const code = /^\W*[[({]|\bx\W?[:=]|= *[[({]/im.test(text);
  const { rise, fall, length } = slopeOf(given);
  const climbs = rise > Math.max(0.05 * length, 1) && (code || fall > 1);
  if (climbs || (refused(points) && !refused(yUp.points))) return [yUp, zUp];
  return isOdd(given) || /^\W*\(|\bx\W?[:=]/im.test(text) ? [zUp, yUp] : [zUp];
}
