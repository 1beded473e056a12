import { InputError, ServiceError } from "../../errors.js";
import { containsQuote } from "../../evidence/index.js";
import { definePrompt } from "../../workspace/index.js";
import type { CampaignsDeps } from "../deps.js";
import { type VoiceProposal, voiceSchema } from "../types.js";

const CHARACTERS = { least: 80, most: 40_000 };

const voicePrompt = definePrompt(
  "campaign-voice",
  new URL("./prompts/campaign-voice.md", import.meta.url),
  [],
);

/** Stores nothing. A trait is kept only if its quote is really in a sample. */
export async function proposeVoice(
  { models, prompt }: Pick<CampaignsDeps, "models" | "prompt">,
  samples: string[],
): Promise<VoiceProposal> {
  const { length } = samples.join("").trim();
  if (length < CHARACTERS.least || length > CHARACTERS.most) {
    throw new InputError("bad_samples", `The samples hold ${length} characters.`, {
      fix: `Give ${CHARACTERS.least} to ${CHARACTERS.most} characters of the brand's own writing.`,
    });
  }
  const { value } = await models.requireChat("chat", "drafting the brand's voice").object({
    purpose: "campaign.voice",
    system: prompt(voicePrompt, {}),
    messages: [{ role: "user", text: samples.join("\n\n---\n\n") }],
    schema: voiceSchema,
    maxOutputTokens: 2000,
  });
  const voice = value.voice.trim();
  const traits = value.traits.filter(({ quote }) =>
    samples.some((sample) => containsQuote(sample, quote)),
  );
  if (voice && traits.length > 0) return { voice, traits };
  throw new ServiceError("no_voice", "The model described no voice that the samples bear out.", {
    retryable: true,
  });
}
