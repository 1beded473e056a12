import { InputError, TooLargeError } from "../errors.js";
import { fold } from "../text/index.js";
import type { Attributes } from "./marks/attributes.js";
import { type Draft, digest } from "./prepare.js";

const QUESTION_CHARACTERS = 500;
const ANSWER_CHARACTERS = 4000;

/** A question without its case, spacing and punctuation. */
export const wordingOf = (question: string): string =>
  fold(question).replace(/[^\p{L}\p{N}]/gu, "");

export function pinDraft(question: string, answer: string, attributes: Attributes): Draft {
  if (!wordingOf(question) || !answer.trim()) {
    throw new InputError("invalid_pin", "A pinned answer needs both a question and an answer.");
  }
  if (question.length > QUESTION_CHARACTERS || answer.length > ANSWER_CHARACTERS) {
    const problem = `A pin holds a question of ${QUESTION_CHARACTERS} characters and an answer of ${ANSWER_CHARACTERS}.`;
    throw new TooLargeError("pin_too_long", problem, { fix: "Write a longer text as an article." });
  }
  return {
    id: `pin:${digest(wordingOf(question), attributes.scope)}`,
    title: question.replace(/\s+/g, " ").trim(),
    blocks: [],
    answer,
    attributes,
  };
}
