import { z } from "zod";
import { DAY_MS } from "../../durations.js";
import { ConflictError, InputError, NotFoundError } from "../../errors.js";
import type { Db, Tx } from "../../store/types.js";
import { openHandoffOf } from "../desk/handoffs.js";
import { INBOX_TOPIC } from "../log/log.js";
import type { ConversationRow } from "../log/tables.js";
import { PRIORITY } from "../reply/reply.js";
import type { InboxParts } from "./parts.js";
import { rankOf, STAFF_PRIORITIES } from "./priorities.js";
import { assignInTurn } from "./routing.js";
import { addTags, checkTagCount, MOST_TAGS, removeTags, tagSchema } from "./tags.js";
import { checkPeople, teamName, teamsOf } from "./teams.js";
import { readTriage, writeTriage } from "./triage.js";

const LONGEST_SNOOZE_MS = 366 * DAY_MS;

const tags = z.array(tagSchema).max(MOST_TAGS);

export const changeSchema = z
  .strictObject({
    assignee: z.string().regex(/^\w+$/).nullable().describe("A person's id"),
    team: teamName.nullable().describe("Given alone, it goes in turn to a member who is on duty"),
    priority: z.enum(STAFF_PRIORITIES),
    snoozeUntil: z.int().nullable().describe("Milliseconds since the epoch. Null wakes it"),
    addTags: tags,
    removeTags: tags,
  })
  .partial();

export type Change = z.infer<typeof changeSchema>;

/** Refuses what would be wrong for any conversation. */
export async function checkChange(parts: InboxParts, db: Db, change: Change): Promise<void> {
  const { assignee, team, snoozeUntil } = change;
  if (assignee) await checkPeople(db, [assignee]);
  if (team && !(await teamsOf(db, parts.desk())).some(({ name }) => name === team)) {
    throw new NotFoundError("unknown_team", `There is no team "${team}".`);
  }
  if (typeof snoozeUntil !== "number") return;
  const lasts = snoozeUntil - parts.runtime.now();
  if (lasts <= 0 || lasts > LONGEST_SNOOZE_MS) {
    throw new InputError("invalid_snooze", "A snooze ends in the future, and within a year.");
  }
}

export async function applyChange(
  tx: Tx,
  parts: InboxParts,
  conversation: ConversationRow,
  change: Change,
): Promise<void> {
  const { id } = conversation;
  const { assignee, team, priority, snoozeUntil } = change;
  if (snoozeUntil) await refuseDanger(tx, id, "snoozed");
  const goesInTurn = team && assignee === undefined && !(await isWithTeam(tx, id, team));
  await writeTriage(tx, conversation, {
    assignee_id: goesInTurn ? null : assignee,
    team,
    priority: priority && rankOf(priority),
    snoozed_until: snoozeUntil,
  });
  if (change.removeTags?.length) await removeTags(tx, id, change.removeTags);
  if (change.addTags?.length) checkTagCount(await addTags(tx, conversation, change.addTags));

  // Each of these asks for a person's attention, so the conversation joins the queue.
  const needsStaff = assignee || team || snoozeUntil || (priority && priority !== "normal");
  if (needsStaff && conversation.desk_since === null) {
    if (conversation.next_id !== null) {
      throw new ConflictError("conversation_continued", "The customer has gone on in a new one.");
    }
    const desk_since = parts.runtime.now();
    await tx.updateTable("conversations").set({ desk_since }).where("id", "=", id).execute();
  }
  if (goesInTurn) await assignInTurn(tx, parts, conversation, team);
  if (snoozeUntil) await parts.wakeAt(tx, id, snoozeUntil);
  await parts.store.signal(tx, INBOX_TOPIC);
}

export async function refuseDanger(db: Db, conversationId: string, done: string): Promise<void> {
  const handoff = await openHandoffOf(db, conversationId);
  if (!handoff || handoff.priority < PRIORITY.emergency) return;
  throw new ConflictError("in_danger", `A crisis or an emergency cannot be ${done}.`, {
    fix: "Open the conversation, and hand it back or resolve it once the customer is safe.",
  });
}

async function isWithTeam(db: Db, conversationId: string, team: string): Promise<boolean> {
  const assignee = (await readTriage(db, conversationId))?.assignee_id;
  if (!assignee) return false;
  const members = db.selectFrom("team_members").selectAll();
  const member = members.where((eb) => eb.and({ team, person_id: assignee }));
  return (await member.executeTakeFirst()) !== undefined;
}
