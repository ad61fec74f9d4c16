// Reads the numbered steps, which say where a text goes, out of its opening comment.

const COMMENT = /^(?:\/\/+|#+(?= |$)|--+|\/\*+| \*(?!\/))(.*)/;

/** A step runs on over the lines that are indented further than its number. */
export function readSteps(text: string): string[] {
  const steps: string[] = [];
  let indent = Number.POSITIVE_INFINITY;
  for (const line of text.split("\n")) {
    const words = COMMENT.exec(line)?.[1];
    if (words === undefined) break;
    const start = words.search(/\S/);
    const step = /^\s*\d\. +(.*)/.exec(words)?.[1];
    if (step) {
      steps.push(step);
      indent = start;
    } else if (start > indent) steps.push(`${steps.pop()} ${words.trim()}`);
    else indent = Number.POSITIVE_INFINITY;
  }
  return steps;
}
