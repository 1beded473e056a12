import { countOf, isChinese, subjectsOf } from "./words.js";

const COURTESY = String.raw`(?:(?:ok(?:ay)?|thanks|great|好的?|嗯|谢谢|謝謝)[\s,.!，。！]*)*`;
const FRAGMENTS = [
  "(?:(?:and |but |so )?(?:what|how) about|and|same for) ([^?.!,]+)",
  String.raw`((?:on|at|for|in|with|during|after|before) [^?.!,]+)(?=\?)`,
  "(?:那[么麼]?|还有|還有)?(?:如果是?|要是)?([^，。？?]{1,14}?)(?:的话|的話)?呢",
].map((pattern) => new RegExp(String.raw`^\s*${COURTESY}${pattern}[\s?？.。]*$`, "i"));
/** With one of these it is a whole question that merely begins with "and" or ends in 呢. */
const WHOLE_QUESTION =
  /\b(?:is|are|do|does|did|can|could|will|would|what|when|where|which|how|why|i|we|you)\b|什[么麼]|怎[么麼]|如何|哪|多[少久]|[几幾][点點]|[我你您]|[吗嗎]/i;

const DAY =
  /\b(?:(?:on|at|during|over) (?:the )?)?(?:(?:mon|tues|wednes|thurs|fri|satur|sun|week|holi|to)days?|weekends?|tomorrow|tonight)\b|(?:周|週|星期|礼拜|禮拜)[一二三四五六日天末]|平[日时時]|工作日|[节節]假日|[今明后後][天晚]/i;
const GROUP =
  /\b(?:for )?(?:an? )?(?:kids?|child(?:ren)?|adults?|students?|seniors?|members?)\b|小孩子?|孩子|[儿兒]童|成人|大人|[学學]生|老人|[会會][员員]/i;
const AMOUNT =
  /\b(?:for )?(?:\d+|two|three|four|five) (?:people|nights?|days?|guests|weeks?|months?)\b|[\d一两兩三四五][个個]?[人晚天月]/i;
const TIME_OF_DAY =
  /\b(?:in the |at )?(?:morning|afternoon|evening|night)s?\b|早上|上午|下午|晚上/i;
/** Circumstances. A new one replaces the old one of its kind, and leaves the subject alone. */
const CIRCUMSTANCES = [DAY, AMOUNT, GROUP, TIME_OF_DAY];
const PREPOSITION = /^(?:on|at|for|in|with|without|during|after|before|to|from|by|if)\b/i;

/** What is new in "and on Sundays?", "what about the gym?" or 那周日呢. */
export function fragmentIn(text: string): string | undefined {
  const fragment = FRAGMENTS.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
  return fragment && !WHOLE_QUESTION.test(fragment) ? fragment.trim() : undefined;
}

/** The earlier question, asked again of what the fragment brings. */
export function completeFragment(fragment: string, earlier: string): string | undefined {
  const question = earlier.replace(/[\s?？.。!！]+$/, "");
  const circumstance = CIRCUMSTANCES.find((pattern) => pattern.test(fragment));
  if (circumstance) return joined(question.replace(circumstance, ""), fragment);
  const preposition = PREPOSITION.exec(fragment)?.[0];
  if (preposition) {
    const oldPhrase = new RegExp(String.raw` ${preposition}(?: \S+){1,3}$`, "i");
    return joined(question.replace(oldPhrase, ""), fragment);
  }

  const [subject] = subjectsOf(CIRCUMSTANCES.reduce((rest, it) => rest.replace(it, ","), question));
  const [named] = subjectsOf(fragment);
  if (!subject) return undefined;
  if (!named) return isChinese(fragment) ? `${subject}${fragment}？` : `${subject}: ${fragment}?`;
  // "What about the parking fee?" has both a subject and something to ask of it.
  if (countOf("aspect", fragment) > 0) return undefined;
  // What is done with one thing may make no sense for the next: "Can I bring my dog? And parking?"
  if (countOf("action", question) > 0 && !/^(?:my|our|an?) /i.test(fragment)) return undefined;
  return earlier.replace(subject, () => fragment.replace(/^(?:the|an?|my|our|your) /i, ""));
}

function joined(question: string, fragment: string): string {
  const rest = question.replace(/\s+/g, " ").trim();
  return isChinese(fragment) ? `${fragment}${rest}？` : `${rest} ${fragment}?`;
}
