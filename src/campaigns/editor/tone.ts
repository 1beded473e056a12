import { z } from "zod";
import { ServiceError } from "../../errors.js";
import { wordingIn } from "../../text/index.js";
import { definePrompt } from "../../workspace/index.js";
import type { Assignment } from "../assignment.js";
import type { CampaignsDeps } from "../deps.js";
import type { Copy, Fault } from "../types.js";
import { faultIn } from "./fault.js";

const GOOD_ENOUGH = 4;

const tonePrompt = definePrompt(
  "campaign-tone",
  new URL("./prompts/campaign-tone.md", import.meta.url),
  ["tone", "audience"],
);
const judgement = z.object({ score: z.int().min(1).max(5), instruction: z.string().default("") });

export interface Tone {
  /** From 0 to 1, or null where no model judged it. */
  score: number | null;
  faults: Fault[];
}

/** A model's opinion can send a draft back, but never blocks it. */
export async function judgeTone(
  { models, prompt, brand }: CampaignsDeps,
  { brief, piece }: Assignment,
  copy: Copy,
  signal?: AbortSignal,
): Promise<Tone> {
  const model = models.chat();
  if (!model) return { score: null, faults: [] };
  const warn = (rule: string, instruction: string): Fault[] => [
    faultIn(undefined, { rule, level: "warn", instruction }),
  ];
  const tone =
    [brand().settings.voice, brief.tone].filter(Boolean).join(" ") || "Clear and honest.";
  const texts = Object.values(copy).flatMap((fields) => Object.values(fields).flat());
  try {
    const { value } = await model.object({
      purpose: "campaign.tone",
      system: prompt(tonePrompt, { tone, audience: wordingIn(brief.audience, piece.language) }),
      messages: [{ role: "user", text: texts.join("\n") }],
      schema: judgement,
      maxOutputTokens: 500,
      signal,
    });
    const instruction = value.instruction.trim() || `Come closer to this tone: ${tone}`;
    const faults = value.score < GOOD_ENOUGH ? warn("tone", instruction) : [];
    return { score: (value.score - 1) / 4, faults };
  } catch (error) {
    if (!(error instanceof ServiceError) || signal?.aborted) throw error;
    return { score: null, faults: warn("unjudged", `The tone was not judged. ${error.message}`) };
  }
}
