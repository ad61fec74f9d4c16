// Reads the numbered steps, which say where a text goes, out of its opening comment.

const COMMENT = /^(?:\/\/+|#+(?= |$)|--+|\/\*+| \*(?!\/))(.*)/;
/** How far a step's own words are from its number. */
const HANGING = "1. ".length;

/** Godot's doc comments have a markup of their own. */
const plain = (words: string): string =>
  words
    .replaceAll("[br]", "")
    .replace(/\[\/?code\]/g, "`")
    .replace(/\[(?:member|method) (\w+)\]/g, "`$1`");

/**
 * A step runs on to the end of its sentence, and over lines that are indented. One that is indented
 * further than the step's words is code, and keeps a line to itself. Code is given in backticks.
 */
export function readSteps(text: string): string[] {
  const steps: string[] = [];
  let indent: number | undefined; // of the number of a step that may run on
  for (const line of text.split("\n")) {
    const comment = COMMENT.exec(line)?.[1];
    if (comment === undefined) break;
    const words = plain(comment.trim());
    const start = comment.search(/\S/);
    const step = /^\d\. +(.*)/.exec(words)?.[1];
    const last = steps.at(-1) ?? "";
    if (step) {
      steps.push(step);
      indent = start;
    } else if (indent === undefined || !words || (start <= indent && /[.`]$/.test(last))) {
      indent = undefined;
    } else if (start > indent + HANGING) {
      steps[steps.length - 1] += `\n\`${words}\``;
    } else {
      const followsCode = /\n`.*`$/.test(last) || (/[);]$/.test(last) && /^[A-Z]/.test(words));
      steps[steps.length - 1] += `${followsCode ? "\n" : " "}${words}`;
    }
  }
  return steps;
}
