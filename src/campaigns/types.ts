import { z } from "zod";
import type { Brief } from "./brief.js";
import { type Claim, claimSchema, type Fact, slotSchema } from "./claims/types.js";
import { ATTRIBUTES } from "./learning/index.js";

export const voiceSchema = z.object({
  voice: z.string().describe("For `voice` in brand.yaml"),
  traits: z.array(z.object({ trait: z.string(), quote: z.string() })),
});

/**
 * A piece's words by part and field. The part `shared` holds what all variants have in common,
 * and `a`, `b` and so on what is each one's own.
 */
export const copySchema = z.record(
  z.string(),
  z.record(z.string(), z.union([z.string(), z.array(z.string())])),
);

const faultSchema = z.object({
  rule: z.string(),
  level: z.enum(["block", "evidence", "warn"]),
  slot: slotSchema.nullable().describe("Null for a fault of the whole piece"),
  text: z.string(),
  start: z.number(),
  end: z.number(),
  instruction: z.string(),
});

const verdictSchema = z.object({
  passed: z.boolean().describe("No hard rule is broken"),
  score: z.number().describe("The mean of the parts"),
  parts: z.object({
    rules: z.number(),
    figures: z.number().describe("The share of its claims that are supported or accepted"),
    tone: z.number().nullable(),
  }),
  faults: z.array(faultSchema),
  claims: z.array(claimSchema).optional().describe("Absent in a draft made with 0.1.0"),
});

const revisionSchema = z.object({
  by: z.string().describe("`writer`, `recheck`, or a person's name"),
  at: z.number(),
  instruction: z.string().optional().describe("What the person asked the writer to change"),
  copy: copySchema,
  verdict: verdictSchema,
});

const pictureSchema = z.object({
  part: z.string(),
  file: z.string(),
  kind: z.string().describe("photo, generated or card"),
  mediaType: z.string(),
  width: z.number(),
  height: z.number(),
  alt: z.string(),
  prompt: z.string().describe("What was asked for"),
  look: z.string().optional().describe("The settings that a card was drawn with"),
});

const stagesSchema = z.object({
  sense: z.array(z.string()).optional(),
  model: z.array(z.string()).optional(),
  plan: z
    .object({
      arc: z.array(z.string()),
      evidence: z.array(z.string()),
      picture: z.string(),
      real: z.boolean().describe("The picture would be taken for the real premises or product"),
    })
    .optional(),
});

export const pieceSchema = z.object({
  id: z.string(),
  campaign: z.string(),
  channel: z.string(),
  language: z.enum(["en", "zh"]),
  date: z.string(),
  purpose: z.string(),
  variants: z.array(
    z.object({
      id: z.string().describe("The utm_content of its links"),
      part: z.string(),
      attributes: z.partialRecord(z.enum(ATTRIBUTES), z.string()),
    }),
  ),
  guidance: z.array(z.string()).describe("What earlier results had taught when it was planned"),
  status: z.enum(["planned", "writing", "ready", "blocked", "failed"]),
  stages: stagesSchema.describe("The fourth stage, to act, is the revisions"),
  revisions: z.array(revisionSchema),
  roundStart: z.number().describe("The revision at which the writer last began afresh"),
  current: z.number().describe("The revision that stands"),
  pictures: z.array(pictureSchema),
  notices: z.array(z.string()),
});

export const CAMPAIGN_STATUSES = [
  "researching",
  "awaiting_plan",
  "writing",
  "awaiting_export",
  "written",
  "refused",
  "failed",
] as const;

export type { Claim, Fact, Slot } from "./claims/types.js";
export type Copy = z.infer<typeof copySchema>;
export type Fault = z.infer<typeof faultSchema>;
export type Verdict = z.infer<typeof verdictSchema>;
export type Revision = z.infer<typeof revisionSchema>;
export type Picture = z.infer<typeof pictureSchema>;
export type Plan = NonNullable<z.infer<typeof stagesSchema>["plan"]>;
export type Piece = z.infer<typeof pieceSchema>;
export type PieceVariant = Piece["variants"][number];
export type VoiceProposal = z.infer<typeof voiceSchema>;
export type CampaignStatus = (typeof CAMPAIGN_STATUSES)[number];

export interface CampaignRecord {
  id: string;
  brief: Brief;
  createdAt: number;
  /** Of each channel, only the piece nearest the launch, in the first language that fits. */
  single: boolean;
  facts: Fact[];
  /** For search, by language, the main one first. */
  keywords: Partial<Record<Piece["language"], string[]>>;
  /** The latest checkpoint's approval. */
  approval: string | null;
  notices: string[];
  /** Why research or planning stopped. */
  failure: string | null;
}

export interface Campaign extends CampaignRecord {
  status: CampaignStatus;
  /** By date. */
  pieces: Piece[];
}

/** A package's files by their path inside it. */
export type Files = Map<string, string | Uint8Array>;

export interface Package {
  files: Files;
  exported: string[];
  leftOut: { piece: string; reason: string }[];
  notices: string[];
}

interface PieceChange {
  by: string;
  /**
   * How many revisions the piece had when it was read. If its words have changed, it is a conflict.
   * Left out, it is one where another person made the latest change.
   */
  revision?: number | undefined;
}

export interface PieceEdit extends PieceChange {
  copy: Copy;
}

export interface Instruction extends PieceChange {
  /** Such as "shorter" or "three more subjects". */
  instruction: string;
}

export interface Acceptance {
  /** Their ids. */
  claims: string[];
  by: string;
}

/** Once any words have changed, an export's approval must give `approval` or `revisions`. */
export interface Decision {
  approve: boolean;
  by: string;
  note?: string | undefined;
  /** The campaign's `approval` as it was read. Each change of words brings a new one. */
  approval?: string | undefined;
  /** How many revisions each piece had when it was read. */
  revisions?: Record<string, number> | undefined;
}

export interface Statement {
  text: string;
  language: Piece["language"];
}

export interface Campaigns {
  /** Checks the brief, stores it and queues the work. With `single`, one piece a channel. */
  create(brief: Brief, options?: { single?: boolean }): Promise<Campaign>;
  get(id: string): Promise<Campaign>;
  /** Newest first. */
  list(): Promise<Campaign[]>;
  /** Answers the checkpoint at which the campaign waits. */
  decide(id: string, decision: Decision): Promise<void>;
  /** Replaces the fields that are given, and checks the piece again. */
  edit(id: string, piece: string, change: PieceEdit): Promise<Piece>;
  /** Has the writer follow an instruction, and checks the result as any draft. */
  revise(id: string, piece: string, change: Instruction): Promise<Piece>;
  /** Lets unsupported claims stand on a person's word, until their sentences change. */
  accept(id: string, piece: string, acceptance: Acceptance): Promise<Piece>;
  /** Checks a piece again, and has the model read the claims that it could not read before. */
  check(id: string, piece: string): Promise<Piece>;
  /** The claims in each text, against the evidence that the brief would get. Nothing is stored. */
  checkClaims(brief: Brief, texts: Statement[]): Promise<{ facts: Fact[]; claims: Claim[][] }>;
  /** How the brand sounds, judged from texts that it has written. Nothing is stored. */
  proposeVoice(samples: string[]): Promise<VoiceProposal>;
  /**
   * Resumes what failed, and has what is blocked written afresh. If a person has edited a blocked
   * piece, `replace` must be given: it names those of such pieces that may be written over.
   */
  retry(id: string, options?: { replace?: string[] | undefined }): Promise<void>;
  /** Checks every piece against the brand as it is now, and packs those that pass. */
  export(id: string): Promise<Package>;
}
