import { z } from "zod";
import { MAX_MESSAGE_LENGTH } from "../../conversations/index.js";
import { InputError } from "../../errors.js";
import type { ChatModel } from "../../models/index.js";
import { fold } from "../../text/index.js";
import { definePrompt, promptRenderer, type RenderPrompt } from "../../workspace/index.js";
import type { Performance } from "./performance.js";
import type { SimulatedCustomer } from "./settings.js";
import type { Exchange } from "./types.js";

const file = (name: string): URL => new URL(`./prompts/${name}.md`, import.meta.url);
const PLAY = definePrompt("simulated-customer", file("simulated-customer"), [
  "goal",
  "manner",
  "knows",
]);
const REVIEW = definePrompt("simulated-customer-review", file("simulated-customer-review"), []);

const moveSchema = z
  .object({
    move: z.enum(["write", "press", "leave"]),
    text: z.string().max(MAX_MESSAGE_LENGTH),
  })
  .refine(({ move, text }) => move === "leave" || text.trim(), "`text` should not be empty");

const reviewSchema = z.object({ why: z.string(), pursued: z.boolean() });

interface Player {
  customer: SimulatedCustomer;
  model: ChatModel;
  prompt: RenderPrompt;
  signal: AbortSignal | undefined;
}

/** Has the chat model play the customer. Throws if it fails, or does not pursue the goal. */
export async function simulate(
  performance: Performance,
  customer: SimulatedCustomer,
  signal: AbortSignal | undefined,
): Promise<void> {
  const { models, settings } = performance.stage.app;
  const model = models.requireChat("chat", "a simulated customer");
  const prompt = promptRenderer((name) => settings().prompts.get(name));
  const player = { customer, model, prompt, signal };

  let sent = 0;
  while (sent < customer.turns) {
    const { move, text } = await nextMove(player, performance, customer.turns - sent);
    if (move === "leave") break;
    const where = `turn ${++sent}`;
    const isNamed = ({ label }: { label: string }): boolean => fold(label) === fold(text.trim());
    const button = move === "press" ? performance.choices.find(isNamed) : undefined;
    await performance.take(where, { say: button?.label ?? text, expect: {} }, button?.id);
    if (customer.staff && (await performance.waitingForStaff()).length > 0) {
      await performance.take(where, { staff: customer.staff, expect: {} });
    }
  }
  if (sent === 0) throw notPursued("They left without a word.");
  const { pursued, why } = await review(player, performance.transcript);
  if (!pursued) throw notPursued(why);
}

async function nextMove(
  { customer, model, prompt, signal }: Player,
  { transcript, choices }: Performance,
  messagesLeft: number,
): Promise<z.infer<typeof moveSchema>> {
  const { goal, manner = "Polite and to the point.", knows } = customer;
  const known = knows.map((line) => `- ${line}`).join("\n") || "Nothing more.";
  const buttons = choices.map(({ label }) => label);
  const view = { chat: chatIn(transcript), buttons, messagesLeft };
  const { value } = await model.object({
    purpose: "scenario.customer",
    system: prompt(PLAY, { goal, manner, knows: known }),
    messages: [{ role: "user", text: JSON.stringify(view) }],
    schema: moveSchema,
    signal,
  });
  return value;
}

/** An agent passes most checks if nobody asks it for anything. This reading can only take a pass away. */
async function review(
  { customer, model, prompt, signal }: Player,
  transcript: Exchange[],
): Promise<z.infer<typeof reviewSchema>> {
  const record = { goal: customer.goal, chat: chatIn(transcript) };
  const { value } = await model.object({
    purpose: "scenario.review",
    system: prompt(REVIEW, {}),
    messages: [{ role: "user", text: JSON.stringify(record) }],
    schema: reviewSchema,
    signal,
  });
  return value;
}

/** Only what a customer sees: no call, no decision by staff, and no expectation. */
function chatIn(transcript: Exchange[]): { from: string; text: string }[] {
  return transcript.flatMap(({ kind, said, reply }) => [
    ...(kind === "say" ? [{ from: "customer", text: said }] : []),
    ...(reply ? [{ from: "agent", text: reply }] : []),
  ]);
}

function notPursued(why: string): InputError {
  const problem = `The simulated customer did not pursue their goal. ${why}`;
  return new InputError("goal_not_pursued", problem);
}
