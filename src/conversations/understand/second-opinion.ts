import { z } from "zod";
import type { ChatModel, Usage } from "../../models/types.js";
import { redact, truncateTokens } from "../../text/index.js";
import { definePrompt, type RenderPrompt } from "../../workspace/prompts.js";
import type { Emotion } from "../types.js";
import { EMOTIONS, type ReadRequest } from "./types.js";

const MESSAGES_SHOWN = 4;
const TOKENS_A_MESSAGE = 200;
const EXAMPLES_SHOWN = 3;
const NO_INTENT = "none of these";

const understandPrompt = definePrompt(
  "understand",
  new URL("./prompts/understand.md", import.meta.url),
  ["questions"],
);

/** What the local reading left open. The model is asked about nothing else. */
export interface Doubts {
  emotion: boolean;
  /** Declared intents that are about equally likely. */
  intents: string[];
  /** The message points at something that could not be found in the conversation. */
  query: boolean;
}

export interface Opinion {
  emotion?: Emotion;
  /** `null` is "none of these". */
  intent?: string | null;
  query?: string;
  usage: Usage;
}

interface Question {
  key: "emotion" | "intent" | "query";
  schema: z.ZodType<string>;
  wording: string;
}

export function hasDoubts(doubts: Doubts): boolean {
  return doubts.emotion || doubts.query || doubts.intents.length > 0;
}

/** One short call. The model chooses among what code offers, so it cannot invent a label. */
export async function askModel(
  { chat, prompt }: { chat: ChatModel; prompt: RenderPrompt },
  request: ReadRequest,
  doubts: Doubts,
): Promise<Opinion> {
  const questions = questionsFor(doubts, request);
  const { value, usage } = await chat.object({
    purpose: "understand",
    system: prompt(understandPrompt, { questions: questions.map((it) => it.wording).join("\n\n") }),
    messages: [{ role: "user", text: transcriptOf(request) }],
    schema: z.object(Object.fromEntries(questions.map(({ key, schema }) => [key, schema]))),
    maxOutputTokens: 120,
    meter: request.meter,
    customerId: request.customerId,
    signal: request.signal,
  });
  return {
    emotion: EMOTIONS.find((name) => name === value.emotion),
    intent: value.intent === NO_INTENT ? null : value.intent,
    query: value.query?.trim() || undefined,
    usage,
  };
}

function questionsFor(doubts: Doubts, { intents }: ReadRequest): Question[] {
  const questions: Question[] = [];
  if (doubts.emotion) {
    const wording = `"emotion": what the customer really feels, one of ${EMOTIONS.join(", ")}. Praise for something that went wrong is sarcasm, which is angry.`;
    questions.push({ key: "emotion", schema: z.enum(EMOTIONS), wording });
  }
  if (doubts.intents.length > 0) {
    const choices = doubts.intents.map((name) => {
      const examples = intents[name]?.examples.slice(0, EXAMPLES_SHOWN);
      return `- ${name}, as in ${JSON.stringify(examples)}`;
    });
    const wording = [`"intent": what the customer wants, one of:`, ...choices, `- ${NO_INTENT}`];
    const schema = z.enum([...doubts.intents, NO_INTENT]);
    questions.push({ key: "intent", schema, wording: wording.join("\n") });
  }
  if (doubts.query) {
    const wording = `"query": the message in its own language, with what it refers to written out, so that it stands alone.`;
    questions.push({ key: "query", schema: z.string(), wording });
  }
  return questions;
}

function transcriptOf({ history, text }: ReadRequest): string {
  const shorten = (said: string): string => truncateTokens(redact(said), TOKENS_A_MESSAGE);
  const earlier = history.slice(-MESSAGES_SHOWN).map((it) => ({ [it.role]: shorten(it.text) }));
  return JSON.stringify({ earlier, message: shorten(text) });
}
