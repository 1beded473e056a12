export { checkToolsOf } from "./actions/check-tools.js";
export type { RecordedCall } from "./actions/types.js";
export { SAVED_REPLY_VARIABLES } from "./assist/background.js";
export { NO_SUGGESTION } from "./assist/suggest.js";
export { TOOL_RESULT_STATUSES } from "./assist/tool-results.js";
export { type Conversations, createConversations } from "./conversations.js";
export { type Incoming, MAX_MESSAGE_LENGTH } from "./delivery/receive.js";
export { alertOnHandoffs } from "./desk/alerting.js";
export type { InboxItem } from "./desk/inbox.js";
export { deskSettings } from "./desk/settings.js";
export type { FlowRun } from "./flows/types.js";
export type { ConversationInfo } from "./log/history.js";
export { conversationsMigrations } from "./log/migrations.js";
export { DELIVERY_STATES } from "./messaging/outbox/deliveries.js";
export { STORED_MAIL_JOB } from "./messaging/outbox/left-address.js";
export { type MessagingReplayed, replayMessaging } from "./messaging/restore.js";
export type { RecordedMessage, RecordedStep } from "./recording/recording.js";
export { RECORDED_DAYS } from "./recording/tool-results.js";
export { replayRequests } from "./requests/restore.js";
export { REQUEST_STATES } from "./requests/tables.js";
export { type Agent, agentSettings } from "./settings.js";
export * from "./types.js";
export {
  createUnderstanding,
  type Understanding,
  understandingSettings,
} from "./understand/index.js";
