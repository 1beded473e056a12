const ROMAN = { xc: 90, l: 50, xl: 40, x: 10, ix: 9, v: 5, iv: 4, i: 1 };
const HAN_DIGITS = "〇一二三四五六七八九";
/** Past this, a list is numbered in digits whatever its style. */
const LARGEST = 99;

function roman(number: number): string {
  const [sign, value] = Object.entries(ROMAN).find(([, value]) => value <= number) ?? [];
  return sign && value ? sign + roman(number - value) : "";
}

/** After z come aa and bb, as in Word. */
function letters(number: number): string {
  return String.fromCharCode(97 + ((number - 1) % 26)).repeat(Math.ceil(number / 26));
}

function chinese(number: number): string {
  const [tens, ones] = [Math.floor(number / 10), number % 10];
  const lead = tens > 1 ? HAN_DIGITS.charAt(tens) : "";
  return lead + (tens > 0 ? "十" : "") + (ones > 0 ? HAN_DIGITS.charAt(ones) : "");
}

/** The number of a list's item, in a style named as Word names it. */
export function numeral(number: number, style: string): string {
  if (number < 1 || number > LARGEST) return String(number);
  if (style === "lowerLetter") return letters(number);
  if (style === "upperLetter") return letters(number).toUpperCase();
  if (style === "lowerRoman") return roman(number);
  if (style === "upperRoman") return roman(number).toUpperCase();
  if (/^(?:chinese|taiwanese|japanese)Counting/.test(style)) return chinese(number);
  return String(number).padStart(style === "decimalZero" ? 2 : 1, "0");
}
