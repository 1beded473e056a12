import { z } from "zod";
import {
  AUDIENCES,
  CONCERNS,
  DIMENSIONS,
  FINDING_KINDS,
  SIDES,
  STATUSES,
  STRATEGIES,
  TAGS,
} from "../../reviews/index.js";
import { time } from "../schemas.js";

const texts = z.array(z.string());
const figure = z.number().nullable();
const language = z.enum(["en", "zh"]);
const optionalText = z.string().nullable();

export const filter = z.object({
  scope: z.string().max(200).optional(),
  from: z.iso.date().optional(),
  to: z.iso.date().optional(),
  status: z.enum(STATUSES).optional(),
});

export const analysis = z.object({
  text: z.string(),
  language,
  segments: z.array(
    z.object({
      text: z.string(),
      start: z.number(),
      end: z.number(),
      tags: z.array(z.enum(TAGS)),
      dimension: z.enum(DIMENSIONS),
      sentiment: z.number(),
      topic: z.string(),
      reason: z.string(),
    }),
  ),
  scores: z.array(z.number()),
  score: figure,
  rating: figure,
  stars: figure,
  given: figure,
  mismatch: z.boolean(),
  harm: z.object({ quote: z.string(), by: z.enum(["model", "local"]) }).optional(),
  source: z.enum(["model", "local", "none"]),
  notices: texts,
});

export const outcome = z.object({
  analysis: analysis.optional(),
  brief: z
    .object({
      strategy: z.enum(STRATEGIES),
      audience: z.enum(AUDIENCES),
      loved: texts,
      problems: texts,
      points: texts,
      offer: optionalText,
      headline: z.string(),
      picturePrompt: z.string(),
    })
    .optional(),
  message: z
    .object({
      text: z.string(),
      source: z.enum(["model", "template", "staff"]),
      problems: texts,
      findings: z
        .array(z.object({ kind: z.enum(FINDING_KINDS), words: z.string() }))
        .optional()
        .describe("The problems, as codes"),
      sources: z
        .array(z.object({ title: z.string(), text: z.string() }))
        .optional()
        .describe("The passages that the writer was shown"),
    })
    .optional(),
  concern: z.enum(CONCERNS).optional(),
  notices: texts,
});

export const picture = z.object({ kind: z.string(), alt: z.string(), mediaType: z.string() });

export const review = outcome.extend({
  id: z.string(),
  revision: z.number(),
  status: z.enum(STATUSES),
  text: z.string(),
  given: figure.optional(),
  audience: z.enum(AUDIENCES),
  author: optionalText,
  date: optionalText,
  scope: optionalText,
  customer: optionalText,
  picture: picture.extend({ id: z.string() }).nullish(),
  usage: z.object({ inputTokens: z.number(), outputTokens: z.number(), cost: z.number() }),
  error: z.object({ code: z.string(), message: z.string() }).optional(),
  approvedBy: z.string().optional(),
  sent: z.object({ at: time, channel: z.string(), conversation: z.string() }).optional(),
});

const month = z.object({ month: z.string(), reviews: z.number() });

export const insights = z.object({
  reviews: z.number(),
  language,
  period: z.object({ from: z.string(), to: z.string() }).nullable(),
  average: figure.describe("Of the given stars; where no review has any, of the estimated ones"),
  rating: figure,
  stars: figure,
  given: figure,
  mismatches: z.number(),
  harm: z.object({
    reviews: z.number(),
    open: z.number(),
    reports: z.array(
      z.object({
        id: z.string(),
        date: optionalText,
        scope: optionalText,
        quote: z.string(),
        isOpen: z.boolean(),
      }),
    ),
  }),
  topics: z.array(
    z.object({
      id: z.string(),
      topic: z.string(),
      names: z.object({ en: z.string(), zh: z.string() }),
      namedBy: z.enum(["team", "model", "phrases"]),
      side: z.enum(SIDES),
      merged: z.number(),
      advice: z.enum(["fix", "advertise"]).nullable(),
      rising: z.object({ recent: z.number(), before: z.number() }).nullable(),
      scopes: z.array(z.object({ scope: z.string(), reviews: z.number() })),
      reviews: z.number(),
      sentiment: z.number(),
      pull: z.number(),
      praise: texts,
      complaints: texts,
      trend: z.array(month.extend({ sentiment: z.number() })),
    }),
  ),
  fix: texts,
  advertise: texts,
  scopes: z.array(
    z.object({ scope: z.string(), reviews: z.number(), average: figure, harm: z.number() }),
  ),
  tags: z.partialRecord(z.enum(TAGS), z.number()),
  dimensions: z.partialRecord(z.enum(DIMENSIONS), z.number()),
  trend: z.array(month.extend({ rating: z.number(), average: figure })),
});
