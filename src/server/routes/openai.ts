import { z } from "zod";
import { dangerQuotedIn } from "../../conversations/delivery/quoted-danger.js";
import { type StatelessRequest, textShown } from "../../conversations/delivery/stateless.js";
import type { Turn } from "../../conversations/index.js";
import { InputError } from "../../errors.js";
import { addUsage, NO_USAGE } from "../../models/index.js";
import { admitMessage, customerName } from "../reach.js";
import { type Call, route } from "../route.js";
import { turn } from "../schemas.js";
import {
  type ClientMessage,
  HOUSEKEEPING_MODEL,
  housekeepingReply,
  isHousekeeping,
  transcriptIn,
} from "./openai-housekeeping.js";

/** Clients send their whole history each time. */
const MAX_BYTES = 4 * 1024 * 1024;

const part = z.object({ type: z.string(), text: z.string().optional() });

/** Tolerant, since clients add sampling options that are the workspace's to decide. */
const request = z.object({
  model: z.string().describe("The agent"),
  messages: z
    .array(z.object({ role: z.string(), content: z.union([z.string(), z.array(part)]).nullish() }))
    .min(1),
  user: z.string().nullish().describe("The customer. Without one, nothing is remembered"),
  safety_identifier: z.string().nullish().describe("The customer, if there is no `user`"),
  stream: z.boolean().nullish(),
  stream_options: z.object({ include_usage: z.boolean().nullish() }).nullish(),
});

type Request = z.infer<typeof request>;

interface Answer {
  content: string;
  /** None for a client's housekeeping, unless it tells of danger. */
  taken?: Turn;
}

const completion = z.object({
  id: z.string(),
  object: z.literal("chat.completion"),
  created: z.number(),
  model: z.string(),
  choices: z.array(
    z.object({
      index: z.number(),
      message: z.object({ role: z.literal("assistant"), content: z.string(), refusal: z.null() }),
      logprobs: z.null(),
      finish_reason: z.literal("stop"),
    }),
  ),
  usage: z.object({
    prompt_tokens: z.number(),
    completion_tokens: z.number(),
    total_tokens: z.number(),
  }),
  rapport: turn.omit({ reply: true }).optional().describe("The rest of the turn, if there was one"),
});

const model = z.object({
  id: z.string(),
  object: z.literal("model"),
  created: z.number(),
  owned_by: z.string(),
});

const modelOf = (id: string): z.infer<typeof model> => ({
  id,
  object: "model",
  created: 0,
  owned_by: "rapport",
});

export const openAiRoutes = [
  route("GET /v1/models", {
    summary: "List the agents as OpenAI models",
    access: "customer",
    response: z.object({ object: z.literal("list"), data: z.array(model) }),
    handle: async ({ app }) => ({
      object: "list" as const,
      data: [...app.settings().agents.keys()].map(modelOf),
    }),
  }),

  route("GET /v1/models/{agent}", {
    summary: "Get an agent as an OpenAI model",
    access: "customer",
    response: model,
    handle: async ({ app, params }) => modelOf(app.conversations.agent(params.agent).id),
  }),

  route("POST /v1/chat/completions", {
    summary: "Take a turn by the OpenAI protocol, streamed or not",
    access: "customer",
    body: request,
    maxBytes: MAX_BYTES,
    response: completion,
    produces: "text/event-stream",
    async handle(call) {
      const { body, http } = call;
      const whole = completionOf(call, await answer(call, body), body.model);
      if (!body.stream) return whole;
      // The protocol cannot take words back, so a stream too holds only the committed reply.
      const chunks = chunksOf(whole, body.stream_options?.include_usage ?? false);
      const lines = [...chunks.map((chunk) => JSON.stringify(chunk)), "[DONE]"];
      const events = lines.map((line) => `data: ${line}\n\n`).join("");
      return http.body(events, 200, { "content-type": "text/event-stream" });
    },
  }),
];

async function answer(call: Call, body: Request): Promise<Answer> {
  const messages = body.messages.map(({ role, content }) => ({
    role,
    text: typeof content === "string" ? content : textOf(content ?? []),
  }));
  const isNamed = body.model === HOUSEKEEPING_MODEL && !call.app.settings().agents.has(body.model);
  if (isNamed) return { content: housekeepingReply(messages) };

  const customer = customerOf(call, body);
  const chat = isHousekeeping(messages)
    ? await dangerQuotedIn(call.app, transcriptIn(messages), customer)
    : chatIn(messages);
  if (!chat) return { content: housekeepingReply(messages) };

  const taken = await takeTurn(call, { ...chat, agent: body.model }, customer);
  return { content: await textShown(call.app.conversations.history, taken), taken };
}

function customerOf(call: Call, { user, safety_identifier }: Request): string | undefined {
  if (call.caller.role === "customer") return customerName(call, user || undefined);
  return user || safety_identifier || undefined;
}

function chatIn(messages: ClientMessage[]): StatelessRequest {
  const said = messages
    .filter(({ role }) => role === "user" || role === "assistant")
    .map(({ role, text }) => ({
      role: role === "user" ? ("customer" as const) : ("agent" as const),
      text,
    }));
  const last = said.findLastIndex(({ role }) => role === "customer");
  const text = said[last]?.text;
  if (!text) {
    throw new InputError(
      "no_user_message",
      "messages: the last one with the role user should hold text.",
    );
  }
  return { history: said.slice(0, last).filter((message) => message.text), text };
}

async function takeTurn(call: Call, chat: StatelessRequest, customer?: string): Promise<Turn> {
  const { conversations } = call.app;
  if (!customer || chat.quoted === "with_staff") return conversations.answerStateless(chat);
  await admitMessage(call, chat.text);
  return conversations.delivery.send({ agent: chat.agent, customer, text: chat.text });
}

function textOf(parts: z.infer<typeof part>[]): string {
  return parts.flatMap(({ text }) => text ?? []).join("\n");
}

function completionOf(
  { app: { runtime } }: Call,
  { content, taken }: Answer,
  agent: string,
): z.infer<typeof completion> {
  const used = (taken?.trace ?? []).flatMap((step) => step.usage ?? []).reduce(addUsage, NO_USAGE);
  const message = { role: "assistant", content, refusal: null } as const;
  return completion.parse({
    id: `chatcmpl-${taken?.id ?? runtime.id("task")}`,
    object: "chat.completion",
    created: Math.floor(runtime.now() / 1000),
    model: agent,
    choices: [{ index: 0, message, logprobs: null, finish_reason: "stop" }],
    usage: {
      prompt_tokens: used.inputTokens,
      completion_tokens: used.outputTokens,
      total_tokens: used.inputTokens + used.outputTokens,
    },
    rapport: taken,
  });
}

function chunksOf(whole: z.infer<typeof completion>, withUsage: boolean): object[] {
  const { choices, usage, rapport, ...head } = whole;
  const chunk = { ...head, object: "chat.completion.chunk" };
  const delta = { role: "assistant", content: choices[0]?.message.content };
  return [
    { ...chunk, choices: [{ index: 0, delta, finish_reason: null }] },
    { ...chunk, choices: [{ index: 0, delta: {}, finish_reason: "stop" }], rapport },
    ...(withUsage ? [{ ...chunk, choices: [], usage }] : []),
  ];
}
