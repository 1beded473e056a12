import { fold } from "../../../text/index.js";

/**
 * `subject`: what is being talked about. `aspect`: what is asked of any subject, such as its price.
 * `action`: what is done with one. `grammar`: the rest.
 */
export type Role = "subject" | "aspect" | "action" | "grammar";

export interface Word {
  start: number;
  end: number;
  role: Role;
}

function wordList(english: string, chinese: string): RegExp {
  const either = (list: string): string => list.trim().split(/\s+/).join("|");
  // The segmenter joins small Chinese words (我想, 能不能), so any run of them counts.
  return new RegExp(`^(?:(?:${either(english)})(?:'(?:s|d|ll|m|re|ve))?|(?:${either(chinese)})+)$`);
}

const GRAMMAR = `a an the i me my we us our you your he she his her it its they them their this that these
  those there here one ones is are was were be been am do does did have has had can could will would
  should may might must \\w+n't not no yes what which who why how about of in on at to for from with by
  as and or but so if then also too any some all more very just still really please thanks? ok okay hi
  hello hey great good sure well oh want need like know tell wonder\\w* looking interested get got take
  takes come comes go offer provide sell kinds? types? options? possible again now see find ask`;
const CHINESE_GRAMMAR = `我 你 您 们 它 他 她 这 那 个 些 种 款 的 了 吗 呢 吧 啊 呀 哦 嗯 么 是 有 没 不 在 和 与 或 也 还 都 就 很
  能 会 要 想 请 问 给 帮 可以 需要 是否 能否 什么 怎么 怎样 如何 为什么 哪些 哪个 哪种 样 一下 一个 知道 了解 咨询 介绍 提供
  好 谢谢 如果 的话 大概 一般 里 边 儿 到 从 对 行 支持 请问 现在`;
const ASPECTS = `much many long far big large when where times? hours? costs? prices? fees? charges? free
  extra expensive cheap\\w* opens? opening closes? closed closing starts? ends? includ\\w+ available
  sizes? colou?rs? address located policy details`;
const CHINESE_ASPECTS = `多少 多久 多大 多远 多长 多 少 钱 几 点 时候 时间 哪里 哪儿 哪 价格 价钱 费用 收费 免费 贵 便宜 开门 关门
  开放 营业 开始 结束 开 关 包含 包括 含 地址 位置 尺寸 颜色 政策 规定 楼`;
const ACTIONS =
  "buy book reserve order cancel return refund\\w* exchange change use pay bring works?";
const CHINESE_ACTIONS = "买 购买 订 预订 预约 取消 退 退款 退货 换 换货 改 修改 用 使用 付 带 卖";

const ROLES: [Role, RegExp][] = [
  ["grammar", wordList(GRAMMAR, CHINESE_GRAMMAR)],
  ["aspect", wordList(ASPECTS, `${CHINESE_ASPECTS} ${CHINESE_GRAMMAR}`)],
  ["action", wordList(ACTIONS, `${CHINESE_ACTIONS} ${CHINESE_GRAMMAR}`)],
];
const LONGEST_LISTED = 12;
const HAN = /\p{Script=Han}/u;
const ENGLISH_WORD = /[\p{L}\p{N}]+(?:['’-][\p{L}\p{N}]+)*/gu;
const segmenter = new Intl.Segmenter("zh", { granularity: "word" });

export function isChinese(text: string): boolean {
  return HAN.test(text);
}

export function wordsOf(text: string): Word[] {
  const found = isChinese(text)
    ? [...segmenter.segment(text)].filter(({ isWordLike }) => isWordLike)
    : [...text.matchAll(ENGLISH_WORD)].map(({ 0: segment, index }) => ({ segment, index }));
  return found.map(({ segment, index }) => ({
    start: index,
    end: index + segment.length,
    role: roleOf(fold(segment)),
  }));
}

function roleOf(word: string): Role {
  if (word.length > LONGEST_LISTED) return "subject";
  return ROLES.find(([, list]) => list.test(word))?.[0] ?? "subject";
}

export function countOf(role: Role, text: string): number {
  return wordsOf(text).filter((word) => word.role === role).length;
}

/** Each unbroken run of subject words, such as "airport shuttle", in order. */
export function subjectsOf(text: string): string[] {
  const runs: { start: number; end: number }[] = [];
  for (const { start, end, role } of wordsOf(text)) {
    if (role !== "subject") continue;
    const last = runs.at(-1);
    if (last && /^[ -]?$/.test(text.slice(last.end, start))) last.end = end;
    else runs.push({ start, end });
  }
  return runs.map(({ start, end }) => text.slice(start, end));
}
