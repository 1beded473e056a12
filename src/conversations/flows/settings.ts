import { z } from "zod";
import { patternProblem } from "../../brand/index.js";
import { fold, UNITS, wordingSettings } from "../../text/index.js";

export const nameSettings = z
  .string()
  .regex(/^[A-Za-z]\w{0,63}$/, "should be one word, such as check_in");
const words = z.array(z.string().min(1)).default([]);
const scalar = z.union([z.string(), z.number(), z.boolean()]);

const slotSettings = z.strictObject({
  type: z
    .enum([
      "text",
      "choice",
      "boolean",
      "number",
      "money",
      "date",
      "time",
      "code",
      "email",
      "phone",
    ])
    .describe("What kind of value it holds."),
  label: wordingSettings.describe("What the customer calls it."),
  ask: wordingSettings.describe("The question that asks for it."),
  words: words.describe("Words beside its value, where the type alone cannot tell slots apart."),
  options: z
    .record(z.string().min(1), z.array(z.string().min(1)).min(1))
    .optional()
    .describe("For a choice: each value's names. The first in the customer's language is shown."),
  unit: z
    .string()
    .refine((unit) => UNITS.has(fold(unit)), "should be a unit such as night, cm, kg, CNY or USD")
    .optional()
    .describe("For a number, what it counts or measures. For money, the currency."),
  min: z.number().optional().describe("The least value. For a date, in days from today."),
  max: z.number().optional().describe("The greatest value. For a date, in days from today."),
  pattern: z
    .string()
    .superRefine((source, context) => {
      const message = patternProblem(source);
      if (message) context.addIssue({ code: "custom", message });
    })
    .optional()
    .describe("A regular expression that the whole value must match."),
  invalid: wordingSettings.optional().describe("Said when a value fails these checks."),
});

const bounds = z
  .strictObject({ above: z.number().optional(), below: z.number().optional() })
  .refine(({ above, below }) => (above ?? below) !== undefined, "should have above or below");

const conditionSettings = z
  .record(z.string(), z.union([scalar, z.array(scalar).min(1), bounds]))
  .describe("Each name must have this value, one of these values, or one within these bounds.");

const id = nameSettings.optional().describe("Names the step, for `goto` and for its result.");
const toolCall = {
  args: z.record(z.string(), z.json()).default({}).describe("`{slot}` stands for its value."),
  onFailure: nameSettings
    .optional()
    .describe("The step to go to if it fails. Default: a person is asked."),
};
const safeguards = {
  verified: z
    .boolean()
    .default(false)
    .describe("Staff must approve it, unless the team's own systems vouch for the customer."),
  approval: z
    .union([z.literal(true), conditionSettings])
    .optional()
    .describe("When staff must approve it, such as `{ amount: { above: 1000 } }`."),
};

const stepSettings = z.union([
  z.strictObject({
    id,
    collect: z.array(nameSettings).min(1).describe("Asks for those still missing."),
  }),
  z.strictObject({ id, say: wordingSettings.describe("Said once, on the way.") }),
  z.strictObject({ id, confirm: wordingSettings.describe("Waits for the customer's yes.") }),
  z.strictObject({
    id,
    goto: nameSettings.describe("A later step."),
    if: conditionSettings.optional(),
  }),
  z.strictObject({ id, lookup: z.string().describe("A tool that only reads."), ...toolCall }),
  z.strictObject({
    id,
    call: z.string().describe("A tool that acts."),
    ...toolCall,
    ...safeguards,
  }),
  z.strictObject({
    id,
    desk: wordingSettings.describe("Files this request in the inbox, for a person to carry out."),
    ...safeguards,
  }),
  z.strictObject({ id, end: wordingSettings.describe("The flow's last words.") }),
]);

export const flowShape = z.strictObject({
  title: wordingSettings.describe("What the customer calls it, such as `refund request`."),
  intents: words.describe("Intents that start it."),
  words: words.describe("Phrases that start it."),
  slots: z.record(nameSettings, slotSettings).default({}).describe("What it needs to know."),
  steps: z.array(stepSettings).min(1).max(200).describe("Taken in order, but for `goto`."),
});

export type Flow = z.infer<typeof flowShape>;
export type Flows = Record<string, Flow>;
export type Slot = z.infer<typeof slotSettings>;
export type Step = z.infer<typeof stepSettings>;
export type Condition = z.infer<typeof conditionSettings>;
export type LookupStep = Extract<Step, { lookup: string }>;
export type ActionStep = Extract<Step, { verified: boolean }>;
