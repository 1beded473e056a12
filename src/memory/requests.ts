import { fold } from "../text/index.js";
import { CHINESE_PERSON, ENGLISH_PERSON } from "./facts/people.js";
import { anyOf } from "./facts/rules/grammar.js";
import { forgetRequest } from "./forgetting/wording.js";
import type { MemoryRequest } from "./types.js";

const { raw } = String;

const LONGEST_REQUEST = 400;

const LIST = [
  /\bwhat (?:(?:else|exactly|all|things|(?:personal )?(?:information|info|data|details|facts)) )?(?:(?:do|did|can|have|are) )?(?:you|u)(?:'ve)? (?:still |actually |already )?(?:remember(?:ed)?|know|recall|have|hold|keep|got|stored?|saved?|learn(?:ed|t)|storing|keeping|holding)(?: stored| saved| on file| on record)? (?:about|on|of) me\b/,
  /\bwhat(?:'s| is| (?:data|information) is) (?:stored|saved|on file) (?:about|on) me\b|\b(?:which|what) (?:details|data|information) of mine\b/,
  /[你您]们?(?:那里|这里|那边)?都?有我的?(?:什么|哪些)(?:个人)?(?:信息|资料|数据)/,
  /\bwhat (?:do|can) you (?:still )?(?:remember|recall)(?: so far| from (?:before|last time|our [a-z ]+))?\W*$/,
  /\b(?:show|list|tell)(?: me)? (?:(?:all )?(?:my|your) (?:saved |stored )?(?:memory|memories)|(?:everything|all|what) (?:that )?you (?:know|remember|have)(?: (?:about|on) me|\W*$))/,
  /\bdo you (?:still )?(?:remember|know) (?:anything about )?me\W*$|\bwhat(?:'s| is) in your memory\b/,
  /(?:记得|记住|记下|记录|知道|了解|保存|存)了?(?:关于|有关)?我的?(?:些?什么|哪些|多少|啥)(?:个人)?(?:信息|事情?|资料|内容|东西)?[呢啊吗]?\W*$/,
  /(?:对|关于)我的?事?,?[你您]?都?还?(?:有|记得|了解|知道|记住了?)些?(?:什么|多少|哪些)|[你您]都?还?记[得住]了?些?(?:什么|哪些)[呢啊]?[?。]?$/,
  /(?:记得|记住|知道|保存)了?些?(?:什么|哪些|多少)(?:关于|有关)我的/,
  /[你您]还?(?:记得|认识)我[吗么]|(?:列出|看看|查看|显示).{0,6}(?:记忆|记[得住]的)/,
];

const PERSONAL =
  anyOf(`(?:first |last |full )?name, age, birthday, (?:home )?address, home ?town, job,
  occupation, phone(?: number)?, e-?mail(?: address)?, allerg(?:y|ies), diet, favou?rite \\w+,
  (?:\\w+ )?size, budget, (?:\\w+ )?preferences?, hobb(?:y|ies), pet(?:'s name)?, exam, interview,
  ${ENGLISH_PERSON}(?:'s \\w+| called| allergic to)`);
const QUESTION = [
  /\b(?:do|can) you (?:still )?(?:remember|recall) (?!to )|\bremind me (?:what|where|when|which|who|of) (?:\w+ ){0,2}(?:i|my)\b/,
  /\b(?:did|have|had) i (?:ever |already |just )?(?:say|said|tell you|told you|mention|mentioned|ask|asked)\b/,
  /^(?:\w+,? ){0,2}(?:what|which|when|where|who)\b.*\bi (?:said|told you|mentioned)\b/,
  /\b(?:where (?:do|did|am) i (?:live|work|study|from|based|living|move|grow up)|(?:know|me) where i (?:live|work)|how old am i|who am i|what do i do for (?:a living|work)|what (?:\w+ )?am i allergic to|am i allergic to|(?:which|what) city (?:do|am) i)\b/,
  /\b(?:what|which)(?: \w+){0,3} do i (?:like|love|prefer|hate|dislike)\b|\b(?:do i have (?:an?y?|any) (?:pets?|allerg\w+|kids|children|cat|dog)|(?:what pets?|how many (?:kids|children|pets|cats|dogs)) do i have)\b/,
  new RegExp(
    raw`\b(?:(?:what|when)(?:'?s| is| are| was)|do you know(?: what)?) my ${PERSONAL}(?: is| again| now)?\W*$`,
  ),
  new RegExp(raw`\bwhere (?:does|did) my ${ENGLISH_PERSON} (?:live|work|move)`),
  /(?:记得|记不记得)我.*[吗么?]|记不记得我|[你您]还?记得.+[吗么]/,
  /我(?:之前|以前|刚才|刚刚|上次|上回|昨天)?(?:有没有)?(?:(?:[跟和][你您])?(?:说|提|讲)(?:过|的|到|了)|告诉过?[你您]).*(?:什么|哪|几|多少|谁|啥|来着|吗$|吗\?)/,
  new RegExp(
    raw`我[的家]?${CHINESE_PERSON}?(?:现在|目前|以前|之前)?(?:叫(?:什么|啥)|是谁|(?:住|家)在?(?:哪|什么地方)|搬[到去]哪|是哪[里儿]?人|在哪[里儿]?(?:工作|上班|上学)|是?做什么(?:工作|的)|今年多大|多大了|几岁|对.{1,6}过敏[吗么]|对(?:什么|啥|哪些.{0,2})过敏|[最不]?喜欢.{0,5}(?:什么|啥|哪)|养了?的?是?(?:什么|几)|有几个孩子)`,
  ),
  /我的?(?:名字|姓名|生日|年龄|地址|住址|职业|工作|电话|手机号|邮箱|预算|尺码|爱好|老家|考试|面试)码?[是在叫]?(?:什么|多少|哪|几|啥)/,
];

/** What a customer's message asks of memory itself, if anything. */
export function requestIn(text: string): MemoryRequest | null {
  if (text.length > LONGEST_REQUEST) return null;
  const spaced = text.replace(/\s+/g, " ").trim();
  const forget = forgetRequest(spaced);
  if (forget) return forget;
  const folded = fold(spaced);
  if (LIST.some((form) => form.test(folded))) return { kind: "list" };
  return QUESTION.some((form) => form.test(folded)) ? { kind: "question" } : null;
}
