// The library. What is exported here is a promise to later releases; nothing else is.
export { InputError, RapportError, ServiceError } from "./errors.js";
export type { Approval } from "./library/approvals.js";
export type { Asset, AssetBackend, AssetRequest } from "./library/assets.js";
export type { Campaign, CampaignBrief, CampaignClaim, CampaignPiece } from "./library/campaigns.js";
export type { ConversationEvent, ConversationUpdate, Turn } from "./library/conversations.js";
export type { Fact } from "./library/memory.js";
export { openRapport } from "./library/open.js";
export type { ChatModelOptions, Rapport, RapportOptions } from "./library/rapport.js";
export type { Analysis, Review } from "./library/reviews.js";
export type { Task } from "./library/tasks.js";
export { type Adapter, BadSignatureError, NotSentError } from "./messaging/index.js";
export { defineTool, type Tool } from "./tools/index.js";
