// What long text in a link is wrapped in, to tell that it is whole: VERSION-LENGTH-CHECK and then
// the content. docs/formats.md gives the form.

const ENVELOPE = /^\d{1,4}-(\d{1,4})-[\da-z]{7}(.*)$/s;

/** 32-bit FNV-1a in 7 characters, which any one changed character changes. */
export function check(text: string): string {
  let hash = 0x811c9dc5;
  for (const letter of text) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36).padStart(7, "0");
}

/** The check also covers `kind`, so that one kind of content cannot pass for another. */
export function seal(version: number, kind: string, content: string): string {
  return `${version}-${content.length}-${check(kind + content)}${content}`;
}

export function contentOf(sealed: string): string {
  return ENVELOPE.exec(sealed)?.[2] ?? "";
}

/** Mail wraps long lines, so white space is ignored. */
export function unwrapped(text: string): string {
  return text.replace(/[\s\u00ad\u200b]/g, "");
}

/** What has happened to text that cannot be used, as far as its envelope shows. */
export function outerFault(version: number, text: string): string {
  const [, length, content = ""] = ENVELOPE.exec(text) ?? [];
  if (Number(/^\d{1,4}(?=-)/.exec(text)) > version) return "is from a later version of Leeway";
  if (RegExp(`^(${version}(-\\d{0,4}(-[\\da-z]{0,6})?)?)?$`).test(text)) return "was cut short";
  if (content.length < Number(length))
    return `was cut short (${content.length} of its ${length} characters are there)`;
  return "is damaged";
}
