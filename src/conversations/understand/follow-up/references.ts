import { foldMapped } from "../../../text/index.js";
import { countOf, wordsOf } from "./words.js";

/** Words that stand for something said earlier. */
export interface Reference {
  start: number;
  end: number;
  /** What must stay in front of the name that replaces them. */
  keeps?: string;
}

const POSITIONS: [RegExp, number][] = [
  [/last|latter|最后|后者/, -1],
  [/first|former|1|一|前者/, 0],
  [/second|2|二/, 1],
  [/third|3|三/, 2],
  [/fourth|4|四/, 3],
  [/fifth|5|五/, 4],
];
const NTH = "(?:first|second|third|fourth|fifth|last|1st|2nd|3rd|4th|5th)";
const ORDINAL = new RegExp(
  [
    String.raw`\b(?:the |that )?${NTH} (?:one|option|choice|item)\b`,
    String.raw`\bthe (?:${NTH}(?=\s*(?:[?.!,]|$))|former\b(?! \w+er)|latter\b)`,
    String.raw`\b(?:option|choice) [1-5]\b`,
    "(?<![^说的]的)(?:第[一二三四五1-5]|最后[一那]?)[个种款项间条](?!月|小时|星期|工作日|人|晚|问题)|[前后]者",
  ].join("|"),
);
const PRONOUN =
  /\b(?:(?:that|this|the same) one|it|they|them|(?:that|this|those|these)(?= *(?:[?.!,]|$)| (?:is|are|be|costs?|includes?|comes?|ha(?:ve|s)|works?|apply|takes?|free|available|included|for|in|on|at|to|with|an?|the|\w+able)\b)|(?<=\b(?:get|go|park|eat|stay) )there)\b|(?<!其)它们?|[这那](?:个|款|种|间|件|些|家|里|边|儿)(?!月|星期|周|礼拜|时|,)/;
/** An "it" that stands for nothing. */
const EMPTY_IT =
  /\bit(?:'s| is)? (?:\w+ ){1,3}(?:to|if|that) \w|\btime is it\b|\b(?:got|forget|make|love|damn|appreciate) it\b|\bit(?:'s| is)? (?:rain|snow)|\bthat(?:'s| is) (?:all|it|fine|great|ok)/;
const CLAUSE_BREAK = /[,.;!?。]|\b(?:and|but|if|when|because)\b/;
const COMPANY_PLACE = /[你您]们[这那]/;
const MAX_SUBJECT_WORDS = 3;

/** "The second one", 最后一个. A negative index counts from the end. */
export function ordinalIn(text: string): (Reference & { index: number }) | undefined {
  const folded = foldMapped(text);
  const match = ORDINAL.exec(folded.text);
  const index = match && POSITIONS.find(([pattern]) => pattern.test(match[0]))?.[1];
  if (!match || typeof index !== "number") return undefined;
  if (countOf("subject", folded.text.replace(ORDINAL, " ")) > MAX_SUBJECT_WORDS) return undefined;
  const keeps = /^th/.test(match[0]) && !match[0].startsWith("third") ? "the " : "";
  return { ...folded.original(match.index, match.index + match[0].length), index, keeps };
}

/** A pronoun whose meaning is not in the message itself. */
export function pronounIn(text: string): Reference | undefined {
  const folded = foldMapped(text);
  const match = PRONOUN.exec(folded.text);
  if (!match || EMPTY_IT.test(folded.text) || COMPANY_PLACE.test(folded.text)) return undefined;
  const { start, end } = folded.original(match.index, match.index + match[0].length);
  if (namesSomething(text.slice(0, start)) || countOf("subject", text) > MAX_SUBJECT_WORDS) {
    return undefined;
  }
  return { start, end, keeps: match[0] === "there" ? "to " : "" };
}

/** One word just before the pronoun is its verb ("can I wash it"); any other may be its meaning. */
function namesSomething(before: string): boolean {
  const [first, second] = wordsOf(before).filter(({ role }) => role === "subject");
  if (!first) return false;
  return second !== undefined || CLAUSE_BREAK.test(before.slice(first.end).normalize("NFKC"));
}
