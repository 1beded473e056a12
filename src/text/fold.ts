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

/** What each UTF-16 unit folds to, filled as units are met. */
const table = new Uint16Array(0x10000);
const NOT_ONE_UNIT = 0xffff;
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

function learn(code: number): number {
  const character = String.fromCharCode(code);
  const folded = /[\p{M}\p{Cs}]/u.test(character) ? "" : foldUnit(character);
  table[code] = folded.length === 1 ? folded.charCodeAt(0) : NOT_ONE_UNIT;
  return table[code];
}

/** The quick way, for the usual text in which every unit folds to one unit and no offset moves. */
function foldInPlace(text: string): string | undefined {
  if (!NOT_ASCII.test(text)) return text.toLowerCase();
  const units = Buffer.allocUnsafe(text.length * 2);
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const folded = table[code] || learn(code);
    if (folded === NOT_ONE_UNIT) return undefined;
    units.writeUInt16LE(folded, index * 2);
  }
  return units.toString("utf16le");
}

/**
 * The form in which texts are compared: NFKC (so ，！？ become , ! ?), lower case, straight quotes,
 * no invisible characters, and simplified Chinese.
 */
export function fold(text: string): string {
  return foldInPlace(text) ?? text.replace(UNIT, foldUnit).toLowerCase();
}

function* foldingEdits(text: string): Generator<Edit> {
  for (const match of text.matchAll(UNIT)) {
    const replacement = foldUnit(match[0]);
    if (replacement !== match[0]) yield { ...rangeOf(match), replacement };
  }
}

/** The same text as `fold` gives, with the way back to offsets in the original. */
export function foldMapped(text: string): MappedText {
  const inPlace = foldInPlace(text);
  if (inPlace !== undefined) return { text: inPlace, original: (start, end) => ({ start, end }) };
  const mapped = applyEdits(text, foldingEdits(text));
  return { ...mapped, text: mapped.text.toLowerCase() };
}
