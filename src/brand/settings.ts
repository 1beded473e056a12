import { z } from "zod";
import { fold } from "../text/index.js";
import { COUNTING_METHODS } from "./counting.js";
import { patternProblem } from "./pattern.js";
import { ELEMENTS } from "./structure.js";

const phrase = z
  .string({ error: "should be text. Put quotes around a number" })
  .max(500)
  .refine((text) => fold(text).trim() !== "", "should not be blank");
const phrases = z.array(phrase);
const reason = z.string().optional().describe("Why; it is shown to whoever mends the text.");
const channels = z
  .array(z.string().min(1))
  .min(1)
  .optional()
  .describe(
    "Where it applies, such as chat or email; `ads` covers `ads.headline`. Default: everywhere.",
  );
const level = z.enum(["block", "warn"]).describe("`block` fails the text; `warn` only reports.");
const claimLevel = z
  .enum(["block", "evidence", "warn"])
  .describe(
    "`block` fails the text, `evidence` does unless a source says the same, `warn` only reports.",
  );
const limits = {
  min: z.int().min(0).optional().describe("The least that is allowed."),
  max: z.int().min(0).optional().describe("The most that is allowed."),
};

function hasLimits({ min, max }: { min?: number | undefined; max?: number | undefined }): boolean {
  return (min ?? max) !== undefined && (min ?? 0) <= (max ?? Number.POSITIVE_INFINITY);
}
const LIMITS_PROBLEM = "should have a min, a max or both, with min no greater than max";

const forbiddenTerm = z.strictObject({
  term: phrase.describe("The word or phrase."),
  level: claimLevel.default("block"),
  reason,
  channels,
});

const preferredTerm = z.strictObject({
  use: phrase.describe("The brand's own wording."),
  insteadOf: phrases.min(1).describe("What it replaces."),
  level: level.default("warn"),
  channels,
});

const requiredText = z.strictObject({
  anyOf: phrases.min(1).describe("One of these must appear, such as a notice in each language."),
  when: phrases.min(1).optional().describe("Required only in a text that holds one of these."),
  position: z
    .enum(["anywhere", "start", "end"])
    .default("anywhere")
    .describe("Where it must stand."),
  level: level.default("block"),
  channels,
});

const patternRule = z.strictObject({
  pattern: z
    .string()
    .max(1000)
    .superRefine((source, context) => {
      const message = patternProblem(source);
      if (message) context.addIssue({ code: "custom", message });
    })
    .describe("A regular expression that must not match, without look-arounds or back-references."),
  matchCase: z.boolean().default(false).describe("Tell capitals from small letters."),
  level: claimLevel.default("block"),
  reason,
  channels,
});

const lengthRule = z
  .strictObject({
    ...limits,
    count: z.enum(COUNTING_METHODS).default("characters").describe("How length is counted."),
    per: z.enum(["text", "paragraph", "sentence"]).default("text").describe("What is measured."),
    level: level.default("block"),
    channels,
  })
  .refine(hasLimits, LIMITS_PROBLEM);

const structureRule = z
  .strictObject({
    element: z.enum(ELEMENTS).describe("What is counted."),
    ...limits,
    level: level.default("block"),
    channels,
  })
  .refine(hasLimits, LIMITS_PROBLEM);

/** Hard rules on wording. The brand has one set; a persona or a campaign brief may add its own. */
export const ruleSetSettings = z.strictObject({
  forbidden: z
    .array(z.union([phrase, forbiddenTerm]))
    .default([])
    .describe("Terms that must not appear."),
  allowed: phrases.default([]).describe("Phrases inside which a forbidden term is fine."),
  preferred: z.array(preferredTerm).default([]).describe("Wording that replaces other wording."),
  required: z
    .array(z.union([phrase, requiredText]))
    .default([])
    .describe("Text that must appear."),
  patterns: z.array(patternRule).default([]).describe("Regular expressions that must not match."),
  lengths: z.array(lengthRule).default([]).describe("Limits on length."),
  structure: z
    .array(structureRule)
    .default([])
    .describe("Limits on headings, links, emoji and the like."),
  packs: z
    .array(
      z.strictObject({ name: z.enum(["china-advertising"]).describe("Which pack."), channels }),
    )
    .default([])
    .describe("Built-in sets of rules."),
});

export const brandSettings = z
  .strictObject({
    name: z.string().min(1).optional().describe("The brand's name."),
    voice: z.string().min(1).optional().describe("How the brand sounds, in your own words."),
    safeText: z
      .strictObject({
        en: phrase
          .default(
            "Sorry, I can't answer that properly here. Would you like me to pass you to a person?",
          )
          .describe("In English."),
        zh: phrase
          .default("抱歉，这个问题我暂时无法妥善回答。需要为您转接人工客服吗？")
          .describe("In Chinese."),
      })
      .prefault({})
      .describe("Sent in place of a reply that still breaks a rule after its rewrite."),
    ...ruleSetSettings.shape,
  })
  .prefault({});

export type RuleSet = z.output<typeof ruleSetSettings>;
export type BrandSettings = z.output<typeof brandSettings>;

export function forbiddenTerms(set: RuleSet): z.output<typeof forbiddenTerm>[] {
  return set.forbidden.map((term) => (typeof term === "string" ? { term, level: "block" } : term));
}

export function requiredTexts(set: RuleSet): z.output<typeof requiredText>[] {
  return set.required.map((text) =>
    typeof text === "string" ? { anyOf: [text], position: "anywhere", level: "block" } : text,
  );
}
