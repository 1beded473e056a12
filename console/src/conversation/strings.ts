import { strings } from "../i18n.js";

export const useThreadStrings = strings({
  en: {
    conversation: "Conversation",
    send: "Send",
    note: "Private note",
    forgotten: "Forgotten",
    writing: "Writing…",
    reconnecting: "The connection was lost. Reconnecting…",
    handoff: (reason: string) => `Handed over: ${reason}`,
    changes: (name: string) => ({
      claimed: `${name} took the conversation`,
      handed_back: `${name} handed it back to the agent`,
      resolved: `${name} resolved it`,
      cleared: "The conversation ended here",
    }),
  },
  zh: {
    conversation: "对话",
    send: "发送",
    note: "内部备注",
    forgotten: "已遗忘",
    writing: "正在输入…",
    reconnecting: "连接已断开，正在重连…",
    handoff: (reason) => `转人工：${reason}`,
    changes: (name) => ({
      claimed: `${name} 已接手`,
      handed_back: `${name} 已交还给智能体`,
      resolved: `${name} 已标记为解决`,
      cleared: "对话到此结束",
    }),
  },
});
