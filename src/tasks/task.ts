import { z } from "zod";
import { InputError } from "../errors.js";
import { planSchema, planStepSchema } from "./plans/plan.js";

const limit = z.number().positive().optional();
export const limitsSchema = z.strictObject({
  steps: limit.describe("Model calls."),
  tokens: limit.describe("Read and written."),
  cost: limit.describe("In the currency of the model's price."),
  minutes: limit.describe("Of work. Waiting for a person does not count."),
});
export type Limits = z.infer<typeof limitsSchema>;

const words = (most: number) => z.string().trim().min(1, "should not be empty").max(most);

export const taskRequestSchema = z.strictObject({
  goal: words(8000),
  plan: planSchema.optional().describe("Used in place of one that the model writes."),
  savedPlan: words(80).optional(),
  team: words(80).optional(),
  review: z.boolean().default(false).describe("Wait for a person once there is a plan."),
  clarify: z.boolean().default(true).describe("Whether it may ask questions."),
  limits: limitsSchema.default({}),
  rubric: words(2000).optional().describe("What a model judges the outcome by."),
  reference: z.array(words(200)).min(1).max(20).optional().describe("What the result must hold."),
});
export type TaskRequest = z.input<typeof taskRequestSchema>;

export const researchRequestSchema = z.strictObject({
  product: words(200).describe("The kind of product whose market is researched."),
  question: words(2000).optional().describe("What the brief is to answer."),
  ours: words(200).optional().describe("Our own product, as our documents name it."),
  urls: z.array(words(2000)).max(20).default([]),
  documents: z
    .array(z.strictObject({ url: words(2000), title: z.string(), text: z.string() }))
    .max(20)
    .default([]),
  limits: limitsSchema.default({}),
});
export type ResearchRequest = z.input<typeof researchRequestSchema>;

const errorSchema = z.object({ code: z.string(), message: z.string() });

const stepSchema = z.object({
  ...planStepSchema.shape,
  status: z
    .enum(["pending", "running", "waiting", "done", "refused", "failed"])
    .describe("`refused`: it ended without a call that a person refused."),
  revision: z.number().describe("Of the plan that it came from."),
  attempt: z.number(),
  addedBy: z.string().optional().describe("The step whose result called for it."),
  askedBy: z.string().optional().describe("The step whose question it answers."),
  wait: z
    .object({ kind: z.enum(["approval", "unknown_outcome", "question"]), id: z.string() })
    .optional(),
  result: z.string().optional(),
  unsupported: z.array(z.string()).optional().describe("Figures in its result that nothing gave."),
  data: z.unknown().optional(),
  error: errorSchema.optional(),
});
export type Step = z.infer<typeof stepSchema>;

const scoreSchema = z.object({
  process: z.number().describe("0 to 1, counted by code."),
  calls: z.number(),
  failedCalls: z.number(),
  repeatedCalls: z.number(),
  retries: z.number(),
  wastedSteps: z.number(),
  outcome: z.number().nullable().describe("0 to 1, or null where nothing judged it."),
  judgedBy: z.enum(["reference", "rubric", "failure"]).nullable(),
  reason: z.string(),
});
export type Score = z.infer<typeof scoreSchema>;

export const statusSchema = z.enum([
  "running",
  "waiting",
  "review",
  "paused",
  "done",
  "partial",
  "failed",
  "cancelled",
]);

export const taskSchema = z.object({
  id: z.string(),
  ...taskRequestSchema.omit({ plan: true, savedPlan: true }).shape,
  status: statusSchema,
  queued: z.boolean().optional().describe("It is `running`, but no worker has taken it up yet."),
  outOfScope: z.array(z.string()),
  steps: z.array(stepSchema),
  revision: z.number().describe("How many plans it has had."),
  replans: z.number(),
  granted: z
    .array(z.string())
    .optional()
    .describe("The tools of a plan that a person gave or reviewed. No new plan goes beyond them."),
  questions: z
    .array(z.object({ id: z.string(), question: z.string(), answer: z.string().optional() }))
    .describe("Those without an answer are waiting for one."),
  lessons: z.array(z.object({ id: z.string(), text: z.string() })),
  recalled: z.array(z.string()).describe("Conclusions of earlier tasks."),
  spent: z.object({ steps: z.number(), tokens: z.number(), cost: z.number(), ms: z.number() }),
  result: z.string().optional(),
  unsupported: z.array(z.string()).describe("Figures in the result that no tool gave."),
  error: errorSchema.optional().describe("Why it failed or is partial."),
  score: scoreSchema.optional(),
  createdAt: z.number(),
});
export type Task = z.infer<typeof taskSchema>;

export const taskEventSchema = z.object({
  offset: z.number(),
  at: z.number(),
  step: z.string().optional(),
  type: z.enum(["note", "thought", "call", "result", "retry", "failure"]),
  text: z.string(),
  tool: z.string().optional(),
  args: z.unknown().optional(),
  error: z.string().optional().describe("The code of a failed call."),
});
export type TaskEvent = z.infer<typeof taskEventSchema>;
export type NewEvent = Omit<TaskEvent, "offset" | "at">;

export const taskFileSchema = z.object({
  path: z.string(),
  version: z.number(),
  id: z.string().describe("Of the stored bytes."),
  mediaType: z.string(),
  size: z.number(),
  step: z.string().describe("That wrote it."),
  diff: z
    .string()
    .optional()
    .describe("What it changed, where it replaced a file in the team's folder."),
});
export type TaskFile = z.infer<typeof taskFileSchema>;

export function openQuestions({ questions }: Task): Task["questions"] {
  return questions.filter(({ answer }) => answer === undefined);
}

export function hasRefusal({ steps }: Task): boolean {
  return steps.some(({ status }) => status === "refused");
}

export function parseRequest<T>(schema: z.ZodType<T>, request: unknown): T {
  const { data, error } = schema.safeParse(request);
  if (!error) return data;
  const problems = error.issues.map(({ path, message }) => `${z.core.toDotPath(path)}: ${message}`);
  throw new InputError("invalid_request", `${problems.join("; ")}.`);
}
