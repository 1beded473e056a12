const HAN_DIGITS = "零一二三四五六七八九";
const HAN_SCALES: Record<string, number> = { 十: 10, 百: 100, 千: 1e3, 万: 1e4, 亿: 1e8 };
const SMALL_WORDS = `zero one two three four five six seven eight nine ten eleven twelve thirteen
  fourteen fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS_WORDS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const SCALES: Record<string, number> = {
  ...HAN_SCALES,
  百万: 1e6,
  千万: 1e7,
  万亿: 1e12,
  hundred: 100,
  k: 1e3,
  thousand: 1e3,
  million: 1e6,
  bn: 1e9,
  billion: 1e9,
};

const SCALE_WORD = "hundred|thousand|million|billion";
const SMALL_WORD = [...SMALL_WORDS, ...TENS_WORDS].join("|");
const DIGITS = String.raw`(?:\d{1,3}(?:,\d{3}){1,5}(?!\d)|\d{1,24})(?:\.\d{1,8}|,\d\d(?= ?(?:€|eur)))?`;
const SCALED_DIGITS = String.raw`${DIGITS}(?: ?(?:[百千]万|万亿|[百千万亿](?![克米瓦卡])|(?:${SCALE_WORD}|bn)\b)|k\b)?`;
const HAN_NUMBER =
  "[零〇一二两三四五六七八九十百](?:[零〇一二两三四五六七八九十百万亿]|千(?![克米瓦卡])){0,15}(?:点[零一二三四五六七八九]{1,4}[万亿]?)?";
const WORD_NUMBER = String.raw`\b(?:${SMALL_WORD}|a(?= (?:${SCALE_WORD})))(?:[ -](?:${SMALL_WORD}|${SCALE_WORD})\b|(?<=${SCALE_WORD}) and(?= (?:${SMALL_WORD})\b)){0,10}\b`;

/** A pattern for a number in folded text: 1,200.50, 1.2万, 三百五十 or twenty-five. */
export const NUMBER = `(?:${SCALED_DIGITS}|${HAN_NUMBER}|${WORD_NUMBER})`;

/** A pattern for a day, month, hour or minute. */
export const SMALL_NUMBER = String.raw`(?:\d{1,2}|[二三四五]?十[一二三四五六七八九]?|零?[一二两三四五六七八九]|零)`;

function hanDigits(written: string): string {
  return [...written].map((character) => HAN_DIGITS.indexOf(character)).join("");
}

function parseHanInteger(written: string): number {
  const scale = [..."亿万千百十"].find((character) => written.includes(character));
  if (!scale) return Number(hanDigits(written));
  const size = HAN_SCALES[scale] ?? 1;
  const at = written.lastIndexOf(scale);
  const [head, tail] = [written.slice(0, at), written.slice(at + 1)];
  // A lone last digit stands for the next place down: 三百五 is 350, but 三百零五 is 305.
  const isClipped = tail.length === 1 && HAN_DIGITS.includes(tail);
  return (parseHanInteger(head) || 1) * size + parseHanInteger(tail) * (isClipped ? size / 10 : 1);
}

function parseHan(written: string): number {
  const [whole = "", rest] = written.replaceAll("两", "二").replaceAll("〇", "零").split("点");
  if (!rest) return parseHanInteger(whole);
  const decimals = hanDigits(rest.replace(/[万亿]/, ""));
  return Number(`${parseHanInteger(whole)}.${decimals}`) * (SCALES[rest.slice(-1)] ?? 1);
}

function parseWords(written: string): number {
  let total = 0;
  let group = 0;
  for (const word of written.split(/[ -]/)) {
    const scale = SCALES[word];
    if (scale === 100) group = (group || 1) * scale;
    else if (scale) [total, group] = [total + (group || 1) * scale, 0];
    else if (TENS_WORDS.includes(word)) group += (TENS_WORDS.indexOf(word) + 2) * 10;
    else group += Math.max(SMALL_WORDS.indexOf(word), 0);
  }
  return total + group;
}

/** Drops the noise of binary fractions, so that 1.1万 equals 11000. */
export function tidy(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(13));
}

/** Reads what `NUMBER` or `SMALL_NUMBER` matched. */
export function parseNumber(written: string): number {
  const [, digits, scale = ""] = /^([\d,.]+) ?(.*)$/.exec(written) ?? [];
  if (!digits) return tidy(/^[a-z]/.test(written) ? parseWords(written) : parseHan(written));
  const plain = digits.replace(/,(?=\d\d$)/, ".").replaceAll(",", "");
  return tidy(Number(plain) * (SCALES[scale] ?? 1));
}
