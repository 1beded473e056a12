import type { Origin } from "./facts.js";

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

const EN_ORIGINS = {
  public: "our own document",
  staff: "our own document, staff only",
  given: "supplied document",
};
const ZH_ORIGINS = { public: "我方文档", staff: "我方文档，仅限内部", given: "提供的文档" };

const en = {
  language: "English",
  locale: "en-GB",
  goal: (product: string, question?: string) =>
    question
      ? `Research ${product}: ${question}`
      : `Research ${product} and write a competitor brief.`,
  steps: {
    find: "Find pages to read",
    read: (name: string) => `Read ${name}`,
    follow: "Look for what is still missing",
    noMore: "There is nothing more to read.",
    write: "Write the summary, comparison and advice",
    report: "Lay out the brief",
  },
  labelled: (label: string, text: string) => `${label}: ${text}`,
  title: (product: string) => `Market research: ${product}`,
  kind: "Research brief",
  question: "Question",
  summary: "What we found",
  market: "The market",
  comparison: "Side by side",
  ours: "Ours",
  oursNamed: (name: string) => `${name} (ours)`,
  blankNote: "A dash means that we could not confirm it from the sources read.",
  changes: (day: string) => `Changes since ${day}`,
  isNew: "not in the earlier report",
  unchanged: "No product is new, and no price or specification that both reports give has changed.",
  advice: "What to do",
  adviceNote: "The advice is a judgement drawn from the sources cited.",
  proposalNote: "† marks a proposed figure, which no source gives.",
  gaps: "What we could not find",
  method: "How this was made",
  counts: (sources: number) =>
    `A language model read ${counted(sources, "source")} and wrote this brief. Its quotes and figures were checked against stored copies, which shows what a source said, not that it is true.`,
  leftOut: (notes: number, passages: number) =>
    `Left out because the sources did not bear them out: ${[notes && counted(notes, "note"), passages && counted(passages, "passage")].filter(Boolean).join(" and ")}.`,
  unused: (titles: string[]) => `Read but not used: ${titles.join("; ")}.`,
  staffDocument: "a staff-only document",
  unshown: (facts: number) => `There was no room to weigh ${counted(facts, "further note")}.`,
  unread: (addresses: string[]) => `Could not be read: ${addresses.join(", ")}.`,
  readInPart: (titles: string[]) => `Read only in part: ${titles.join(", ")}.`,
  notOurs: (name: string) => `Our own documents gave nothing on ${name}.`,
  outage: "The search service was down for some or all searches.",
  cutShort: "The budget left no room for further searches.",
  partial: "The budget ran out, so this report is partial.",
  unwritten: "No summary could be written, so this lists the checked facts as they are.",
  internal: "Internal: this brief cites staff-only documents.",
  sources: "Sources",
  read: (origin: Origin | undefined, day: string) =>
    `${origin ? `${EN_ORIGINS[origin]}, ` : ""}read ${day}`,
  quotes: (count: number) => counted(count, "quote"),
  storedAs: (id: string) => `Stored copy: ${id}`,
};

const zh: typeof en = {
  language: "Chinese",
  locale: "zh-CN",
  goal: (product, question) =>
    question ? `调研${product}：${question}` : `调研${product}，并撰写竞品简报。`,
  steps: {
    find: "查找要阅读的页面",
    read: (name) => `阅读 ${name}`,
    follow: "补查缺少的信息",
    noMore: "没有需要继续阅读的内容。",
    write: "撰写结论、对比和建议",
    report: "排版简报",
  },
  labelled: (label, text) => `${label}：${text}`,
  title: (product) => `市场调研：${product}`,
  kind: "调研简报",
  question: "调研问题",
  summary: "主要发现",
  market: "市场整体",
  comparison: "产品对比",
  ours: "我方产品",
  oursNamed: (name) => `${name}（我方）`,
  blankNote: "“–”表示未能从所读来源中确认。",
  changes: (day) => `与 ${day} 相比的变化`,
  isNew: "上次报告中没有",
  unchanged: "没有新产品，两次报告都有的价格和规格也没有变化。",
  advice: "行动建议",
  adviceNote: "以上建议是根据所引来源作出的判断。",
  proposalNote: "标 † 的数字为建议值，并非出自来源。",
  gaps: "尚未查到的信息",
  method: "调研方法",
  counts: (sources) =>
    `本简报由语言模型阅读 ${sources} 个来源后撰写。引文和数字均已与存档核对；核对只能证明来源如此表述，不能证明其属实。`,
  leftOut: (notes, passages) =>
    `因来源不支持而未采用：${[notes && `${notes} 条摘录`, passages && `${passages} 处表述`].filter(Boolean).join("、")}。`,
  unused: (titles) => `已阅读但未引用：${titles.join("、")}。`,
  staffDocument: "一份内部文档",
  unshown: (facts) => `因篇幅所限，另有 ${facts} 条摘录未纳入分析。`,
  unread: (addresses) => `无法读取：${addresses.join("、")}。`,
  readInPart: (titles) => `仅读了一部分：${titles.join("、")}。`,
  notOurs: (name) => `我方文档中没有找到关于${name}的内容。`,
  outage: "部分或全部搜索因搜索服务故障而未完成。",
  cutShort: "预算有限，未再补充搜索。",
  partial: "预算已用完，本报告并不完整。",
  unwritten: "未能写出结论，以下仅列出核对过的事实。",
  internal: "内部资料：本简报引用了仅限内部的文档。",
  sources: "来源",
  read: (origin, day) => `${origin ? `${ZH_ORIGINS[origin]}，` : ""}${day} 读取`,
  quotes: (count) => `${count} 条引文`,
  storedAs: (id) => `存档编号：${id}`,
};

export const WORDING = { en, zh };
export type Words = typeof en;
