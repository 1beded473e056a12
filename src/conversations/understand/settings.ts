import { z } from "zod";

const MAX_INTENTS = 500;
const MAX_EXAMPLES = 10_000;

const intentSettings = z.strictObject({
  examples: z
    .array(z.string().trim().min(1).max(500))
    .min(1)
    .describe("What customers say when they mean this, in any language. Ten or so work well."),
});

export const intentsSettings = z
  .record(
    z.string().regex(/^\S(?:.{0,98}\S)?$/, "should be a name of 1 to 100 characters"),
    intentSettings,
  )
  .refine((intents) => Object.keys(intents).length <= MAX_INTENTS, {
    message: `should hold at most ${MAX_INTENTS} intents`,
  })
  .refine((intents) => Object.values(intents).flatMap((it) => it.examples).length <= MAX_EXAMPLES, {
    message: `should hold at most ${MAX_EXAMPLES} examples in all`,
  })
  .default({})
  .describe("The team's own intents, by name. One named like a built-in intent replaces it.");

export type DeclaredIntents = z.infer<typeof intentsSettings>;

export const understandingSettings = z
  .strictObject({
    intentThreshold: z
      .number()
      .min(0)
      .max(1)
      .default(0.5)
      .describe("Under this confidence a message has none of the declared intents."),
    askModel: z
      .boolean()
      .default(true)
      .describe("Let the chat model say whether an answer that is no plain yes confirms a call."),
  })
  .prefault({});

export type UnderstandingSettings = z.infer<typeof understandingSettings>;
