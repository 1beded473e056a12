import { fold, type Range, replaceRanges } from "../../../text/index.js";
import { anyOf, asksQuestion } from "../../turn/cues.js";

// Patterns read folded text: lower case, simplified Chinese, narrow punctuation.
const YES =
  "yes|y|👍|👌|absolutely|definitely|of course|alright|yeah|yep|yup|sure|ok(?:ay)?|correct|right|exactly|perfect|great|fine|confirm(?:ed)?|" +
  "go (?:ahead|on)|proceed|(?:please )?do(?: it)?|(?:send|submit|book) (?:it|that)(?: over| off)?(?: to them)?|" +
  "(?:looks|sounds|all) (?:good|right|fine|great)|(?:that )?works|" +
  "好|当然|可以|行|是|对|嗯|确认|确定|正确|没错|没问题|无误|同意|提交|就这样|要|需要";
const POLITE =
  "please|thanks?(?: you)?(?: (?:very|so) much| a lot)?|(?:to|for|by) me|and|(?:that|it)(?:'s| is)|i|all|[的了吧啊呀请]|谢谢|麻烦[你您]?|[\\s\\p{P}]";
const ONLY_YES = new RegExp(`^(?:${POLITE})*(?:${YES})(?:${YES}|${POLITE})*$`, "u");
const NO =
  "no(?:pe)?|nah|wrong|incorrect|not (?:right|correct|quite|yet|now|really)|wait|hold on|(?:don't|do not)(?: (?:send|submit|do) (?:it|that))?(?: yet)?|" +
  "不是|不对|不行|不要|不用|没有|不|否|错|等等|等一下|先?(?:别|不要)(?:提交)?";
const ONLY_NO = new RegExp(`^(?:${POLITE})*(?:${NO})(?:${NO}|${POLITE})*$`, "u");
const LONGEST_YES_OR_NO = 60;

const CANCELS = anyOf(
  /^(?:(?:please|just|actually|oh|no|ok(?:ay)?|let's|i(?: want| would like|'d like) to|can you) )*(?:cancel|stop|quit|abort|drop|withdraw|scrap|forget(?: about)?|leave)(?: (?:it|that|this|everything|the whole thing|(?:the|my|this|that) request))?(?: please| then| now)?$/,
  /\bnever ?mind\b|\bdon't bother\b|\bi(?:'ve| have)? changed my mind$/,
  /\bi (?:don't|do not|no longer) (?:want|need) (?:to (?:continue|go on|do (?:this|that|it))|it|this|that)(?: any ?more| after all)?$/,
  /^(?:那|还是|我想|我要|请|帮我|先)*(?:算了|取消|撤回|撤销|停止|放弃)(?:这个|申请|操作)*[了吧掉]*$|算了[吧]?$/,
  /^(?:那|还是|我|先)*不(?:想|用|要)?(?:改|退|办|弄|做|订|要|用|需要|继续)了[吧]?$/,
);
const DROPS = /\b(?:cancel|withdraw|drop|stop)\b|取消|撤回|撤销/;
const RESUMES =
  /\b(?:continue|carry on|resume)\W*(?:please|now|with (?:it|that)|$)|\b(?:where were we|pick up where|left off|let's finish|i'm back)\b|继续(?:办|[吧啊]|[\s.!。]*$)|接着(?:办|来|刚才)|说到哪|我回来了/;
const CORRECTS =
  /^(?:no|sorry|oops|wait)\b|\b(?:actually|instead|rather|make (?:it|that)|i meant?|should be|change|switch|correction|wrong|(?:how|what) about)\b|改|换|应该是|错了|不对|不是/;
const AMENDS =
  /\b(?:make (?:it|that)|i meant?|should be|change (?:it|that|the))\b|改[成到为]|换成|应该是|说错了/;
const PLAINLY_ASKS = /\?|^(?:how|what|why|can|could|will|do you)\b|[吗呢][\s.!。]*$|请问|多[久少]/;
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
  cancels: boolean;
  /** It has a word such as "cancel", which may be about something else. */
  drops: boolean;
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

export function mannerOf(text: string): Manner {
  const folded = plain(text);
  const isShort = folded.length <= LONGEST_YES_OR_NO;
  const clauses = clausesOf(text).map((clause) => clause.text.replace(/[\s\p{P}]+$/u, ""));
  return {
    yes: isShort && !folded.includes("?") && ONLY_YES.test(folded),
    no: isShort && ONLY_NO.test(folded),
    cancels: clauses.some((clause) => CANCELS.test(clause)),
    drops: DROPS.test(folded),
    resumes: RESUMES.test(folded),
    corrects: CORRECTS.test(folded),
    amends: AMENDS.test(folded),
    plainlyAsks: PLAINLY_ASKS.test(folded),
    requests: REQUESTS.test(folded),
    wondersHow: WONDERS_HOW.test(folded) && !ASKS_FOR_NEWS.test(folded),
  };
}

/** "Is the pool open on Friday?" sets no date, though "Could we make it Friday?" does. */
export function withoutQuestions(text: string): { told: string; asks: boolean } {
  const questions = clausesOf(text).filter(({ text: clause }) => {
    const isBareValue = /^\S+(?: \S+)?\?$/.test(clause) && !asksQuestion(clause.slice(0, -1));
    const isShort = clause.length <= (/\p{Script=Han}/u.test(clause) ? 5 : 20);
    const tells =
      (isBareValue && isShort) ||
      PROPOSES.test(clause) ||
      REQUESTS.test(clause) ||
      RESUMES.test(clause);
    if (ASKS_FOR_NEWS.test(clause)) return true;
    return (asksQuestion(clause) || WANTS_TO_KNOW.test(clause)) && !tells;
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
