import type { Mailer } from "../../mail/index.js";
import { type Jobs, logSent } from "../../runs/index.js";
import type { Customers, ReplayLog, Store } from "../../store/index.js";
import { detectLanguage, isTraditional, toTraditional } from "../../text/index.js";
import { openEvent } from "../log/log.js";
import { confirmedAddress, type DeskObserver } from "./handoffs.js";

export const MAIL_REPLY_JOB = "desk.mail-reply";

interface ReplyMailDeps {
  replayLog: ReplayLog;
  store: Store;
  customers: Customers;
  jobs: Jobs;
  mailer: Mailer;
}

/**
 * Sends an operator's reply to the address that the customer left. Without a mail server the job
 * fails where staff can see it, and can be run again once there is one.
 */
export function mailReplies(deps: ReplyMailDeps): DeskObserver {
  const { store, customers, jobs, mailer } = deps;
  const queue = jobs.define<{ handoff: string; conversation: string; offset: number }>({
    name: MAIL_REPLY_JOB,
    concurrency: 1,
    async run({ handoff, conversation, offset }, job) {
      const row = await store.db
        .selectFrom("events")
        .innerJoin("handoffs", "handoffs.customer_id", "events.customer_id")
        .selectAll("events")
        .select(["handoffs.email", "handoffs.email_unconfirmed"])
        .where("handoffs.id", "=", handoff)
        .where("events.conversation_id", "=", conversation)
        .where("position", "=", offset)
        .executeTakeFirst();
      if (!row?.body) return;
      const customer = await customers.require(row.customer_id);
      const { text, author = "" } = openEvent(customer, row);
      const address = confirmedAddress(customer, row);
      if (!address) return;
      await mailer.send({
        to: [address],
        subject: subjectOf(text),
        text: `${text}\n\n${author}`,
        idempotencyKey: row.id,
      });
      await logSent(deps, job);
    },
  });
  return {
    async operatorReplied(tx, { offset }, { id, conversation_id, email }) {
      if (email) await queue(tx, { handoff: id, conversation: conversation_id, offset });
    },
  };
}

function subjectOf(reply: string): string {
  if (detectLanguage(reply) === "en") return "A reply to your message";
  const subject = "您的留言有回复了";
  return isTraditional(reply) ? toTraditional(subject) : subject;
}
