import { strings } from "../../i18n.js";

export const useResultStrings = strings({
  en: {
    noResults: "No results yet",
    importHint: "An export from Google Ads, Meta or GA4",
    imported: (rows: number, replaced: number, skipped: number) =>
      `${rows} rows read, ${replaced} earlier results changed, ${skipped} left out`,
    rows: (count: number) => (count === 1 ? "1 row" : `${count} rows`),
    row: (row: number, why: string) => `Row ${row}: ${why}`,
    rowsLeftOut: "Rows left out",
    days: "Days",
    firstDay: "First day, if the file names none",
    lastDay: "Last day",
    undoWarning: "The results for its days go back to what they were before it.",
    impressions: "Impressions",
    rewards: {
      clicks: "Clicks",
      conversions: "Conversions",
      engagements: "Engagements",
      opens: "Opens",
    },
    rate: "Rate, with 95% interval",
    share: "Next share",
    leads: "Leads",
    early: "Too early to name a leader.",
    learned: "What has been learned",
    attribute: "Attribute",
    lift: "Lift, with 95% interval",
    returns: {
      spend: "Spend",
      revenue: "Revenue",
      costPerConversion: "Cost per conversion",
      returnOnSpend: "Return on spend",
    },
    decidedBy: {
      clicks: "Decided by clicks.",
      conversions: "Decided by conversions.",
      engagements: "Decided by engagements.",
      opens: "Decided by opens.",
    },
    uncompared: (variant: string, days: string) =>
      `Some results of ${variant} (${days}) cannot be compared: no other variant has results for the same days.`,
    weakest: (channel: string, share: string) =>
      `The weakest channel is ${channel}, at ${share} of its own usual rate.`,
    onlyChannel: (channel: string, share: string) =>
      `${channel} is at ${share} of its usual rate. There is no other channel to compare it with.`,
    nextTest: (channel: string, attribute: string, values: string[]) =>
      `Next, in ${channel}, test the ${attribute}: ${values.join(" against ")}.`,
    takeCare: "Read these results with care.",
  },
  zh: {
    noResults: "还没有效果数据",
    importHint: "Google Ads、Meta 或 GA4 的导出文件",
    imported: (rows, replaced, skipped) =>
      `读取 ${rows} 行，更新已有数据 ${replaced} 条，跳过 ${skipped} 行`,
    rows: (count) => `${count} 行`,
    row: (row, why) => `第 ${row} 行：${why}`,
    rowsLeftOut: "未导入的行",
    days: "日期",
    firstDay: "开始日期（文件未注明时）",
    lastDay: "结束日期",
    undoWarning: "这些日期的效果数据会恢复到导入之前。",
    impressions: "展示",
    rewards: { clicks: "点击", conversions: "转化", engagements: "互动", opens: "打开" },
    rate: "比率及 95% 区间",
    share: "下一轮流量",
    leads: "领先",
    early: "数据尚少，还不能判断哪个领先。",
    learned: "已学到的规律",
    attribute: "属性",
    lift: "提升及 95% 区间",
    returns: {
      spend: "花费",
      revenue: "收入",
      costPerConversion: "单次转化成本",
      returnOnSpend: "投入产出比",
    },
    decidedBy: {
      clicks: "按点击判断。",
      conversions: "按转化判断。",
      engagements: "按互动判断。",
      opens: "按打开判断。",
    },
    uncompared: (variant, days) =>
      `${variant} 的部分数据（${days}）无法比较：其他版本没有相同日期的数据。`,
    weakest: (channel, share) => `最弱的渠道是${channel}，为其平时水平的 ${share}。`,
    onlyChannel: (channel, share) => `${channel}为其平时水平的 ${share}，暂无其他渠道可比。`,
    nextTest: (channel, attribute, values) =>
      `下一步，在${channel}测试${attribute}：${values.join("对比")}。`,
    takeCare: "这些数据需要谨慎解读。",
  },
});
