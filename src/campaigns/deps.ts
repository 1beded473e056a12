import type { Assets, AssetsSettings } from "../assets/index.js";
import type { BrandSettings, Rules } from "../brand/index.js";
import type { Evidence } from "../evidence/index.js";
import type { Knowledge } from "../knowledge/index.js";
import type { Models } from "../models/types.js";
import type { Jobs, Runs } from "../runs/types.js";
import type { Runtime } from "../runtime.js";
import type { Safety } from "../safety/index.js";
import type { Blobs, Store } from "../store/index.js";
import type { Language } from "../text/index.js";
import type { RenderPrompt } from "../workspace/index.js";
import type { Channel } from "./channels/channel.js";
import type { Learning } from "./learning/index.js";
import type { CampaignsSettings } from "./settings.js";

export interface CampaignsDeps {
  runtime: Runtime;
  store: Store;
  blobs: Blobs;
  jobs: Jobs;
  runs: Runs;
  models: Pick<Models, "chat" | "requireChat">;
  prompt: RenderPrompt;
  knowledge: Pick<Knowledge, "search" | "scopeIn" | "read">;
  evidence: Pick<Evidence, "canSearch" | "search" | "fetch">;
  safety: Pick<Safety, "filter">;
  assets: Assets;
  learning: Learning;
  /** Reviewers' own words, with no name in them. */
  praise(language: Language, scope: string | undefined): Promise<{ text: string }[]>;
  /** The hotels, shops or products that reviews are filed under. */
  reviewScopes(): Promise<string[]>;
  settings(): CampaignsSettings;
  channels(): ReadonlyMap<string, Channel>;
  brand(): { settings: BrandSettings; rules: Rules };
  look(): AssetsSettings;
  region(): string | undefined;
}
