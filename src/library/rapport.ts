// The types in this folder are a promise to later releases, so they are written out and never
// derived from the product's own. Where the two part ways, open.ts or kept.ts does not compile.
import type { LanguageModelV3 } from "@ai-sdk/provider";
import type { Adapter } from "../messaging/index.js";
import type { Tool } from "../tools/index.js";
import type { RapportApprovals } from "./approvals.js";
import type { AssetBackend, RapportAssets } from "./assets.js";
import type { RapportBrand } from "./brand.js";
import type { RapportCampaigns } from "./campaigns.js";
import type { Language, Progress } from "./common.js";
import type { Message, RapportConversations, Turn } from "./conversations.js";
import type { RapportKnowledge } from "./knowledge.js";
import type { RapportMemory } from "./memory.js";
import type { RapportReviews } from "./reviews.js";
import type { RapportTasks } from "./tasks.js";

/** Every field but `model` means what it does under `models.chat`. */
export interface ChatModelOptions {
  /** From a provider for AI SDK 6, or your own. It must honour `abortSignal`. */
  model: LanguageModelV3;
  /** Of a million tokens, in your currency. */
  price?: { input: number; output: number; cachedInput?: number; cacheWrite?: number };
  retries?: number;
  timeoutSeconds?: number;
  temperature?: number;
  topP?: number;
  maxOutputTokens?: number;
  nativeTools?: boolean;
  vision?: boolean;
}

export interface ChannelOptions {
  adapter: Adapter;
  agent?: string | undefined;
  scope?: string | undefined;
  language?: Language | undefined;
  /** The agent only drafts, and an operator sends. */
  draft?: boolean | undefined;
}

export interface RapportOptions {
  /** The workspace's folder. */
  dir: string;
  /** Where keys are read from. Default: `process.env`. */
  env?: Record<string, string | undefined>;
  /** Takes the place of `models.chat` in this process. */
  chatModel?: ChatModelOptions;
  /** Tools of your own, which tasks and agents may then name. */
  tools?: Tool[];
  /** Tried after the team's photos, and before the built-in back ends. */
  assetBackends?: AssetBackend[];
  /** Messaging channels with adapters of your own, by name. */
  messaging?: Record<string, ChannelOptions>;
  onProgress?: (progress: Progress) => void;
  onNotice?: (text: string) => void;
}

/** One open workspace. */
export interface Rapport {
  /** `onDraft` gets the checked sentences so far. An empty draft withdraws the last one. */
  chat(message: Message, options?: { onDraft?: (text: string) => void }): Promise<Turn>;
  /** For your own server to answer a channel's webhook with. It resolves once that is stored. */
  webhook(channel: string, request: Request): Promise<Response>;
  conversations: RapportConversations;
  knowledge: RapportKnowledge;
  memory: RapportMemory;
  brand: RapportBrand;
  reviews: RapportReviews;
  campaigns: RapportCampaigns;
  assets: RapportAssets;
  tasks: RapportTasks;
  approvals: RapportApprovals;
  /** Finishes the follow-up jobs of what was done, ends each `follow`, and lets the process exit. */
  close(): Promise<void>;
}
