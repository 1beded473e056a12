import { z } from "zod";
import { limitsSchema } from "./task.js";

export const tasksSettings = z
  .strictObject({
    limits: limitsSchema
      .prefault({})
      .transform((given) => ({ steps: 100, tokens: 500_000, minutes: 30, ...given }))
      .describe("One budget for a whole task. Default: 100 steps, 500,000 tokens, 30 minutes."),
    parallel: z.int().min(1).max(32).default(8).describe("Steps of one task that run at once."),
    readTokens: z
      .int()
      .min(500)
      .default(8000)
      .describe("How much of a page or a tool's result the model is shown at once."),
    learn: z
      .boolean()
      .default(true)
      .describe("Whether a model judges each run and draws lessons, at two more calls a task."),
  })
  .prefault({});

export type TasksSettings = z.infer<typeof tasksSettings>;
