import { z } from "zod";
import { CATEGORIES } from "./types.js";

const tokens = (fallback: number) => z.number().int().min(0).max(100_000).default(fallback);

export const memoryPolicySettings = z
  .strictObject({
    recentTokens: tokens(1200).describe("Tokens of recent turns that are kept word for word."),
    summaryTokens: tokens(250).describe(
      "Tokens for the summary of the conversation's older turns. 0 keeps no summary.",
    ),
    recallTokens: tokens(500).describe(
      "Tokens of long-term memory in a prompt. With 0 this agent recalls nothing, not even allergies.",
    ),
    learn: z
      .array(z.enum(CATEGORIES))
      .default([...CATEGORIES])
      .describe("The categories of fact that this agent may store. [] learns none."),
  })
  .prefault({});

export type MemoryPolicy = z.infer<typeof memoryPolicySettings>;
