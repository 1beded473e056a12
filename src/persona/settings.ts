import { z } from "zod";
import { ruleSetSettings } from "../brand/index.js";
import { wordingSettings } from "../text/index.js";

const prose = z.string().trim().min(1).max(2000);
const lines = z.array(prose).max(50);
const names = z.array(z.string().min(1)).min(1);
const verbosity = z.enum(["brief", "normal", "detailed"]);

const conditionSettings = z
  .strictObject({
    state: z
      .array(z.enum(["open", "flow", "waiting"]))
      .min(1)
      .describe("`flow` while one is under way, `waiting` for a person, else `open`."),
    flow: names.describe("The flow that is under way."),
    intent: names.describe("The message's intent."),
    emotion: z
      .array(z.enum(["neutral", "happy", "angry", "anxious", "urgent"]))
      .min(1)
      .describe("The message's emotion."),
    role: names.describe("The role that the team's own systems gave the customer."),
  })
  .partial();

const modeSettings = z
  .strictObject({
    when: z
      .array(conditionSettings)
      .min(1)
      .describe("The mode holds when all that one entry of this list names is so."),
    tone: prose.describe("Replaces the persona's tone."),
    verbosity: verbosity.describe("Replaces the persona's verbosity."),
    guidance: prose.describe("What to do in this mode."),
    rules: ruleSetSettings.describe("More hard rules, for this mode only."),
  })
  .partial();

export const BUILT_IN_MODES = ["regulated", "executing", "exploring"] as const;

const limitSettings = z.strictObject({
  topic: prose.describe("What lies outside the agent's field."),
  words: z
    .array(z.string().min(1))
    .default([])
    .describe("A message with one of these is declined in code, and no model answers it."),
  reply: wordingSettings.optional().describe("How it is declined."),
});

export const personaSettings = z
  .strictObject({
    identity: prose
      .default("a customer support assistant")
      .describe("Completes the sentence `You are NAME, …`."),
    expertise: lines.default([]).describe("What the agent knows about."),
    limits: z.array(limitSettings).default([]).describe("What it declines."),
    tone: prose.optional().describe("How it sounds, within the brand's voice."),
    verbosity: verbosity.default("normal").describe("How much it says."),
    ethics: lines.default([]).describe("What it holds to, whatever it is asked."),
    cannot: lines.default([]).describe("Actions that it cannot take, and must not promise."),
    memoryUse: prose.optional().describe("How it uses what it remembers."),
    examples: z
      .array(z.strictObject({ customer: prose, agent: prose }))
      .max(20)
      .default([])
      .describe("Exchanges that show its manner."),
    rules: ruleSetSettings.prefault({}).describe("Hard rules, checked on each reply."),
    modes: z
      .record(z.string().regex(/^\w+$/, "should be one word"), modeSettings)
      .superRefine((modes, context) => {
        for (const [name, { when }] of Object.entries(modes)) {
          if (when || BUILT_IN_MODES.some((builtIn) => builtIn === name)) continue;
          const message = "is missing. A mode of your own must say when it holds";
          context.addIssue({ code: "custom", path: [name, "when"], message });
        }
      })
      .default({})
      .describe("Changes to exploring, executing and regulated, and modes of your own."),
    profile: z
      .enum(["service", "companion"])
      .default("service")
      .describe("`companion` adds timed reminders and exit words, and counts crisis referrals."),
  })
  .prefault({});

export type PersonaSettings = z.infer<typeof personaSettings>;
export type ModeSettings = z.infer<typeof modeSettings>;
export type Condition = z.infer<typeof conditionSettings>;
export type Limit = z.infer<typeof limitSettings>;
export type Verbosity = z.infer<typeof verbosity>;
