import { dot } from "../../../search/index.js";
import { openEvent } from "../../log/log.js";
import { eventsOf } from "../../log/queries.js";
import { termsOf } from "./grouping.js";
import type { Item } from "./items.js";
import type { FixParts } from "./parts.js";
import { detailHider } from "./personal-details.js";

const CONVERSATIONS_READ = 8;
/** The first is often only a greeting, and much later ones are about something else. */
const REPLIES_A_CONVERSATION = 4;

/** The latest of these turns after which an operator wrote, one for each conversation. */
export async function turnsWithReplies({ store }: FixParts, turnIds: string[]): Promise<string[]> {
  const rows = await store.db
    .selectFrom("turns")
    .select(({ fn }) => fn.min("id").as("id"))
    .where("id", "in", turnIds)
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom("events")
          .select("position")
          .whereRef("events.conversation_id", "=", "turns.conversation_id")
          .whereRef("position", ">", "turns.last_offset")
          .where((eb) => eb.and({ type: "message", role: "operator", withheld: 0 })),
      ),
    )
    .groupBy("conversation_id")
    .orderBy("id", "desc")
    .limit(CONVERSATIONS_READ)
    .execute();
  return rows.map(({ id }) => id);
}

/** What operators wrote to the customer after this turn, without the customer's details. */
export async function repliesAfter(
  parts: FixParts,
  { turn, customer }: Pick<Item, "turn" | "customer">,
): Promise<string[]> {
  const rows = await eventsOf(parts.store.db, turn.conversation_id)
    .where("position", ">", turn.last_offset)
    .where((eb) => eb.and({ type: "message", role: "operator", withheld: 0 }))
    .orderBy("position")
    .limit(REPLIES_A_CONVERSATION)
    .execute();
  const hide = await detailHider(parts, customer);
  // News of a request is about one customer's case.
  const replies = rows.map((row) => openEvent(customer, row)).filter((each) => !each.request);
  return Promise.all(replies.filter(({ text }) => text).map(({ text }) => hide(text)));
}

/** The likeliest answer first, by the best judge that there is. The longer wins a tie. */
export async function bestFirst(
  parts: FixParts,
  question: string,
  replies: string[],
): Promise<string[]> {
  if (replies.length < 2) return replies;
  const scores = await scoresOf(parts, question, replies);
  return replies
    .map((text, at) => ({ text, score: scores[at] ?? 0 }))
    .sort((a, b) => b.score - a.score || b.text.length - a.text.length)
    .map(({ text }) => text);
}

async function scoresOf({ models }: FixParts, question: string, replies: string[]) {
  const reranker = models.reranker();
  if (reranker) return reranker.score(question, replies);
  const [asked, ...vectors] = (await models.builtInEmbedder()?.embed([question, ...replies])) ?? [];
  if (asked) return vectors.map((vector) => dot(asked, vector));
  const wanted = termsOf(question);
  return replies.map((reply) => [...termsOf(reply)].filter((term) => wanted.has(term)).length);
}
