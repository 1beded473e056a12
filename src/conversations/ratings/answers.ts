import { DAY_MS } from "../../durations.js";
import type { Db } from "../../store/types.js";
import type { ConversationRow } from "../log/tables.js";

/** How long a typed number is taken for an answer to the survey. A button has no such limit. */
const ANSWER_WITHIN_MS = 7 * DAY_MS;

const BUTTON = /^rate\.(.+)\.([1-5])$/;
const SCORE_ALONE = /^\(?([1-5]) ?(?:[.)、。!分星]|\/ ?5| stars?)?$/i;
/** With no digit after the mark, so that "2,000" and "3:30" are no ratings. */
const SCORE_AND_COMMENT = /^([1-5１-５])分? *[,，:：\n]\s*([^\d\s].*)$/s;

export interface Rating {
  /** From 1 to 5. */
  score: number;
  comment?: string | undefined;
}

/** The rating that a message on a channel gives, and the conversation that it is about. */
export async function ratingIn(
  db: Db,
  current: ConversationRow,
  { text, choice }: { text: string; choice?: string | undefined },
  now: number,
): Promise<(Rating & { about: ConversationRow }) | undefined> {
  if (choice) {
    const [, id, score] = BUTTON.exec(choice) ?? [];
    if (!id) return undefined;
    const about = await db
      .selectFrom("conversations")
      .selectAll()
      .where((eb) => eb.and({ id, customer_id: current.customer_id }))
      .executeTakeFirst();
    return about && { about, score: Number(score) };
  }
  const typed = isSurveyOpen(current, now) ? typedRating(text) : undefined;
  return typed && { ...typed, about: current };
}

/** Anything more than courtesy opens the conversation again, and a number is then the agent's to read. */
function isSurveyOpen({ ended_at, surveyed_at }: ConversationRow, now: number): boolean {
  return ended_at !== null && surveyed_at !== null && now - surveyed_at < ANSWER_WITHIN_MS;
}

export function typedRating(written: string): Rating | undefined {
  const text = written.trim();
  const [, score, comment] =
    SCORE_ALONE.exec(text.normalize("NFKC")) ?? SCORE_AND_COMMENT.exec(text) ?? [];
  return score ? { score: Number(score.normalize("NFKC")), comment } : undefined;
}
