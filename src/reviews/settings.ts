import { z } from "zod";
import { everyWording, wordingSettings } from "../text/index.js";
import { STRATEGIES } from "./types.js";

const VARIABLES = ["name", "brand", "loved", "problem", "offer"] as const;
export type TemplateValues = Record<(typeof VARIABLES)[number] | "feeling", string>;
export const VARIABLE = /\{\{\s*(\w+)\s*\}\}/g;

const template = wordingSettings
  .refine(
    (wording) =>
      [...everyWording(wording).join().matchAll(VARIABLE)].every(([, name]) =>
        VARIABLES.some((known) => known === name),
      ),
    `may use only ${VARIABLES.map((name) => `{{${name}}}`).join(", ")}`,
  )
  .optional();

const templates = z.strictObject({ private: template, public: template }).prefault({});

const offer = z.strictObject({
  text: wordingSettings.describe("A whole sentence. A message holds it word for word."),
  when: z.enum(STRATEGIES).default("recover").describe("The strategy that it belongs to."),
  topics: z.array(z.string()).optional().describe("Only for a review about one of these."),
  scope: z.string().optional().describe("Only for this product or place."),
});

export const reviewsSettings = z
  .strictObject({
    threshold: z
      .number()
      .min(0)
      .max(1)
      .default(0.55)
      .describe(
        "For a review with no stars: from this score up it is thanked; below, amends are made.",
      ),
    offers: z.array(offer).default([]).describe("All that a private note may promise."),
    topics: z
      .record(z.string().min(1), z.array(z.string().trim().min(1)).min(1))
      .default({})
      .describe("Topics of your own, each with the words that name it."),
    templates: z
      .strictObject({ celebrate: templates, recover: templates, neutral: templates })
      .prefault({})
      .describe("The messages that are filled in when no chat model writes one."),
    publicPictures: z.boolean().default(false).describe("Make pictures for public replies too."),
    concurrency: z.int().min(1).max(32).default(4).describe("Reviews worked on at once."),
  })
  .prefault({});

export type ReviewsSettings = z.infer<typeof reviewsSettings>;
