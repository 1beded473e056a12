import { simplifyCharacters } from "./chinese.js";
import { applyEdits, type Edit, type MappedText } from "./mapped.js";
import { rangeOf } from "./spans.js";

const NOT_ASCII = /\P{ASCII}/u;
/** A character with its combining marks, or any other one outside ASCII. */
const UNIT = /\P{M}\p{M}{1,8}|\P{ASCII}/gu;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** Keyboards differ on quotes and hyphens; NFKC would glue "tm" to the word before ™. */
const SPECIAL: Record<string, string> = {
  "‘": "'",
  "’": "'",
  ʼ: "'",
  "“": '"',
  "”": '"',
  "‐": "-",
  "‑": "-",
  "−": "-",
  "™": "™",
  "℠": "℠",
};

const foldedCharacters = new Map<string, string>();

function foldUnit(unit: string): string {
  const known = foldedCharacters.get(unit) ?? SPECIAL[unit];
  if (known !== undefined) return known;
  const visible = unit.replace(INVISIBLE, "").normalize("NFKC");
  // The round trip makes ß, ẞ and ss equal, as Unicode's case folding does.
  const folded = simplifyCharacters(visible.toLowerCase().toUpperCase().toLowerCase().normalize());
  if (unit.length === 1) foldedCharacters.set(unit, folded);
  return folded;
}

/**
 * The form in which texts are compared: NFKC (so ，！？ become , ! ?), lower case, straight quotes,
 * no invisible characters, and simplified Chinese.
 */
export function fold(text: string): string {
  return (NOT_ASCII.test(text) ? text.replace(UNIT, foldUnit) : text).toLowerCase();
}

function* foldingEdits(text: string): Generator<Edit> {
  for (const match of text.matchAll(UNIT)) {
    const replacement = foldUnit(match[0]);
    if (replacement !== match[0]) yield { ...rangeOf(match), replacement };
  }
}

/** The same text as `fold` gives, with the way back to offsets in the original. */
export function foldMapped(text: string): MappedText {
  if (!NOT_ASCII.test(text)) {
    return { text: text.toLowerCase(), original: (start, end) => ({ start, end }) };
  }
  const mapped = applyEdits(text, foldingEdits(text));
  return { ...mapped, text: mapped.text.toLowerCase() };
}
