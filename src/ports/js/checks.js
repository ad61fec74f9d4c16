// Names what is wrong with constants and other input.

const [ANY, TINY] = [Number.MAX_VALUE, Number.MIN_VALUE];

/** The least and the most of constants, by the ends of their names. The rest are 0 or more.
 * @type {[RegExp, number, number][]} */
const RANGES = [
  [/\.(offset|angle|ballast|x|y)$/, -ANY, ANY],
  [/\.(aft|depth)$/, -1, 1],
  [/\.(astern|wash|along|surf)$/, 0, 1],
  [/\.stall$/, TINY, 1],
  [/(catch|finish)Angle$/, -1.5707964, 1.5707964],
  [/\.grip$/, 0, Infinity],
  [/(freeSpeed|(rudder|sail)\.rate)$/, TINY, Infinity],
  [/(^boat\.m\w+|pace|aspect|diameter|ensity|thickness|length|bladeArea|rate)$/, TINY, ANY],
];

/**
 * Fills in the defaults, and names the first constant that is unknown or out of range.
 * @template T
 * @param {T} usual
 * @param {unknown} given
 * @param {string} name
 * @returns {T}
 */
export function completed(usual, given, name) {
  const value = given ?? usual;
  if (typeof usual === "number") {
    const [, least = 0, most = Number.MAX_VALUE] = RANGES.find(([names]) => names.test(name)) ?? [];
    if (typeof value === "number" && value >= least && value <= most)
      return /** @type {T} */ (value);
    throw new RangeError(`leeway: ${name} cannot be ${value}`);
  }
  if (typeof usual === "boolean" && typeof value === "boolean") return /** @type {T} */ (value);
  if (
    typeof value !== "object" ||
    typeof usual !== "object" ||
    Array.isArray(value) !== Array.isArray(usual)
  )
    throw new TypeError(`leeway: ${name} must be like ${JSON.stringify(usual)}`);
  if (Array.isArray(usual) && Array.isArray(value))
    return /** @type {T} */ (value.map((item, i) => completed(usual[0], item, `${name}[${i}]`)));
  const [known, parts] = [Object(usual), Object(value)];
  const stranger = Object.keys(parts).find((key) => !(key in known));
  if (stranger) throw new RangeError(`leeway: ${name} has ${Object.keys(known)}, not ${stranger}`);
  const pairs = Object.keys(known).map((k) => [k, completed(known[k], parts[k], `${name}.${k}`)]);
  return Object.seal(Object.fromEntries(pairs));
}

/** @type {(owner: string, values: Record<string, number>) => void} */
export function checkFinite(owner, values) {
  for (const name in values)
    if (!Number.isFinite(values[name]))
      throw new RangeError(`leeway: the ${owner}'s ${name} is not finite`);
}
