import type { Language } from "../../../text/index.js";
import type { Dimension, Tag } from "../../types.js";

const reviews = (count: number): string =>
  `${count.toLocaleString("en")} review${count === 1 ? "" : "s"}`;

const en = {
  locale: "en-GB",
  title: "What our customers are saying",
  reviews,
  outOfFive: "out of 5",
  given: "Average of the stars given",
  estimated: "Average, estimated from the words",
  harmTitle: (count: number) => `${reviews(count)} may report harm or danger`,
  harmOpen: (count: number) =>
    count === 0 ? "A person has dealt with each." : `Still waiting for a person: ${count}.`,
  handled: "Dealt with",
  more: (count: number) => `And ${count} more.`,
  toDo: "What to do",
  fix: "Fix",
  advertise: "Advertise",
  nothingToFix: "No complaint comes up often enough to act on.",
  nothingToAdvertise: "No praise comes up often enough to build on.",
  share: (count: number, percent: number) => `${reviews(count)}, ${percent}% of all`,
  mostly: (scope: string, count: number) => `${count} of them about ${scope}`,
  rising: "Rising",
  risen: (recent: number, before: number) =>
    `${recent} in the last 30 days, against ${before} in the 90 before`,
  themes: "Every theme",
  theme: "Theme",
  sides: { fault: "Complaints", praise: "Praise" },
  count: "Reviews",
  byMonth: "By month",
  byProduct: "By product",
  product: "Product",
  average: "Average",
  harm: "Harm",
  topFault: "Main complaint",
  topPraise: "Main praise",
  method:
    "Themes are found by grouping the reviews' own sentences by their meaning. A review may count towards several, and reports of harm towards none. Quotes are the customers' own words.",
  memory: "How customers remember it",
  each: "Each review, with its reply",
  first: (count: number) =>
    `These are the first ${count}. The figures above are of all the reviews.`,
  mismatch: "stars and words disagree",
  draft: "Draft reply",
  approved: "Approved reply",
  byModel: "AI-generated text",
  generated: "AI-generated picture",
  terms: {} as Partial<Record<Tag | Dimension, string>>,
};

export type Words = typeof en;

const zh: Words = {
  locale: "zh-CN",
  title: "客户评价报告",
  reviews: (count) => `${count.toLocaleString("zh")} 条评价`,
  outOfFive: "满分 5 分",
  given: "客户评分的平均值",
  estimated: "按评价内容估算的平均分",
  harmTitle: (count) => `${count} 条评价可能涉及伤害或安全隐患`,
  harmOpen: (count) => (count === 0 ? "均已由专人处理。" : `其中 ${count} 条尚待专人处理。`),
  handled: "已处理",
  more: (count) => `另有 ${count} 条。`,
  toDo: "行动建议",
  fix: "优先改进",
  advertise: "值得宣传",
  nothingToFix: "目前没有反复出现的问题。",
  nothingToAdvertise: "目前没有反复被提到的优点。",
  share: (count, percent) => `${count} 条评价，占 ${percent}%`,
  mostly: (scope, count) => `其中 ${count} 条来自 ${scope}`,
  rising: "上升中",
  risen: (recent, before) => `最近 30 天 ${recent} 条，此前 90 天 ${before} 条`,
  themes: "全部主题",
  theme: "主题",
  sides: { fault: "不满", praise: "称赞" },
  count: "评价数",
  byMonth: "月度变化",
  byProduct: "各产品情况",
  product: "产品",
  average: "平均分",
  harm: "伤害报告",
  topFault: "主要不满",
  topPraise: "主要称赞",
  method:
    "主题由评价原句按含义归类得出。一条评价可计入多个主题，伤害报告不计入任何主题。引文均为客户原话。",
  memory: "客户如何记住这次体验",
  each: "逐条评价及回复",
  first: (count) => `这里只列出前 ${count} 条，上方数据涵盖全部评价。`,
  mismatch: "评分与内容不符",
  draft: "回复草稿",
  approved: "已批准的回复",
  byModel: "AI 生成文本",
  generated: "AI 生成图片",
  terms: {
    "short-term": "短期",
    "long-term": "长期",
    semantic: "语义",
    episodic: "情景",
    procedural: "程序",
    emotional: "情感",
    explicit: "外显",
    implicit: "内隐",
    reality: "现实",
    fiction: "虚构",
    "time-past": "过去",
    "time-present": "现在",
    "time-future": "未来",
    memoryless: "无记忆",
    intellectual: "理智",
    physical: "身体",
  },
};

export const WORDS: Record<Language, Words> = { en, zh };

export function dayIn({ locale }: Words, day: string): string {
  return new Date(day).toLocaleDateString(locale, { dateStyle: "medium", timeZone: "UTC" });
}

export function monthIn({ locale }: Words, month: string): string {
  return new Date(month).toLocaleDateString(locale, {
    year: "numeric",
    month: "short",
    timeZone: "UTC",
  });
}
