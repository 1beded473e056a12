const WIDE = /[\p{Script=Han}\u3000-\u303f\uff00-\uffef]/u;
const ITEM =
  /^\s*(?:[-*•·▪●◦–]\s|[•●▪]|\d{1,3}[.)]\s|\d{1,3}、|[(（]\d{1,3}[)）]|[一二三四五六七八九十]+、)/u;
const LABEL = /^(?:[A-Z][\w -]{0,20}: |\p{Script=Han}{1,6}：|[QA]\d*[:：])/u;
const SENTENCE_END = /[.!?:。！？：]["'”’)）]?$/u;
/** Editors and mail programs wrap at 60 columns or more. */
const WRAPPED_WIDTH = 50;

/** Whether a line opens a list item or a "Label: value" pair. */
export function startsItem(line: string): boolean {
  return ITEM.test(line) || LABEL.test(line);
}

export function endsSentence(line: string): boolean {
  return SENTENCE_END.test(line.slice(-2));
}

/** What stood between two lines before they were wrapped: Chinese has no spaces. */
export function glueBetween(before: string, after: string): string {
  const wide = WIDE.test(before.slice(-1)) && WIDE.test(after.slice(0, 1));
  return wide || /[\p{L}\d]-$/u.test(before.slice(-2)) ? "" : " ";
}

function isWrapped(line: string, next: string): boolean {
  const width = line.length + [...line.slice(0, WRAPPED_WIDTH)].filter((c) => WIDE.test(c)).length;
  return width >= WRAPPED_WIDTH && !endsSentence(line) && !startsItem(next);
}

/** Joins the lines that were broken in mid-sentence, and keeps the other breaks. */
export function unwrap(lines: string[]): string {
  const pieces = lines.map((line, index) => {
    const before = lines[index - 1];
    if (before === undefined) return line;
    return isWrapped(before, line) ? glueBetween(before, line) + line.trimStart() : `\n${line}`;
  });
  return pieces.join("");
}
