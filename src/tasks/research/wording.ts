export const ACTIONS = [
  "Offer",
  "Match",
  "Undercut",
  "Advertise",
  "Avoid",
  "Target",
  "Test",
] as const;
type Action = (typeof ACTIONS)[number];

const ZH_ACTIONS: Record<Action, string> = {
  Offer: "提供",
  Match: "对标",
  Undercut: "定价低于",
  Advertise: "主打",
  Avoid: "避免",
  Target: "瞄准",
  Test: "试验",
};

const en = {
  language: "English",
  goal: (product: string) => `Research ${product} and write a competitor brief.`,
  title: (product: string) => `Market research: ${product}`,
  prices: "Brands and prices",
  brand: "Brand",
  price: "Price",
  range: "Price range",
  features: "Features",
  other: "Other",
  opinions: "What reviewers say",
  changes: (day: string) => `Changes since ${day}`,
  newBrand: "not in the earlier report",
  unchanged: "No brand is new, and no price that both reports give has changed.",
  advice: "Advice",
  advise: (action: Action, what: string) => `${action} ${what}.`,
  adviceNote: "This is a model's judgement, not fact. It rests on the sources cited.",
  nothing: "Nothing on this passed the checks.",
  method: "How this was made",
  counts: (pages: number, kept: number, rejected: number) =>
    `Pages read: ${pages}. Facts whose quote was found in the stored page: ${kept}. Left out because the page did not bear them out: ${rejected}.`,
  unread: "Could not be read:",
  outage: "The search service was down for some or all searches.",
  partial: "The budget ran out, so this report is partial.",
};

const zh: typeof en = {
  language: "Chinese",
  goal: (product) => `调研${product}，并撰写竞品简报。`,
  title: (product) => `市场调研：${product}`,
  prices: "品牌与价格",
  brand: "品牌",
  price: "价格",
  range: "价格区间",
  features: "功能对比",
  other: "其他",
  opinions: "用户评价",
  changes: (day) => `与 ${day} 相比的变化`,
  newBrand: "上次报告中没有",
  unchanged: "没有新品牌，两次报告都有的价格也没有变化。",
  advice: "建议",
  advise: (action, what) => `${ZH_ACTIONS[action]}${what}。`,
  adviceNote: "以下是模型根据所引来源作出的判断，并非事实。",
  nothing: "这方面没有通过核对的内容。",
  method: "调研方法",
  counts: (pages, kept, rejected) =>
    `共阅读 ${pages} 个页面。${kept} 条事实的引文已在存档页面中找到；${rejected} 条因页面不支持而未采用。`,
  unread: "无法读取：",
  outage: "部分或全部搜索因搜索服务故障而未完成。",
  partial: "预算已用完，本报告并不完整。",
};

export const WORDING = { en, zh };
export type Words = typeof en;
