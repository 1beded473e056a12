import { z } from "zod";
import { REWARDS } from "./types.js";

export const learningSettings = z
  .strictObject({
    reward: z
      .enum(REWARDS)
      .optional()
      .describe(
        "What counts as a success. Default: conversions where a test has any, else clicks.",
      ),
    minimumSample: z
      .int()
      .min(1)
      .default(100)
      .describe("Impressions before a variant can lose traffic, or a test can have a leader."),
    floor: z
      .number()
      .min(0)
      .max(0.5)
      .default(0.02)
      .describe("The least share that a variant gets."),
    halfLifeDays: z
      .number()
      .positive()
      .default(180)
      .describe("The age at which a result counts half."),
    ga4: z
      .strictObject({
        property: z.coerce.string().regex(/^\d+$/, "should be the property's number"),
        credentials: z
          .string()
          .describe("The service account's JSON key file, from the workspace."),
        url: z.url().default("https://analyticsdata.googleapis.com"),
      })
      .optional(),
    hubspot: z
      .strictObject({
        token: z.string().min(1).describe("A private app's token, taken from the environment."),
        url: z.url().default("https://api.hubapi.com"),
      })
      .optional(),
  })
  .prefault({});

export type LearningSettings = z.infer<typeof learningSettings>;
