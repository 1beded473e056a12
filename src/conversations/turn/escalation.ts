import { fold, phraseMatcher, replaceRanges } from "../../text/index.js";
import type { HandoffSettings } from "../settings.js";
import { anyOf } from "./cues.js";

/** The words, if any, by which a message asks for a person or raises a matter that needs one. */
export interface Escalation {
  person: string | null;
  sensitive: string | null;
}

const SOMEBODY =
  "(?:an? |the |your |some |one of your )?(?:(?:real|live|actual|human|customer service|support) )*" +
  "(?:human(?: being)?|person|people|agents?|representatives?|rep|operator|manager|supervisor|staff|" +
  "some(?:one|body)|customer (?:service|support|care)|support)\\b";

const ASKS_FOR_PERSON = anyOf(
  new RegExp(`\\b(?:talk|speak|chat) (?:to|with) ${SOMEBODY}`),
  new RegExp(
    `\\b(?:connect|transfer|put|pass|hand|escalate|switch)(?: me| this| us)?(?: through| over)? (?:to|with) (?!some)${SOMEBODY}`,
  ),
  /\b(?:connect|transfer|put|pass) (?:me|us)(?: through| over)? (?:to|with) (?:some(?:one|body)|(?:the )?(?:front desk|reception))\b/,
  /\b(?:want|need|get(?: me)?|give me|like|prefer|demand) (?:an? |the |your )?(?:human(?: being| agent| help| support)?|(?:real|live|actual) (?:person|human|agent)|representative|operator|manager|supervisor)(?=\s*(?:[,.!?]|$|please|now|right|to |who |not |instead))/,
  /^\W*(?:please\W+)?(?:an? )?(?:(?:real|live|human) )?(?:human|person|agent|operator|representative|customer service)(?:\W+(?:please|pls|now))*\W*$/,
  /\b(?:can|could) (?:an? )?(?:real person|human|live agent) (?:help|call|take|look|assist)/,
  /(?:转|转接|转到|转给|找|要|接|换|叫|联系|呼叫)(?:一?下|一?个)?(?:人工(?!智能|湖|草|合成|费|成本|耳蜗|呼吸|养殖|岛)|真人(?!秀|版|cs))/,
  /\bis there (?:an? )?(?:(?:real|live|actual) person|human|any(?:one|body)|some(?:one|body)) (?:i|we) (?:can|could) (?:talk|speak|chat)\b/,
  /\b(?:don't want to|rather not|(?:tired|sick) of) (?:talk|speak|chat|deal)\w* (?:to|with) (?:an? |this )?(?:(?:chat|ro)?bots?|machines?|ai)\b/,
  /(?:转|转接|找|叫|换)(?:一?下|一?个)?(?:你们的?)?(?:客服|经理|主管|负责人|领导|专人|专员|活人)(?!电话|邮箱|热线)/,
  /转接(?:一?下)?前台|(?:有没有|来个)活人|不[想要](?:再)?[跟和]机器人(?:说|聊|讲)/,
  /(?:跟|和|与)(?:真人|人工客服|人工|你们经理)(?:说|聊|谈|沟通|对话)|有没有(?:人工客服|真人)|有(?:人工客服|真人)吗/,
  /^[\s,.!?。]*(?:人工(?:客服|服务)?|真人(?:客服)?|客服)(?:在吗|在哪里?|呢)?[\s,.!?。]*$/,
);
const NEGATED =
  /(?:\b(?:don't|do not|no need|not|never|without)(?: \w+){0,3} |(?:不用|不要|不需要|不想|无需|别|不必)(?:再|给我|帮我)?|不)$/;

const SENSITIVE = anyOf(
  /\b(?:lawyers?|attorneys?|solicitors?|lawsuits?|litigation|subpoena|legal (?:action|advice|proceedings|notice)|small claims|suing)\b/,
  /\bsue (?:you|your|the|this|them)\b|\b(?:will|to|'ll|gonna) sue\b|\b(?:take \w+ to|see you in|go to) court\b/,
  /\b(?:discriminat(?:ed|ion|ing)|harass(?:ed|ment|ing)|racist|assaulted|defrauded|scammed|data (?:breach|leak))\b/,
  /\breport(?:ing)? (?:you|this) to\b|\b(?:trading standards|ombudsman)\b|\b(?:this is|that's|committing) (?:fraud|illegal)\b/,
  /律师|起诉|诉讼|法院|打官司|告你们|法律(?:途径|手段|责任)|(?<!\d)12315(?!\d)|消协|消费者协会|工商局|市场监管/,
  /歧视|骚扰|欺诈|诈骗|(?:隐私|信息|数据)被?泄露|泄露了?我的|曝光你们|我要报警/,
);

type Reader = (text: string) => Escalation;

const readers = new WeakMap<HandoffSettings, Reader>();

export function readEscalation(text: string, settings: HandoffSettings): Escalation {
  const reader = readers.get(settings) ?? compile(settings);
  readers.set(settings, reader);
  return reader(text);
}

function compile(settings: HandoffSettings): Reader {
  const ordinary = phraseMatcher(settings.ordinaryWords);
  const person = phraseMatcher(settings.personWords);
  const sensitive = phraseMatcher(settings.sensitiveWords);
  return (message) => {
    const text = replaceRanges(message, ordinary(message), () => "_");
    const folded = fold(text).replaceAll("’", "'");
    return {
      person: person(text)[0]?.phrase ?? requestIn(folded),
      sensitive: sensitive(text)[0]?.phrase ?? SENSITIVE.exec(folded)?.[0] ?? null,
    };
  };
}

/** Line by line, because each fragment of a message is a line. */
function requestIn(folded: string): string | null {
  for (const line of folded.split("\n")) {
    const match = ASKS_FOR_PERSON.exec(line);
    if (match && !NEGATED.test(line.slice(0, match.index))) return match[0];
  }
  return null;
}
