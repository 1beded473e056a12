import { fold, foldMapped } from "../../text/index.js";
import { anyOf } from "../facts/rules/grammar.js";
import type { MemoryRequest } from "../types.js";

const { raw } = String;

const MAY_FORGET =
  /forget|delete|erase|remove|wipe|clear|scrub|remember|keep|store|save|pretend|[忘删清抹记存]/;
/** Forgetting cannot be undone, so wondering whether we did, or will, must never cause it. */
const ONLY_WONDERS = [
  /\b(?:will you forget everything(?: about me)?|(?:will|would) you forget (?:about )?me)\W*$/,
  /^(?!.*(?:[请帮能吧]|可以|麻烦))(?:你|您|.*[,。!]你).*[忘删清抹].*(?:[吗么?了]|没有?)\W*$/,
];
const POLITELY = raw`(?:${anyOf(raw`please, pls, just, now, actually, also, and, ok, okay, hi,
  hey, kindly, (?:can|could|would|will) you, i(?: want| need| would like|'d like) you to, i wish you(?:'d| would),
  you can`)} |${anyOf(`请,
  麻烦, [你您], 帮我, 给我, 能不能, 可不可以, 可以, 能, 我(?:想让|希望|要)[你您], 还是, 那`)})*`;
/** A request stands at the start of a clause: "I forget my password" is none. */
const OPENING = `(?:^|[.!?,;。] ?)${POLITELY}`;
const CLOSING = raw`(?: ?${anyOf(`please, thanks, thank you, from (?:your )?(?:memory|records), so far, now,
  completely, 好吗, 可以吗, 行吗, 谢谢, [吧吗了啊呀哦]`)})* ?(?:[.!?,;。]|$)`;
const ERASE = "(?:delete|erase|remove|wipe|clear|scrub)";
const I_SAID =
  "(?:that )?i(?:'ve| have)? (?:just |ever )?(?:said|told you|mentioned|shared|wrote)(?: to you| with you| earlier| before)?";
const YOU_KNOW = "(?:that )?you(?:'ve| have)?(?: (?:know|remember|stored|saved|learned|got))?";
const FORGET_ZH = "(?:忘掉|忘记|忘了)";
const ERASE_ZH = "(?:删除|删掉|删了|清除|清空|抹掉|抹去)";
const I_SAID_ZH =
  "我(?:之前|以前|刚才|刚刚|上次)?(?:(?:[跟和对][你您])?(?:说|提|讲|聊)|告诉过?[你您])(?:过|到|起)?的?";
const ALL_ZH = "(?:所有|全部|一切)的?";
const DATA_ZH = "(?:个人)?(?:信息|资料|记忆|数据|聊天记录|记录|事情?|内容|话)";

function request(...forms: string[]): RegExp[] {
  return forms.map((form) => new RegExp(`${OPENING}(?:${form})${CLOSING}`, "d"));
}

function alone(...forms: string[]): RegExp[] {
  return forms.map((form) => new RegExp(`^${POLITELY}(?:${form}),?${CLOSING}[ .!?。]*$`, "d"));
}

const FORGET_ALL = request(
  `(?:forget|${ERASE}) (?:about )?(?:everything|all)(?: (?:${YOU_KNOW} )?(?:about|on) me| ${I_SAID}| ${YOU_KNOW})`,
  "i(?: want| would like|'d like) (?:all (?:of )?)?my (?:personal )?(?:data|information) (?:to be )?(?:deleted|erased|removed)",
  `(?:forget|${ERASE}) (?:all (?:of )?)?(?:my|your) (?:personal )?(?:data|information|info|memory|memories|(?:chat )?history)(?: (?:of|about) me)?`,
  `(?:forget|${ERASE}) what ${YOU_KNOW} about me`,
  `(?:${FORGET_ZH}|${ERASE_ZH})(?:[你您]对|关于|有关)?(?:${ALL_ZH})?(?:关于)?我的?(?:(?:${ALL_ZH})?${DATA_ZH}|${ALL_ZH})`,
  `(?:${FORGET_ZH}|${ERASE_ZH})(?:${I_SAID_ZH}|[你您]的)${ALL_ZH}(?:${DATA_ZH})?`,
  `把(?:关于|有关)?(?:${I_SAID_ZH}|我的?)(?:${ALL_ZH}(?:${DATA_ZH})?|${DATA_ZH})?(?:都|全部?|全都)(?:${FORGET_ZH}|${ERASE_ZH})`,
  `把(?:关于|有关)?我的(?:${ALL_ZH}(?:${DATA_ZH})?|${DATA_ZH})(?:${FORGET_ZH}|${ERASE_ZH})`,
);
/** These count only as a whole message: "I want to sleep, and forget everything" is a sigh. */
const FORGET_ALL_ALONE = alone(
  "forget (?:about )?(?:everything|me)",
  `(?:${FORGET_ZH}|${ERASE_ZH})${ALL_ZH}(?:${DATA_ZH})?|${FORGET_ZH}我`,
);

