import {
  fold,
  isStopTerm,
  type Range,
  replaceRanges,
  terms,
  withoutOverlaps,
} from "../../../text/index.js";
import type { Act, Acts } from "../../acts/index.js";

// Patterns read folded text: lower case, simplified Chinese, narrow punctuation.
const QUESTION =
  /\?|(?:^|[.!,]\s+)(?:what|when|where|which|who|whose|why|how|is|are|was|were|do|does|did|can|could|will|would|should|may)\b|[吗呢么嘛](?:[\s,.!。]|$)|什么|怎么|怎样|如何|哪|几[点个天号岁]|多[少久大远长]|为啥|是否|能否|请问|(.)[不没]\1/;
const DROPS = /\b(?:cancel|withdraw|drop|stop)\b|取消|撤回|撤销/;
const RESUMES =
  /\b(?:continue|carry on|resume)\W*(?:please|now|with (?:it|that)|$)|\b(?:where were we|pick up where|left off|let's finish|i'm back)\b|继续(?:办|[吧啊]|[\s.!。]*$)|接着(?:办|来|刚才)|说到哪|我回来了/;
const AMENDS =
  /\b(?:make (?:it|that)|i meant?|should be|change (?:it|that|the))\b|改[成到为]|换成|应该是|说错了/;
const PROPOSES =
  /\b(?:make (?:it|that)|(?:how|what) about|(?:can|could|shall) (?:we|you|i) (?:do|say|make|change|move|switch))\b|改[成到为]|换[成到]|(?:可以|行|好)吗|行不行|怎么样/;
