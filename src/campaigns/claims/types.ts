import { z } from "zod";

/** Whom a fact or a claim is about: what the brief offers, the business as a whole, or anything else. */
export const SUBJECTS = ["product", "business", "other"] as const;

export const factSchema = z.object({
  id: z.string(),
  kind: z.enum(["brief", "document", "web", "review"]),
  language: z.enum(["en", "zh"]),
  source: z.string(),
  heading: z.string().optional().describe("The title and headings above it"),
  about: z.enum(SUBJECTS).optional().describe("Absent in a campaign made with 0.1.0"),
  text: z.string().describe("The source's own words"),
});

export const slotSchema = z.object({ part: z.string(), field: z.string(), index: z.number() });

export const DOUBTS = [
  "unread",
  "no_evidence",
  "contradicted",
  "misquoted",
  "other_product",
  "wrong_source",
  "not_the_offer",
  "figure",
  "quotation",
  "negation",
] as const;

export const claimSchema = z.object({
  id: z.string().describe("Made from its words and their sentence, so it changes with them"),
  slot: slotSchema,
  text: z.string(),
  start: z.number(),
  end: z.number(),
  sentence: z.string(),
  quotes: z.array(z.object({ fact: z.string(), text: z.string() })).describe("Found in the fact"),
  working: z.array(z.string()).describe("The arithmetic behind a derived figure"),
  doubt: z
    .object({ code: z.enum(DOUBTS), reason: z.string() })
    .nullable()
    .describe("Null if it is supported"),
  accepted: z.object({ by: z.string(), at: z.number() }).nullable(),
});

export type Subject = (typeof SUBJECTS)[number];
export type Fact = z.infer<typeof factSchema>;
export type Slot = z.infer<typeof slotSchema>;
export type Claim = z.infer<typeof claimSchema>;
export type Doubt = NonNullable<Claim["doubt"]>;

/** One text whose claims are to be checked. */
export interface Text {
  slot: Slot;
  text: string;
}

/** What claims are checked against. */
export interface Dossier {
  /** Its name in the language of the texts. */
  product: string;
  facts: Fact[];
}
