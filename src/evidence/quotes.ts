const QUOTATION_MARKS = /["'`‘’‚‛“”„‟«»‹›「」『』]/g;
const WIDTH_FORMS = /[\uff00-\uffef]+/g;
/** A space matters only between two words or numbers: "now here" is not "nowhere". */
const IDLE_SPACE = /(?<![\p{Script=Latin}\d]) | (?![\p{Script=Latin}\d])/gu;
const WORD_CHARACTER = /[\p{Script=Latin}\d]/u;

function comparable(text: string): string {
  return text
    .normalize()
    .replace(WIDTH_FORMS, (forms) => forms.normalize("NFKC"))
    .replace(QUOTATION_MARKS, "'")
    .replace(/[\u200b\ufeff\u00ad]/g, "")
    .replace(/\s+/g, " ")
    .replace(IDLE_SPACE, "");
}

/** Whether a cut here would split a word or a number, making $19 of $190 or "can" of "can't". */
function splitsToken(text: string, at: number): boolean {
  const [before, after] = [text.slice(Math.max(0, at - 2), at), text.slice(at, at + 4)];
  if (WORD_CHARACTER.test(before.slice(-1)) && WORD_CHARACTER.test(after.charAt(0))) return true;
  const around = `${before}\n${after}`;
  return /\d\n(?:\.\d|,\d{3})|\d\.\n\d|\d,\n\d{3}|n\n't/.test(around);
}

/** Whether the source holds these very words. Only white space, quotation marks and width may differ. */
export function containsQuote(source: string, quote: string): boolean {
  const text = comparable(source);
  const wanted = comparable(quote).replace(/^'|'$/g, "");
  if (!/[\p{L}\p{N}]/u.test(wanted)) return false;
  for (let at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + 1)) {
    if (!splitsToken(text, at) && !splitsToken(text, at + wanted.length)) return true;
  }
  return false;
}
