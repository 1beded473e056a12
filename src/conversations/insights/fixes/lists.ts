import type { Db } from "../../../store/types.js";
import type { Source } from "../../types.js";
import { openTurns, readItems, withCustomers } from "./items.js";
import type { FixParts } from "./parts.js";
import type { Question } from "./questions.js";

const TURNS_LISTED = 1000;
const WORDINGS_READ = 30;
const WORDINGS_SHOWN = 5;

export interface QuestionGroup {
  id: string;
  /** The latest wording. */
  question: string;
  scope: string | null;
  count: number;
  wordings: string[];
  /** The latest thousand, newest first. */
  turns: string[];
  conversation: string;
  at: number;
}

/** The questions of a group that were asked in the very same words. */
export interface GroupWording {
  text: string;
  turns: string[];
}

export interface VotedDown {
  turn: string;
  conversation: string;
  question: string;
  scope: string | null;
  reply: string;
  sources: Source[];
  at: number;
}

export interface Page<Cursor> {
  after?: Cursor | undefined;
  limit?: number;
}

/** The most asked first. Only this page's questions are decrypted. */
export async function listGroups(
  parts: FixParts,
  { after = 0, limit = 50 }: Page<number>,
): Promise<{ groups: QuestionGroup[]; next: number | null }> {
  const counted = await parts.store.db
    .selectFrom("fix_questions")
    .select(({ fn }) => ["group_id", fn.countAll().as("count"), fn.max("turn_id").as("latest")])
    .groupBy("group_id")
    .orderBy("count", "desc")
    .orderBy("latest", "desc")
    .offset(after)
    .limit(limit + 1)
    .execute();
  const groups = await Promise.all(
    counted.slice(0, limit).map(({ group_id, count }) => readGroup(parts, group_id, Number(count))),
  );
  return { groups: groups.flat(), next: counted.length > limit ? after + limit : null };
}

/** Empty if its last question has just gone. */
async function readGroup(
  { store, customers }: FixParts,
  id: string,
  count: number,
): Promise<QuestionGroup[]> {
  const members = membersOf(store.db, id);
  const turns = await members.select("turn_id").limit(TURNS_LISTED).execute();
  const rows = await members.selectAll().limit(WORDINGS_READ).execute();
  const asked = (await withCustomers(customers, rows)).map(({ customer, row }) => ({
    ...row,
    ...customer.openJson<Question>(row.body),
  }));
  return asked.slice(0, 1).map(({ text, scope, conversation_id, at }) => ({
    id,
    question: text,
    scope,
    count,
    wordings: [...new Set(asked.map((each) => each.text))].slice(0, WORDINGS_SHOWN),
    turns: turns.map(({ turn_id }) => turn_id),
    conversation: conversation_id,
    at,
  }));
}

/** Among the group's latest thousand questions, the most asked first. */
export async function listWordings(
  { store, customers }: FixParts,
  groupId: string,
): Promise<GroupWording[]> {
  const rows = await membersOf(store.db, groupId).selectAll().limit(TURNS_LISTED).execute();
  const wordings = new Map<string, GroupWording>();
  for (const { customer, row } of await withCustomers(customers, rows)) {
    const { text } = customer.openJson<Question>(row.body);
    const wording = wordings.get(text) ?? { text, turns: [] };
    wording.turns.push(row.turn_id);
    wordings.set(text, wording);
  }
  return [...wordings.values()].sort((a, b) => b.turns.length - a.turns.length);
}

function membersOf(db: Db, groupId: string) {
  return db.selectFrom("fix_questions").where("group_id", "=", groupId).orderBy("turn_id", "desc");
}

export async function listVotedDown(
  parts: FixParts,
  { after = "~", limit = 50 }: Page<string>,
): Promise<{ replies: VotedDown[]; next: string | null }> {
  const rows = await openTurns(parts.store.db, "voted_down")
    .where("turns.id", "<", after)
    .orderBy("turns.id", "desc")
    .limit(limit + 1)
    .execute();
  const ids = rows.slice(0, limit).map(({ id }) => id);
  const items = await readItems(parts, "voted_down", ids);
  const replies = items.map(({ turn, question, scope, reply }) => ({
    turn: turn.id,
    conversation: turn.conversation_id,
    question,
    scope,
    reply: reply?.text ?? "",
    sources: reply?.sources ?? [],
    at: turn.at,
  }));
  return {
    replies: replies.filter(({ question, reply }) => question && reply),
    next: rows.length > limit ? (ids.at(-1) ?? null) : null,
  };
}
