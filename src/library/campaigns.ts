import { setTimeout } from "node:timers/promises";
import { z } from "zod";
import {
  briefSchema,
  type Campaigns,
  describeFault,
  type Campaign as Stored,
  type Piece as StoredPiece,
  standing,
} from "../campaigns/index.js";
import { InputError } from "../errors.js";
import type { Jobs } from "../runs/types.js";
import type { Language } from "./common.js";

const LOOK_EVERY_MS = 500;

type Worded = string | { en?: string; zh?: string };

/** As in a brief's YAML file. */
export interface CampaignBrief {
  product: Worded;
  audience: Worded;
  value: Worded;
  offer?: Worded;
  /** YYYY-MM-DD. */
  launch: string;
  url: string;
  name?: string;
  languages?: Language[];
  channels?: string[];
  tone?: string;
  forbidden?: string[];
  links?: string[];
  keywords?: string[];
  checkpoints?: ("plan" | "export")[];
}

/** By variant (`a`, `b`, and `shared` for what all have in common), then by field. */
export type CampaignCopy = Record<string, Record<string, string | string[]>>;

export interface CampaignClaim {
  id: string;
  /** Such as `a.subject`. */
  field: string;
  text: string;
  quotes: { source: string; text: string }[];
  /** Why it is not supported. Null if it is. */
  problem: string | null;
  acceptedBy: string | null;
}

export interface CampaignPiece {
  id: string;
  channel: string;
  language: Language;
  date: string;
  status: "planned" | "writing" | "ready" | "blocked" | "failed";
  /** Give it back with a change, which then cannot undo a later one. */
  revision: number;
  copy: CampaignCopy;
  claims: CampaignClaim[];
  /** What keeps it from being ready. */
  problems: string[];
}

export interface Campaign {
  id: string;
  status:
    | "researching"
    | "awaiting_plan"
    | "writing"
    | "awaiting_export"
    | "written"
    | "refused"
    | "failed";
  /** While it waits at a checkpoint: names this plan, or these very words. */
  approval: string | null;
  /** Why research or planning stopped. */
  failure: string | null;
  pieces: CampaignPiece[];
}

export interface CampaignExport {
  /** By their paths inside the package. */
  files: Map<string, string | Uint8Array>;
  leftOut: { piece: string; reason: string }[];
}

interface Change {
  piece: string;
  by: string;
}

/** Each method that gives a campaign resolves once it is written or needs a person. */
export interface RapportCampaigns {
  run(brief: CampaignBrief): Promise<Campaign>;
  /** As it is now, without waiting. */
  get(id: string): Promise<Campaign>;
  edit(id: string, change: Change & { revision: number; copy: CampaignCopy }): Promise<Campaign>;
  revise(id: string, change: Change & { revision: number; instruction: string }): Promise<Campaign>;
  accept(id: string, change: Change & { claims: string[] }): Promise<Campaign>;
  approve(id: string, decision: { approval: string; by: string }): Promise<Campaign>;
  /** Resumes what failed, and writes blocked pieces afresh, but for those that a person changed. */
  retry(id: string): Promise<Campaign>;
  export(id: string): Promise<CampaignExport>;
}

export function campaignsOf(app: { campaigns: Campaigns; jobs: Jobs }): RapportCampaigns {
  const { campaigns, jobs } = app;
  const get = async (id: string): Promise<Campaign> => campaignOf(await campaigns.get(id));

  /** A server on the same workspace may have taken some of the jobs. */
  async function after(work: Promise<unknown> | undefined, id: string): Promise<Campaign> {
    await work;
    while (true) {
      await jobs.drain();
      const campaign = await get(id);
      if (campaign.status !== "researching" && campaign.status !== "writing") return campaign;
      await setTimeout(LOOK_EVERY_MS);
    }
  }

  return {
    get,
    async run(brief) {
      const parsed = briefSchema.safeParse(brief);
      if (!parsed.success) throw new InputError("bad_brief", z.prettifyError(parsed.error));
      return after(undefined, (await campaigns.create(parsed.data)).id);
    },
    edit: (id, { piece, ...change }) => after(campaigns.edit(id, piece, change), id),
    revise: (id, { piece, ...change }) => after(campaigns.revise(id, piece, change), id),
    accept: (id, { piece, ...change }) => after(campaigns.accept(id, piece, change), id),
    approve: (id, decision) => after(campaigns.decide(id, { ...decision, approve: true }), id),
    retry: (id) => after(campaigns.retry(id, { replace: [] }), id),
    async export(id) {
      const { files, leftOut } = await campaigns.export(id);
      return { files, leftOut };
    },
  };
}

function campaignOf({ id, status, approval, failure, pieces, facts }: Stored): Campaign {
  const awaited = status.startsWith("awaiting") ? approval : null;
  return {
    id,
    status,
    approval: awaited,
    failure,
    pieces: pieces.map((each) => pieceOf(each, facts)),
  };
}

function pieceOf(piece: StoredPiece, facts: Stored["facts"]): CampaignPiece {
  const { id, channel, language, date, status, revisions, notices } = piece;
  const { copy = {}, verdict } = standing(piece) ?? {};
  const sourceOf = (fact: string): string => facts.find((each) => each.id === fact)?.source ?? "";
  const claims = (verdict?.claims ?? []).map(({ id, slot, text, quotes, doubt, accepted }) => ({
    id,
    field: `${slot.part}.${slot.field}`,
    text,
    quotes: quotes.map((quote) => ({ source: sourceOf(quote.fact), text: quote.text })),
    problem: doubt?.reason ?? null,
    acceptedBy: accepted?.by ?? null,
  }));
  const faults = (verdict?.faults ?? []).filter(({ level }) => level !== "warn");
  const problems = status === "failed" ? notices : faults.map(describeFault);
  return {
    id,
    channel,
    language,
    date,
    status,
    revision: revisions.length,
    copy,
    claims,
    problems,
  };
}
