import { z } from "zod";
import { RapportError } from "../../../errors.js";
import { containsQuote } from "../../../evidence/index.js";
import { everyWording, wordingIn } from "../../../text/index.js";
import { definePrompt } from "../../../workspace/index.js";
import type { TurnContext } from "../../turn/context.js";
import type { Slot } from "../settings.js";
import type { Command } from "../types.js";
import { candidatesIn } from "./candidates.js";
import { type Asking, commandFor, openSlots } from "./slots.js";

const COMMANDS = definePrompt("flow-commands", new URL("../prompts/commands.md", import.meta.url), [
  "situation",
]);
const MAX_OUTPUT_TOKENS = 200;

function oneOf(names: string[]): z.ZodType<string> {
  return names.length > 0 ? z.enum(names) : z.string();
}

/** Asks the chat model whether a request that no rule knew is one of the agent's flows. */
export async function proposeStart(turn: TurnContext): Promise<string | undefined> {
  const flows = Object.entries(turn.agent.flows);
  const lines = flows.map(([name, { title }]) => `- ${name}: ${everyWording(title).join(", ")}`);
  const situation = ['"start" begins one of these, if the customer asks for it:', ...lines];
  const schema = z.object({
    command: z.enum(["none", "start"]),
    flow: oneOf(flows.map(([name]) => name)).nullish(),
  });
  const proposal = await ask(turn, situation, schema);
  return (proposal?.command === "start" && proposal.flow) || undefined;
}

/**
 * Asks what an answer that no rule understood means. The model only points at the customer's
 * words: code reads the value from them, and no proposal can confirm or cancel by itself.
 */
export async function proposeCommands(
  turn: TurnContext,
  flowName: string,
  asking: Asking,
): Promise<Command[]> {
  const slots = openSlots(asking);
  const situation = [
    `The form is a ${wordingIn(asking.flow.title, "en")}. Its slots:`,
    ...slots.map(([name, slot]) => describeSlot(name, slot, asking)),
    '"set" fills slots, "correct" changes filled ones, and "cancel" gives the form up.',
  ];
  const value = z.object({
    slot: oneOf(slots.map(([name]) => name)),
    quote: z.string(),
    option: z.string().nullish(),
  });
  const schema = z.object({
    command: z.enum(["none", "set", "correct", "cancel"]),
    values: z.array(value).default([]),
  });
  const proposal = await ask(turn, situation, schema);
  if (!proposal || proposal.command === "none") return [];
  if (proposal.command === "cancel") return [{ kind: "cancel", flow: flowName, sure: false }];
  return proposal.values
    .filter(({ quote }) => quote.trim() && containsQuote(turn.text, quote))
    .filter(({ slot }) => proposal.command === "correct" || !asking.slots[slot])
    .flatMap((proposed) => checked(proposed, asking));
}

function checked(
  { slot: name, quote, option }: { slot: string; quote: string; option?: string | null },
  { flow, moment }: Asking,
): Command[] {
  const slot = flow.slots[name];
  if (!slot) return [];
  const read = candidatesIn(quote, [[name, slot]], moment).at(-1)?.value;
  const unread = { text: quote.trim(), choice: option }[slot.type as string];
  const value = read ?? unread ?? undefined;
  const command = value === undefined ? undefined : commandFor(name, slot, value, moment);
  return command?.kind === "set" ? [command] : [];
}

function describeSlot(name: string, slot: Slot, { slots, asked }: Asking): string {
  const facts = [
    wordingIn(slot.label, "en"),
    slot.options && `option: ${Object.keys(slot.options).join(" | ")}`,
    slots[name] && "filled",
    asked[0] === name && "just asked for",
  ];
  return `- ${name}: ${facts.filter(Boolean).join("; ")}`;
}

async function ask<T>(
  turn: TurnContext,
  situation: string[],
  schema: z.ZodType<T>,
): Promise<T | undefined> {
  const { models, prompt, trace, text, customer, signal } = turn;
  const model = models.chat();
  if (!model) return undefined;
  const request = {
    purpose: "flow.commands",
    system: prompt(COMMANDS, { situation: situation.join("\n") }),
    messages: [{ role: "user" as const, text }],
    maxOutputTokens: MAX_OUTPUT_TOKENS,
    customerId: customer?.id,
  };
  try {
    const { value } = await trace.stage(
      "propose",
      (meter) => model.object({ ...request, schema, meter, signal }),
      (result) => ({ decision: JSON.stringify(result.value) }),
    );
    return value;
  } catch (error) {
    if (signal.aborted || !(error instanceof RapportError)) throw error;
    trace.note("propose", { decision: "the model failed", evidence: [error.message] });
    return undefined;
  }
}