const REQUESTS =
  /\b(?:(?:can|could|would|will) you(?! (?:please )?(?:tell|explain|say))|i(?: want| need|'d like| would like)(?! to (?:know|ask|understand))|help me|i'm (?:looking|thinking))\b|帮我(?!查|看|问)|给我|麻烦(?!问)|我[想要](?!问|知道|了解|咨询一下)/;
const WONDERS_HOW =
  /\b(?:(?:can|could|may) (?:i|we)|how (?:do i|to)|possible to)\b|怎么|如何|能|可以/;
const WANTS_TO_KNOW =
  /\b(?:tell me|explain|to (?:know|ask|understand)|wondering|policy|policies)\b|想问|想知道|了解|政策|规定/;
const NEGATES =
  /(?:\b(?:not|no|never|don't|isn't|can't|instead of|rather than|anything but|except)(?: (?:on|the|an?|for|want|need|like|do|to|asking))* |不是|不要|不想要?|不用|不需要|不喜欢|别|除了)$/;

const RENOUNCES =
  /(?:\b(?:don't|do not|no longer) (?:want|need)(?: (?:to|an?|the|my|this|that))*|不想要?|不要|不用|不需要)$/;
const SHIFTS_BY = /(?:\b(?:by|another|extra|add)|[多少再][住加]|推迟|提前|延[后长]|增加|减少)$/;
const SHIFTED = /^(?:later|earlier|more|less|fewer|extra|longer|shorter)\b(?! or\b)/;
const ASKS_FOR_NEWS =
  /\b(?:status of|any (?:news|updates?)|where(?:'s| is) my|what happened to)\b|怎么样了|进度|到哪一步/;

const CLAUSE = /(?:[^.,;!?。，；！？\n]|[.,](?=\S))+[.,;!?。，；！？\n]*/g;

function plain(text: string): string {
  return fold(text).replaceAll("’", "'").trim();
}

function clausesOf(text: string): (Range & { text: string })[] {
  return [...text.matchAll(CLAUSE)].map(({ 0: clause, index }) => ({
    start: index,
    end: index + clause.length,
    text: plain(clause),
  }));
}

/** What the wording of a message shows to a flow, whatever the flow. */
export interface Manner {
  /** The whole message is a yes. "Yes, but…" is none. */
  yes: boolean;
  no: boolean;
  /** "Hang on" holds a confirmation back like a no, but answers no other question. */
  waits: boolean;
  /** It may be a yes, so it is no reason to drop the flow. */
  agrees: boolean;
  givesUp: boolean;
  resumes: boolean;
  corrects: boolean;
  /** It surely corrects a value, where "the wrong room" may be a reason. */
  amends: boolean;
  plainlyAsks: boolean;
  /** "Could you…", "I'd like…": whatever its grammar, it wants something done. */
  requests: boolean;
  /** "Can I…?", "How do I…?" */
  wondersHow: boolean;
}

const CHANGES: Act[] = ["corrects", "yes_but", "no"];
const SAYS_MORE: Act[] = ["yes", "yes_but", "asks", "requests", "tells", "reports_problem"];

export function mannerOf(text: string, { sure, unsure, plainYes }: Acts): Manner {
  const folded = plain(text);
  return {
    yes: plainYes,
    no: (sure.has("no") || sure.has("wait")) && !SAYS_MORE.some((act) => sure.has(act)),
    waits: sure.has("wait") && !sure.has("gives_up"),
    agrees: sure.has("yes") || unsure.has("yes") || sure.has("yes_but"),
    givesUp: sure.has("gives_up"),
    resumes: sure.has("resumes"),
    corrects: CHANGES.some((act) => sure.has(act) || unsure.has(act)),
    amends: AMENDS.test(folded),
    plainlyAsks: sure.has("asks") && !sure.has("reports_problem"),
    requests: REQUESTS.test(folded),
    wondersHow: WONDERS_HOW.test(folded) && !ASKS_FOR_NEWS.test(folded),
  };
}

/** Whether it has a word such as "cancel" beside these, which may be a flow's own name. */
export function dropsBeside(text: string, names: Range[]): boolean {
  return DROPS.test(fold(replaceRanges(text, withoutOverlaps(names), () => " ")));
}

/** "Cancel that" and 取消吧 do not say what, where "cancel my order" does. */
export function isBareDrop(text: string): boolean {
  const folded = plain(text);
  return DROPS.test(folded) && terms(folded.replace(DROPS, " ")).every(isStopTerm);
}

/** "Is the pool open on Friday?" sets no date, though "Could we make it Friday?" does. */
export function withoutQuestions(text: string): { told: string; asks: boolean } {
  const questions = clausesOf(text).filter(({ text: clause }) => {
    const isBareValue = /^\S+(?: \S+)?\?$/.test(clause) && !QUESTION.test(clause.slice(0, -1));
    const isShort = clause.length <= (/\p{Script=Han}/u.test(clause) ? 5 : 20);
    const tells =
      (isBareValue && isShort) ||
      PROPOSES.test(clause) ||
      REQUESTS.test(clause) ||
      RESUMES.test(clause);
    if (ASKS_FOR_NEWS.test(clause)) return true;
    return (QUESTION.test(clause) || WANTS_TO_KNOW.test(clause)) && !tells;
  });
  return { told: replaceRanges(text, questions, () => "\n"), asks: questions.length > 0 };
}

export function isNegated(text: string, { start }: Range): boolean {
  return NEGATES.test(fold(text.slice(Math.max(0, start - 40), start)).replaceAll("’", "'"));
}

/** "I don't want a refund" gives the thing up, where "not a refund, a change" only sets it aside. */
export function isRenounced(text: string, { start, end }: Range): boolean {
  const before = plain(text.slice(Math.max(0, start - 40), start));
  return RENOUNCES.test(before) || (before.endsWith("不") && text[end] === "了");
}

/** "One day later" and 多住一晚 say by how much, and are no value of their own. */
export function isRelative(text: string, { start, end }: Range): boolean {
  const before = plain(text.slice(Math.max(0, start - 40), start));
  return SHIFTS_BY.test(before) || SHIFTED.test(plain(text.slice(end, end + 20)));
}
