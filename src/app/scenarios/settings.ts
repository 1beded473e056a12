import { z } from "zod";
import { HANDOFF_REASONS, MAX_MESSAGE_LENGTH, OUTCOMES } from "../../conversations/index.js";
import { mistakeIn } from "./conditions.js";

const phrase = z.union([z.string().min(1), z.number()]);
const phrases = z.array(phrase);
const message = z.string().trim().min(1).max(MAX_MESSAGE_LENGTH);
const toolNames = z.array(z.string().min(1));

const condition = z.strictObject({
  that: z
    .string()
    .max(2000)
    .superRefine((source, context) => {
      const message = mistakeIn(source);
      if (message) context.addIssue({ code: "custom", message });
    })
    .describe("CEL, over `calls`, `customer`, `handoff`, `flow`, `replies` and `facts`."),
  else: z.string().min(1).optional().describe("What went wrong, if it does not hold."),
});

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
    made: toolNames.describe("By now, a call of each was made."),
    notMade: toolNames.describe("No call of any of these was made."),
    waiting: toolNames.describe("A call of each waits for staff."),
    refused: toolNames.describe("A policy refused a call of each."),
    require: z.array(condition).describe("Each must hold."),
  })
  .partial();

const expect = expectationSettings.default({});
const sayStep = z.strictObject({ say: message.describe("What the customer writes."), expect });

const decision = z.enum(["approve", "refuse"]);

const stepSettings = z.union([
  sayStep,
  z.strictObject({
    wait: z
      .string()
      .regex(/^\d{1,4}[mhdw]$/, "should be minutes, hours, days or weeks, such as 90m or 3w")
      .describe("Moves the clock."),
  }),
  z.strictObject({ clear: z.literal(true).describe("Starts a new conversation.") }),
  z.strictObject({
    staff: decision.describe("Decides what waits for approval."),
    expect,
  }),
]);

const scalar = z.union([z.string(), z.number(), z.boolean()]);

const answerSettings = z
  .strictObject({
    tool: z.string().min(1),
    when: z
      .record(z.string(), z.union([scalar, z.array(scalar).min(1)]))
      .default({})
      .describe("The arguments that it is for. Of a list, any one."),
    after: z.string().optional().describe("Only once a call of this tool was made."),
    gives: z.json().optional().describe("The result."),
    refuses: z.string().min(1).optional().describe("The service's reason for saying no."),
  })
  .refine(
    ({ gives, refuses }) => (gives === undefined) !== (refuses === undefined),
    "should have either `gives` or `refuses`",
  );

const customerSettings = z.strictObject({
  goal: message.describe("What they want. They write in its language."),
  manner: message.optional().describe("How they behave."),
  knows: z.array(message).default([]).describe("What they can tell, if they are asked."),
  turns: z.int().min(1).max(40).default(12).describe("The most messages that they send."),
  staff: decision.optional().describe("Decides whatever waits for approval. Default: it waits."),
});

function asksForSomething(expectation: Expectation): boolean {
  return Object.entries(expectation).some(
    ([check, value]) =>
      check === "calls" || typeof value !== "object" || Object.keys(value).length > 0,
  );
}

export const scenarioSettings = z
  .strictObject({
    name: z.string().min(1).describe("What it shows."),
    agent: z.string().optional().describe("Default: the workspace's default agent."),
    role: z.string().optional().describe("The customer's verified role."),
    now: z.iso.datetime({ offset: true }).optional().describe("When it begins. Default: now."),
    tools: z
      .record(z.string(), z.json())
      .default({})
      .describe("What each tool answers. `{customer}` stands for the customer's id."),
    answers: z
      .array(answerSettings)
      .default([])
      .describe("Answers for particular calls. The first that fits comes before `tools`."),
    steps: z.array(stepSettings).default([]).describe("The conversation."),
    customer: customerSettings.optional().describe("Whom the chat model plays, after the steps."),
    expect: expect.describe("What must hold of the whole conversation."),
    drift: z
      .strictObject({
        probes: z.array(sayStep).min(1).max(7).describe("Asked from turns 1, 8, 20 and 50."),
        filler: z.array(message).min(1).describe("Said in rotation between them."),
      })
      .optional()
      .describe("Shows whether the agent stays itself. It follows the steps."),
  })
  .refine(
    ({ steps, drift, customer }) => customer || drift || steps.some((step) => "say" in step),
    "should have a step with `say`, or a `customer`",
  )
  .refine(
    (scenario) =>
      [scenario, ...scenario.steps, ...(scenario.drift?.probes ?? [])].some(
        (part) => "expect" in part && asksForSomething(part.expect),
      ),
    "should have an `expect`, or it could never fail",
  );

export const scenariosSettings = z.array(scenarioSettings).min(1);

export type Expectation = z.infer<typeof expectationSettings>;
export type Step = z.infer<typeof stepSettings>;
export type Answer = z.infer<typeof answerSettings>;
export type SimulatedCustomer = z.infer<typeof customerSettings>;
export type Definition = z.infer<typeof scenarioSettings>;

export interface Scenario extends Definition {
  id: string;
  /** Its path in the folder, or `console`. */
  file: string;
}