const ABOUT = "(?<about>[^.!?,;。]+?)";
/** These can only be about memory. */
const FORGET = request(
  `(?:forget|${ERASE}) (?:about )?(?:what|whatever|everything|anything|all|the things?|the part) (?:${I_SAID}|${YOU_KNOW}) (?:about|regarding|on) ${ABOUT}`,
  `forget (?:${I_SAID}(?: (?:about|that|anything about))?|(?:everything|all|anything) about|the fact that|that(?= (?:i|my|we)\\b)) ${ABOUT}`,
  "forget (?:about )?(?<about>(?:my|our|where i) [^.!?,;]+?)",
  `(?:forget|${ERASE}) (?:the|our) (?:conversation|chat|messages?) about ${ABOUT}`,
  `pretend (?:that )?i (?:never|didn't) (?:told you|tell you|mention(?:ed)?)(?: about)? ${ABOUT}`,
  `${ERASE} ${ABOUT} from your (?:memory|records)`,
  `(?:stop remembering|(?:don't|do not) remember|i don't want you to remember) ${ABOUT}`,
  `(?:${FORGET_ZH}|${ERASE_ZH})${I_SAID_ZH}(?:关于|有关)?${ABOUT}`,
  `(?:忘掉|忘记(?=关于|有关|.+吧)|(?:不要|别)再?记[住得着]|(?<=请[你您]?|麻烦[你您]?)忘[了记])(?:关于|有关)?(?<about>我[^.!?,;。]+?)`,
  `忘掉(?:关于|有关)?(?!${ALL_ZH})${ABOUT}`,
  "忘了(?<about>我[^.!?,;。]+?)(?=吧)",
  `(?:关于|有关)?(?:${I_SAID_ZH})?(?<about>[^把.!?,;。]+?事情?),?(?:请[你您]?|麻烦[你您]?|[你您]?就)?(?:忘掉|忘了(?=吧))`,
  `把(?:关于|有关)?(?!${I_SAID_ZH})${ABOUT}(?:都|给)?(?:忘掉|忘[了记](?=吧)|从记忆[里中]${ERASE_ZH})`,
  `把${I_SAID_ZH}(?:关于|有关)?${ABOUT}(?:都|给)?(?:${FORGET_ZH}|${ERASE_ZH})`,
);
const LATEST =
  "(?<about>what i just (?:said|told you|wrote)|my last message|我刚[才刚]?(?:说|发)的(?:话|消息)?)";
/** Followed by more, as in "forget what I just said, make it Friday", it is a correction. */
const FORGET_LATEST = alone(
  `(?:(?:forget|${ERASE}) |${FORGET_ZH}|${ERASE_ZH})${LATEST}`,
  `把${LATEST}(?:${FORGET_ZH}|${ERASE_ZH})`,
);
/** "Delete my booking" is for a flow; "delete my address" is for memory. */
const ERASE_DETAIL = request(
  `(?:${ERASE}|(?:don't|do not) (?:keep|store|save)) (?<about>my [^.!?,;]+?)`,
  `(?:${ERASE_ZH}|忘记(?!.*了)|(?:不要|别)再?(?:记录?|保?存))(?<about>我的[^.!?,;。]+?)`,
  `把(?<about>我的[^.!?,;。]+?)${ERASE_ZH}`,
  `(?<about>我的[^.!?,;。]+?),?请${ERASE_ZH}`,
);
const DETAIL =
  /^(?:my |我的)(?:(?:home )?address|phone(?: number)?|e-?mail(?: address)?|name|birthday|地址|住址|电话(?:号码)?|手机号码?|邮箱|名字|生日)$/;
/** "Forget it" and "forget my order" give something up, and ask nothing of memory. */
const NO_SUBJECT =
  /^(?:it|that|this|them|anything|(?:my|our) (?:last |previous |earlier )?(?:question|request|message|password|pin)\b.*|my (?:order|booking|refund)|我的(?:订单|预订|退款)|[它这那]个?件?事?|的?话|的|我?的?密码.*)$/;

export function forgetRequest(text: string): MemoryRequest | null {
  if (!MAY_FORGET.test(fold(text))) return null;
  const { text: folded, original } = foldMapped(text);
  if (ONLY_WONDERS.some((form) => form.test(folded))) return null;
  if ([...FORGET_ALL, ...FORGET_ALL_ALONE].some((form) => form.test(folded))) {
    return { kind: "forget_all" };
  }
  for (const form of [...FORGET_LATEST, ...FORGET, ...ERASE_DETAIL]) {
    const range = form.exec(folded)?.indices?.groups?.about;
    const about = range && folded.slice(...range);
    if (!about || (NO_SUBJECT.test(about) && !FORGET_LATEST.includes(form))) continue;
    if (ERASE_DETAIL.includes(form) && !DETAIL.test(about)) continue;
    const { start, end } = original(...range);
    return { kind: "forget", about: text.slice(start, end) };
  }
  return null;
}

/** Whether the subject of a request to forget is the customer's last message. */
export function namesLatest(about: string): boolean {
  return new RegExp(`^${LATEST}$`).test(fold(about));
}
