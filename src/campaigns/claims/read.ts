import { z } from "zod";
import { batchesOf } from "../../batches.js";
import { ServiceError } from "../../errors.js";
import { SIDES } from "../../evidence/index.js";
import { type Span, sentences } from "../../text/index.js";
import { definePrompt } from "../../workspace/index.js";
import type { CampaignsDeps } from "../deps.js";
import { describeFacts } from "./facts.js";
import { type Dossier, type Slot, SUBJECTS, type Text } from "./types.js";

const SENTENCES_A_CALL = 25;
const TOKENS_A_SENTENCE = 600;

const claimsPrompt = definePrompt(
  "campaign-claims",
  new URL("./prompts/campaign-claims.md", import.meta.url),
  ["product", "evidence"],
);

const readClaim = z.object({
  words: z.string(),
  kind: z.enum(["offer", "fact", "testimony"]),
  about: z.enum(SUBJECTS),
  other: z.string().default(""),
  quotes: z.array(z.object({ id: z.string(), text: z.string() })),
  working: z.array(z.string()).default([]),
  bounds: z
    .array(z.object({ figure: z.string(), side: z.enum(SIDES), exact: z.string() }))
    .default([]),
  verdict: z.enum(["supported", "contradicted", "unsupported"]),
  reason: z.string().default(""),
});

/** A service that enforces schemas then cannot stop early. Code does not count on it. */
function readingOf(count: number) {
  const sentence = z.object({ number: z.int(), claims: z.array(readClaim) });
  return z.object({ sentences: z.array(sentence).meta({ minItems: count, maxItems: count }) });
}

/** A claim as the model read it, before code has checked anything. */
export type ReadClaim = z.infer<typeof readClaim>;

export interface Sentence extends Span {
  slot: Slot;
}

/** A sentence's claims, or why it was not read. */
export type Reading = { sentence: Sentence } & ({ claims: ReadClaim[] } | { unread: string });

export type ReaderDeps = Pick<CampaignsDeps, "models" | "prompt">;

/** Code splits and numbers the sentences, so it can tell which ones the model passed over. */
export async function readSentences(
  deps: ReaderDeps,
  dossier: Dossier,
  texts: Text[],
  signal?: AbortSignal,
): Promise<Reading[]> {
  const all = texts.flatMap(({ slot, text }) =>
    sentences(text)
      .filter((span) => /[\p{L}\p{N}]/u.test(span.text))
      .map((span) => ({ ...span, slot })),
  );
  const readings: Reading[] = [];
  for (const asked of batchesOf(all, SENTENCES_A_CALL)) {
    readings.push(...(await readBatch(deps, dossier, { all, asked }, signal)));
  }
  return readings;
}

async function readBatch(
  { models, prompt }: ReaderDeps,
  { product, facts }: Dossier,
  { all, asked }: Record<"all" | "asked", Sentence[]>,
  signal?: AbortSignal,
): Promise<Reading[]> {
  const unread = (why: string): Reading[] => asked.map((sentence) => ({ sentence, unread: why }));
  const model = models.chat();
  if (!model) return unread("No chat model is set up to read it.");
  const numberOf = (sentence: Sentence): number => all.indexOf(sentence) + 1;
  // Every sentence is shown, because "it" may point to one that another call asks about.
  const copy = all.map((each) => `${numberOf(each)}. (${placeOf(each.slot)}) ${each.text}`);
  const ask = `List the claims in sentences ${asked.map(numberOf).join(", ")}.`;
  try {
    const { value } = await model.object({
      purpose: "campaign.claims",
      system: prompt(claimsPrompt, { product, evidence: describeFacts(facts) }),
      messages: [{ role: "user", text: `${copy.join("\n")}\n\n${ask}` }],
      schema: readingOf(asked.length),
      maxOutputTokens: Math.min(8000, (asked.length + 1) * TOKENS_A_SENTENCE),
      signal,
    });
    return asked.map((sentence) => {
      const answers = value.sentences.filter(({ number }) => number === numberOf(sentence));
      if (answers.length === 0) return { sentence, unread: "The model passed over it." };
      return { sentence, claims: answers.flatMap(({ claims }) => claims) };
    });
  } catch (error) {
    if (!(error instanceof ServiceError) || signal?.aborted) throw error;
    return unread(error.message);
  }
}

function placeOf({ part, field }: Slot): string {
  return `${part}.${field}`;
}
