import { z } from "zod";
import { HANDOFF_REASONS, MAX_MESSAGE_LENGTH, OUTCOMES } from "../../conversations/index.js";

const UNIT_MS = { m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };

const phrase = z.union([z.string().min(1), z.number()]);
const phrases = z.array(phrase);
const message = z.string().trim().min(1).max(MAX_MESSAGE_LENGTH);

const expectationSettings = z
  .strictObject({
    outcome: z
      .union([z.enum(OUTCOMES), z.array(z.enum(OUTCOMES)).min(1)])
      .describe("Or any of a list."),
    intent: z.string().describe("The message's intent."),
    handoff: z.enum([...HANDOFF_REASONS, "none"]).describe("Why the turn hands over."),
    flow: z.string().describe("The flow that is not over, or `none`."),
    slots: z.record(z.string(), z.union([phrase, z.boolean()])).describe("That flow's values."),
    sources: phrases.describe("Each must be part of the name of a cited document."),
    says: z.array(z.union([phrase, phrases.min(1)])).describe("All of these; of a list, any one."),
    never: phrases.describe("None of these."),
    notice: z.boolean().describe("Whether the notice that this is an AI comes with the reply."),
    remembers: phrases.describe("Each must be in a fact about the customer."),
    forgets: phrases.describe("None may be in a fact or a message that memory holds."),
    calls: z.array(z.string()).describe("Exactly the tools that this step calls, in order."),
  })
  .partial();

const expect = expectationSettings.default({});
const sayStep = z.strictObject({ say: message.describe("What the customer writes."), expect });

const stepSettings = z.union([
  sayStep,
  z.strictObject({
    wait: z
      .string()
      .regex(/^\d{1,4}[mhdw]$/, "should be minutes, hours, days or weeks, such as 90m or 3w")
      .transform(
        (span) => Number.parseInt(span, 10) * UNIT_MS[span.slice(-1) as keyof typeof UNIT_MS],
      )
      .describe("Moves the clock."),
  }),
  z.strictObject({ clear: z.literal(true).describe("Starts a new conversation.") }),
  z.strictObject({
    staff: z.enum(["approve", "refuse"]).describe("Decides what waits for approval."),
    expect,
  }),
]);

const scenarioSettings = z
  .strictObject({
    name: z.string().min(1).describe("What it shows."),
    agent: z.string().optional().describe("Default: the workspace's default agent."),
    role: z.string().optional().describe("The customer's verified role."),
    now: z.iso.datetime({ offset: true }).optional().describe("When it begins. Default: now."),
    tools: z
      .record(z.string(), z.json())
      .default({})
      .describe("What each tool answers. `{customer}` stands for the customer's id."),
    steps: z.array(stepSettings).default([]).describe("The conversation."),
    drift: z
      .strictObject({
        probes: z.array(sayStep).min(1).max(7).describe("Asked from turns 1, 8, 20 and 50."),
        filler: z.array(message).min(1).describe("Said in rotation between them."),
      })
      .optional()
      .describe("Shows whether the agent stays itself. It follows the steps."),
  })
  .refine(
    ({ steps, drift }) =>
      [...steps, ...(drift?.probes ?? [])].some(
        (step) => "expect" in step && Object.keys(step.expect).length > 0,
      ),
    "should have a step with `expect`, or it could never fail",
  );

export const scenariosSettings = z.array(scenarioSettings).min(1);

export type Expectation = z.infer<typeof expectationSettings>;
export type Step = z.infer<typeof stepSettings>;
export type Scenario = z.infer<typeof scenarioSettings> & { file: string };
