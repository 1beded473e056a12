import { findAddresses, replaceRanges } from "../text/index.js";

export const COUNTING_METHODS = ["characters", "words", "cjk-double", "xiaohongshu", "x"] as const;
export type CountingMethod = (typeof COUNTING_METHODS)[number];

const WIDE =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe4f\uff00-\uff60\uffe0-\uffe6\u{20000}-\u{3ffff}]/gu;
const WORD = /\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{N}\p{M}]|(?<=\w)['’.,-](?=\w))+/gu;
const LIGHT_ON_X = /[\0-\u10ff\u2000-\u200d\u2010-\u201f\u2032-\u2037]/gu;
const LINK_LENGTH_ON_X = 23;

/** One emoji as it is drawn: a flag, a keycap, or pictures joined into one. */
export const EMOJI =
  /\p{RI}{2}|[\d#*]\ufe0f?\u20e3|(?:\p{Emoji_Presentation}|\p{Extended_Pictographic}(?=\ufe0f|\p{EMod}))(?:\ufe0f|\p{EMod}|[\u{e0020}-\u{e007f}]|\u200d\p{Extended_Pictographic})*/gu;

function matches(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

function lengthOnX(text: string): number {
  const links = findAddresses(text).filter(({ type }) => type === "url");
  const shortened = replaceRanges(text, links, () => "x".repeat(LINK_LENGTH_ON_X));
  const plain = shortened.replace(EMOJI, "xx");
  return [...plain].length * 2 - matches(plain, LIGHT_ON_X);
}

const COUNTERS: Record<CountingMethod, (text: string) => number> = {
  characters: (text) => [...text].length,
  words: (text) => matches(text, WORD),
  "cjk-double": (text) => [...text].length + matches(text, WIDE),
  xiaohongshu: (text) => Math.ceil(text.length - matches(text, /\p{ASCII}/gu) / 2),
  x: lengthOnX,
};

/** The length of a text as a channel counts it. */
export function countLength(text: string, method: CountingMethod): number {
  return COUNTERS[method](text.normalize());
}

export const COUNTED_IN: Record<CountingMethod, string> = {
  characters: "characters",
  words: "words",
  "cjk-double": "characters (a Chinese character counts as two)",
  xiaohongshu: "characters (two Latin letters count as one)",
  x: "characters (a Chinese character counts as two, a link as 23)",
};
