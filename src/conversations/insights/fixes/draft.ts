import { z } from "zod";
import { NotFoundError, RapportError, reportOf } from "../../../errors.js";
import { truncateTokens } from "../../../text/index.js";
import { definePrompt } from "../../../workspace/index.js";
import { unsupportedIn } from "../../assist/figures.js";
import { type Item, readItems } from "./items.js";
import type { FixParts } from "./parts.js";
import { detailHider } from "./personal-details.js";
import { bestFirst, repliesAfter, turnsWithReplies } from "./replies.js";

const PROMPT = definePrompt("answer-draft", new URL("./prompts/draft.md", import.meta.url), []);

const REPLIES_USED = 8;
const REPLY_TOKENS = 500;
const OUTPUT_TOKENS = 2000;

const written = z.object({
  answer: z.string().describe("Empty if no reply answers the question"),
});

/** Nothing is stored: a person reads it, mends it, and saves it. */
export interface AnswerDraft {
  question: string;
  /** Empty where no operator replied, or the chat model found no answer in what they wrote. */
  answer: string;
  scope: string | null;
  /** `local` where it is the best of the replies, word for word. */
  source: "model" | "local";
  /** What it was made from, likeliest first. */
  replies: string[];
}

export async function draftAnswer(
  parts: FixParts,
  turnIds: string[],
  signal?: AbortSignal,
): Promise<AnswerDraft> {
  const latest = await askedIn(parts, turnIds.toSorted().slice(-1));
  const question = await (await detailHider(parts, latest.customer))(latest.question);
  const followed = await readItems(parts, "unanswered", await turnsWithReplies(parts, turnIds));
  const found = await Promise.all(followed.map((item) => repliesAfter(parts, item)));
  const ranked = await bestFirst(parts, question, [...new Set(found.flat())]);
  const replies = ranked.slice(0, REPLIES_USED);
  const worded = await wordedByModel(parts, question, replies, signal);
  const source = worded === undefined ? "local" : "model";
  return { question, answer: worded ?? replies[0] ?? "", scope: latest.scope, source, replies };
}

async function askedIn(parts: FixParts, turnIds: string[]): Promise<Item> {
  for (const kind of ["unanswered", "voted_down"] as const) {
    const [item] = await readItems(parts, kind, turnIds);
    if (item?.question) return item;
  }
  throw new NotFoundError("unknown_question", "That question is no longer stored.");
}

/** Nothing where there is no chat model, it failed, or it gave a figure that no operator did. */
async function wordedByModel(
  { models, prompt, runtime }: FixParts,
  question: string,
  replies: string[],
  signal: AbortSignal | undefined,
): Promise<string | undefined> {
  const chat = models.chat();
  if (!chat || replies.length === 0) return undefined;
  const shown = replies.map((reply) => truncateTokens(reply, REPLY_TOKENS));
  try {
    const { value } = await chat.object({
      purpose: "fixes.draft",
      system: prompt(PROMPT, {}),
      messages: [{ role: "user", text: JSON.stringify({ question, replies: shown }) }],
      schema: written,
      maxOutputTokens: OUTPUT_TOKENS,
      signal,
    });
    return unsupportedIn(value.answer, shown).length === 0 ? value.answer.trim() : undefined;
  } catch (error) {
    if (!(error instanceof RapportError)) throw error;
    runtime.log.warn({ code: reportOf(error).code }, "The chat model failed; drafting without it");
    return undefined;
  }
}
