import { z } from "zod";
import { memoryPolicySettings } from "../memory/index.js";
import { personaSettings } from "../persona/index.js";
import { widgetSettings } from "../widget/index.js";
import { agentToolsSettings } from "./actions/settings.js";
import { flowsSettings } from "./flows/validate.js";
import { phrasesSettings } from "./reply/phrasebook.js";
import { intentsSettings } from "./understand/index.js";

const words = z.array(z.string().min(1));
const turns = z.number().int().min(1);

const handoffSettings = z
  .strictObject({
    unanswered: turns.default(2).describe("Unanswered questions running that bring a person."),
    unansweredWhenUrgent: turns.default(1).describe("The same, when the customer is in a hurry."),
    angryTurns: turns.default(3).describe("Angry turns running that bring a person."),
    complaints: z.boolean().default(true).describe("Hand over a complaint that no flow handles."),
    personWords: words.default([]).describe("More ways of asking for a person."),
    sensitiveWords: words.default([]).describe("More topics that only a person may handle."),
    ordinaryWords: words
      .default([])
      .describe("Phrases that never hand over, such as `lawyer` at a law firm."),
  })
  .prefault({});

export type HandoffSettings = z.infer<typeof handoffSettings>;

export const agentSettings = z
  .strictObject({
    name: z.string().min(1).default("Assistant").describe("What the agent calls itself."),
    language: z
      .enum(["en", "zh"])
      .default("en")
      .describe("Used until the customer's own language is clear."),
    lead: z
      .enum(["model", "code"])
      .default("model")
      .describe(
        "`model`: the chat model, if there is one, decides what to do. `code`: it only words replies.",
      ),
    instructions: z
      .string()
      .max(50_000)
      .default("")
      .describe("Free text for the chat model, such as procedures. Its figures count as a source."),
    grounding: z
      .enum(["documents", "open"])
      .default("documents")
      .describe("`documents`: facts come from passages. `open`: also from the model's knowledge."),
    persona: personaSettings,
    intents: intentsSettings,
    flows: flowsSettings,
    tools: agentToolsSettings,
    handoff: handoffSettings,
    memory: memoryPolicySettings,
    phrases: phrasesSettings,
    widget: widgetSettings,
  })
  .superRefine(({ flows, intents, persona, tools }, context) => {
    const check = (kind: string, declared: object, path: string[], used: string[] = []): void => {
      for (const name of used.filter((one) => !Object.hasOwn(declared, one))) {
        const message = `there is no ${kind} "${name}". Declare it under \`${kind}s\``;
        context.addIssue({ code: "custom", path, message });
      }
    };
    for (const [name, flow] of Object.entries(flows)) {
      check("intent", intents, ["flows", name, "intents"], flow.intents);
      for (const [index, step] of flow.steps.entries()) {
        const policy = "lookup" in step ? tools.policies[step.lookup] : undefined;
        if (!policy?.confirm && !policy?.approval) continue;
        const message = "this tool's policy waits for a yes or for staff, so it needs a `call`";
        context.addIssue({ code: "custom", path: ["flows", name, "steps", index], message });
      }
    }
    for (const [name, { when = [] }] of Object.entries(persona.modes)) {
      for (const { flow } of when) check("flow", flows, ["persona", "modes", name, "when"], flow);
    }
  });

/** An agent's file, and the file's name as its id. */
export type Agent = z.infer<typeof agentSettings> & { id: string };
