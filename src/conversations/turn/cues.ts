import { estimateTokens, fold } from "../../text/index.js";

export type SmallTalk = "greeting" | "thanks" | "goodbye" | "okay";

/** What the wording of a message shows, whatever its subject. */
export interface Cues {
  /** The message is nothing but courtesy. */
  smallTalk: SmallTalk | null;
  agrees: boolean;
  declines: boolean;
  /** "That is not what I asked." */
  rejectsAnswer: boolean;
  asksIfAi: boolean;
  isQuestion: boolean;
  /** Too slight to be a new question, so it may be the answer to ours. */
  isFragment: boolean;
  /** Which of the offered options it points to, as an index for `at`. */
  picks: number | "all" | null;
  /** The customer says something about themselves, and asks for nothing. */
  onlyTells: boolean;
  /** An exclamation or a passing remark, which asks for nothing. */
  remarks: boolean;
}

// Patterns read folded text: lower case, simplified Chinese, narrow punctuation.
const COURTESIES = {
  thanks:
    /\b(?:(?:many )?thanks?(?: you)?(?: (?:so|very) much| a lot)?(?: for (?:your|the|all the) help)?|thx|ty|cheers|(?:much )?appreciated?(?: it)?|that(?: was|'s| is)? (?:very |really )?help(?:s|ed|ful))\b|(?:非常|太|十分)?(?:谢谢|感谢|多谢|谢啦|谢了|辛苦)(?:你|您)?(?:的帮助|了)?/g,
  goodbye:
    /\b(?:(?:good ?)?bye|see you(?: later| soon)?|good ?night|that(?:'s| is) all|have a (?:good|nice|great) (?:day|one))\b|再见|拜拜|晚安|没有?(?:别的|其他)(?:问题|事)?了/g,
  greeting:
    /\b(?:hi+|hello+|hey+|hiya|howdy|greetings|good (?:morning|afternoon|evening|day)|morning|how are you(?: doing)?(?: today)?|(?:are you|is any(?:one|body)) there|nice to meet you)\b|[你您]们?好吗?|哈[喽啰]|嗨|喂|(?:早上|上午|中午|下午|晚上)好|早安|在吗|在不在|有人吗/g,
  okay: /\b(?:ok(?:ay)?|k|all ?right|got it|i see|understood|cool|great|perfect|nice|fine|sounds good|yes|yeah|no|nope|never ?mind|forget (?:about )?it|no worries|(?:it )?doesn't matter)\b|算了吧?|当我没[说问]|没事了?|好[的吧滴]?|嗯+|行|明白了?|知道了|了解|收到|太好了|不用了?/g,
} satisfies Record<SmallTalk, RegExp>;
const FILLER =
  /\b(?:there|again|all|everyone|oh|well|and|please)\b|请问|[啊呀哦呢哈啦亲]|[^\p{L}\p{N}]/gu;

const AGREES =
  /^(?:(?:yes|yeah|yep|yup|sure|ok(?:ay)?|please|do|go ahead|thanks?|you|好的?|好吧|可以|要|需要|是的?|行|嗯+|麻烦了?|谢谢|转吧?)[\s,.!。啊呀]*)+$/;
const DECLINES =
  /^(?:no|nope|nah|not now|不用|不需要|不要|不了|算了)(?:[\s,.!。了吧]|thanks?|you|谢谢)*$/;

const REJECTS_ANSWER = anyOf(
  /(?:not|n't) what i(?:'m| am| was)? (?:ask|mean|want|need|look)/,
  /(?:doesn't|does not|didn't|did not|haven't|have not|not) answer(?:ed|ing)? (?:my|the) question/,
  /\b(?:that|this)(?:'s| is| was)? (?:doesn't help|didn't help|not helpful|irrelevant|the wrong answer)/,
  /\byou(?:'ve| have)? misunderstood|\bi (?:didn't|did not) ask (?:about |for )?(?:that|this)/,
  /答非所问|不是我(?:想|要)?(?:问|要)的|我(?:问|说)的不是(?:这|那)|我?(?:不是|没)问(?:这|你这)/,
  /没有?回答我?的?问题|你(?:理解错|没(?:听|看|理解)(?:懂|明白))/,
);

const ASKS_IF_AI = anyOf(
  /\b(?:are|r) (?:you|u) (?:an? |just an? )?(?:real |actual |live )?(?:ai|bot|chatbot|robot|human|person|machine|real)\b/,
  /\b(?:am i (?:talking|speaking|chatting) (?:to|with)|is this) an? (?:real )?(?:ai|bot|chatbot|robot|human|person|machine)\b/,
  /\b(?:who|what) are you\W*$|\bwhat(?:'s| is) your name\b|\bdo you use (?:ai|artificial intelligence)\b/,
  /[你您]们?(?:是不是|是|用的?是?)(?:个|一个)?\s*(?:机器人|真人|人工智能|ai|人工吗|人吗)|[你您](?:是谁|叫什么)/,
);

const QUESTION = anyOf(
  /\?|(?:^|[.!,]\s+)(?:what|when|where|which|who|whose|why|how|is|are|was|were|do|does|did|can|could|will|would|should|may)\b/,
  /[吗呢么嘛](?:[\s,.!。]|$)|什么|怎么|怎样|如何|哪|几[点个天号岁]|多[少久大远长]|为啥|是否|能否|请问|(.)[不没]\1/,
);
const ABOUT_SELF = /(?:^|[.!,。]\s*)(?:(?:i|my|we|our|call me)\b|我|叫我)/;
const WANTS_SOMETHING = anyOf(
  /\b(?:want|need|'d like|would like|looking for|trying|wonder\w*|help|please|tell me|can't|cannot|unable|forgot|lost|problem|issue|error)\b/,
  /n't\b|\bnot\b|想|要|请|帮|麻烦|无法|不[了能到上开]|没有?收到|忘[了记]|丢了|坏了/,
);

const EXCLAIMS = /^(?:what an?(?: \w+){1,3}|how (?!much|many|long|far|come|so)\w+)[\s.!]*$/;
const REMARK = anyOf(
  /\b(?:lol|lmao|(?:ha){2,}h?|hehe|wow|omg|ugh|meh|hm+|oops|yay)\b/,
  /^(?:(?:that|this|it)(?:'s| is| was) |so |such )|^(?:nice|lovely|beautiful|amazing|awesome|funny|interesting)\b/,
  /哈哈|呵呵|嘿嘿|[哇唉哎]|死我?了|太.{1,4}[了啦]|真(?:是|好|不错|棒)|天气(?:真|好|不错)/,
);

const PICKS: [RegExp, number | "all"][] = [
  [/\b(?:both|either|all|each|any)\b|都|两[个家]|随便/, "all"],
  [/\b(?:first|former|1)\b|第[一1]|前[者面]/, 0],
  [/\b(?:second|2)\b|第[二2]/, 1],
  [/\b(?:third|3)\b|第[三3]/, 2],
  [/\b(?:last|latter)\b|最后|后[者面]/, -1],
];
const FRAGMENT_TOKENS = 4;

export function readCues(text: string, agentName: string): Cues {
  const folded = fold(text).replaceAll("’", "'").trim();
  const isQuestion = QUESTION.test(folded);
  const smallTalk = smallTalkIn(folded, fold(agentName));
  return {
    smallTalk,
    agrees: folded.length < 40 && !/^(?:thanks?|谢谢)/.test(folded) && AGREES.test(folded),
    declines: DECLINES.test(folded),
    rejectsAnswer: REJECTS_ANSWER.test(folded),
    asksIfAi: ASKS_IF_AI.test(folded),
    isQuestion,
    isFragment: !isQuestion || estimateTokens(folded) <= FRAGMENT_TOKENS,
    picks: PICKS.find(([pattern]) => pattern.test(folded))?.[1] ?? null,
    onlyTells: !isQuestion && ABOUT_SELF.test(folded) && !WANTS_SOMETHING.test(folded),
    remarks:
      EXCLAIMS.test(folded) ||
      (REMARK.test(folded) && !isQuestion && !WANTS_SOMETHING.test(folded)),
  };
}

/** Takes folded text. */
export function asksQuestion(folded: string): boolean {
  return QUESTION.test(folded);
}

function smallTalkIn(folded: string, agentName: string): SmallTalk | null {
  let rest = folded;
  let first: SmallTalk | null = null;
  for (const [kind, pattern] of Object.entries(COURTESIES) as [SmallTalk, RegExp][]) {
    const without = rest.replace(pattern, " ");
    if (without !== rest) first ??= kind;
    rest = without;
  }
  const saysMore = rest.replace(agentName, "").replace(FILLER, "") !== "";
  // A message of only emoji or punctuation is courtesy too.
  return saysMore ? null : (first ?? "okay");
}

export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map((pattern) => pattern.source).join("|"));
}
