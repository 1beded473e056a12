import { foldMapped, type Range } from "../text/index.js";

/** Chinese is read a character at a time, since a word cutter errs most on chat. A space in it is punctuation. */
const TOKEN =
  /\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{N}])+(?:['-][a-z\d]+)*|[,.;!?。、\n]+|(?<=\p{Script=Han}) +(?=\p{Script=Han})/gu;

const segmenter = new Intl.Segmenter("zh", { granularity: "word" });

/** A word, a Han character or a run of punctuation, and where it stands in the original. */
export interface Token extends Range {
  text: string;
  /** The word that a word cutter puts it in. */
  word: string;
}

export function tokensOf(text: string): Token[] {
  const folded = foldMapped(text);
  const words = segmenter.segment(folded.text);
  return [...folded.text.matchAll(TOKEN)].map(({ 0: token, index }) => ({
    ...folded.original(index, index + token.length),
    text: token.replace(/\d+/g, "0"),
    word: words.containing(index)?.segment ?? token,
  }));
}

export const isWord = ({ text }: Token): boolean => /[\p{L}\p{N}]/u.test(text);

/** The runs of up to three tokens near one of them, each named by where it starts. */
export function surroundings(tokens: Token[], at: number): string[] {
  const run = (from: number, length: number): string => {
    const texts = Array.from({ length }, (_, step) => tokens[at + from + step]?.text ?? "^");
    return `${from}:${texts.join(" ")}`;
  };
  return [
    ...[-3, -2, -1, 0, 1, 2, 3].map((from) => run(from, 1)),
    ...[-3, -2, -1, 0, 1, 2].map((from) => run(from, 2)),
    ...[-3, -2, -1, 0, 1].map((from) => run(from, 3)),
  ];
}
