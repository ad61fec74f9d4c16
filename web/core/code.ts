// "Copy as code": fills a scene's template with the present constants.

import type { Settings } from "./link.ts";

export const LANGUAGES: Record<string, string> = {
  c: "C, on Leeway",
  plain: "Plain C, no engine",
  matter: "Matter.js",
  planck: "planck.js (Box2D)",
};

/**
 * A number stays a floating-point literal in C. A choice becomes part of a constant's name.
 * A line with `{{name?}}` is left out while that value is 0.
 */
export function fillTemplate(template: string, { values }: Settings): string {
  const needed = template.replace(/^.*\{\{(\w+)\?.*\n/gm, (line, name) =>
    values[name] ? line : "",
  );
  return needed.replace(/\{\{(\w+)\??\}\}/g, (_, name: string) => {
    const value = values[name];
    if (typeof value === "string") return value.toUpperCase();
    return Number.isInteger(value) ? `${value}.0` : `${value}`;
  });
}
