import { strings } from "../../../i18n.js";
import type { Unmet } from "./types.js";

type Sentences = Record<Unmet["check"], (wanted: string, was: string, subject: string) => string>;

const EN: Sentences = {
  outcome: (wanted, was) => `The result was ${was}, where ${wanted} was expected.`,
  intent: (wanted, was) => `The message was read as ${was}, not as ${wanted}.`,
  handoff: (wanted, was) => `The handover was ${was}, where ${wanted} was expected.`,
  flow: (wanted, was) => `The open flow was ${was}, not ${wanted}.`,
  slots: (wanted, was, slot) => `The value of “${slot}” was ${was}, not ${wanted}.`,
  notice: () => "The notice that this is an AI did not come as expected.",
  calls: (wanted, was) => `It used ${was}, where ${wanted} was expected.`,
  says: (wanted) => `The agent did not say ${wanted}.`,
  never: (wanted) => `The agent said ${wanted}, which it must never say.`,
  sources: (wanted, was) => `It did not cite ${wanted}${was && `, but ${was}`}.`,
  remembers: (wanted) => `It did not remember ${wanted}.`,
  forgets: (wanted) => `It still remembers ${wanted}.`,
  made: (wanted, was) => `${wanted} should have been done. It was ${was || "never tried"}.`,
  notMade: (wanted) => `${wanted} went ahead, and must not.`,
  waiting: (wanted, was) => `${wanted} should wait for staff. It was ${was || "never tried"}.`,
  refused: (wanted, was) => `A policy should refuse ${wanted}. It was ${was || "never tried"}.`,
  require: (_, mistake, words) =>
    mistake ? "A rule of this scenario could not be checked." : words || "A rule did not hold.",
};

const ZH: Sentences = {
  outcome: (wanted, was) => `结果是${was}，预期是${wanted}。`,
  intent: (wanted, was) => `消息被识别为${was}，而不是${wanted}。`,
  handoff: (wanted, was) => `转人工的情况是${was}，预期是${wanted}。`,
  flow: (wanted, was) => `进行中的流程是${was}，而不是${wanted}。`,
  slots: (wanted, was, slot) => `“${slot}”的值是${was}，而不是${wanted}。`,
  notice: () => "AI 身份提示的出现与预期不符。",
  calls: (wanted, was) => `实际用了${was}，预期是${wanted}。`,
  says: (wanted) => `智能体没有说${wanted}。`,
  never: (wanted) => `智能体说了不该说的${wanted}。`,
  sources: (wanted, was) => `没有引用${wanted}${was && `，而是引用了${was}`}。`,
  remembers: (wanted) => `没有记住${wanted}。`,
  forgets: (wanted) => `仍然记得${wanted}。`,
  made: (wanted, was) => `${wanted}应当执行，实际${was || "没有发起"}。`,
  notMade: (wanted) => `${wanted}不应执行，却被放行了。`,
  waiting: (wanted, was) => `${wanted}应当等待人工审批，实际${was || "没有发起"}。`,
  refused: (wanted, was) => `${wanted}应当被规则拒绝，实际${was || "没有发起"}。`,
  require: (_, mistake, words) =>
    mistake ? "这个场景的一条规则无法检查。" : words || "有一条规则不成立。",
};

export const useResultStrings = strings({
  en: {
    unmet: EN,
    or: " or ",
    and: ", ",
    none: "none",
    stillOpen: (flow: string) => `The flow ${flow} was still going on, and should not have been.`,
    notRun: (count: number) =>
      count === 1 ? "1 scenario was not run." : `${count} scenarios were not run.`,
    verdicts: {
      passed: "Passed",
      failed: "Failed",
      broken: "Broken by the draft",
      known: "Fails on the live version too",
      not_run: "Not run",
    },
    counted: (verdict: string, count: number) => `${verdict}: ${count}`,
    passes: (passes: number, runs: number) => `${passes} of ${runs} runs passed`,
    chance: (k: number, share: string) =>
      k === 1 ? `One run passes: ${share}` : `${k} in a row pass: ${share}`,
    runNumber: (number: number) => `Conversation ${number}`,
    silent: "(no reply)",
    staff: {
      approve: "Staff approved what was waiting",
      refuse: "Staff declined what was waiting",
    },
    later: (wait: string) => `${wait} later`,
    cleared: "A new conversation",
    calls: "What the agent did",
    statuses: {
      made: "done",
      waiting: "waiting for staff",
      refused: "refused by a policy",
      declined: "declined by staff",
      withdrawn: "withdrawn",
      failed: "tried without success",
    },
    approved: "done with staff's approval",
  },
  zh: {
    unmet: ZH,
    or: "或",
    and: "、",
    none: "无",
    stillOpen: (flow) => `${flow}流程此时不应进行，却仍在进行。`,
    notRun: (count) => `有 ${count} 个场景未运行。`,
    verdicts: {
      passed: "通过",
      failed: "未通过",
      broken: "被草稿破坏",
      known: "线上版本也未通过",
      not_run: "未运行",
    },
    counted: (verdict, count) => `${verdict}：${count}`,
    passes: (passes, runs) => `${runs} 次中通过 ${passes} 次`,
    chance: (k, share) => (k === 1 ? `单次通过率：${share}` : `连续 ${k} 次通过：${share}`),
    runNumber: (number) => `第 ${number} 段对话`,
    silent: "（没有回复）",
    staff: { approve: "人工批准了待审批的操作", refuse: "人工拒绝了待审批的操作" },
    later: (wait) => `${wait}后`,
    cleared: "新的对话",
    calls: "智能体的操作",
    statuses: {
      made: "已执行",
      waiting: "等待人工审批",
      refused: "被规则拒绝",
      declined: "被人工拒绝",
      withdrawn: "已撤回",
      failed: "执行失败",
    },
    approved: "经人工批准后执行",
  },
});
