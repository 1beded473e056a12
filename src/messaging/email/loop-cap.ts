import { LRUCache } from "lru-cache";
import { DAY_MS } from "../../durations.js";
import { NotSentError } from "../errors.js";

const MOST_ADDRESSES = 10_000;

/**
 * Ends a loop with a robot that sets no header, also one that starts a new thread each time. The
 * cap is on our replies, so its mail is still stored, and staff see why it went unanswered.
 */
export function createLoopCap(most: number, now: () => number) {
  const sent = new LRUCache<string, { key: string; at: number }[]>({ max: MOST_ADDRESSES });

  /** Counts a piece once, however often it is tried. Throws if it is one too many. */
  return function count(address: string, key: string): void {
    // Ticket systems put a new tag after the plus sign in every mail.
    const mailbox = address.toLowerCase().replace(/\+[^@]*/, "");
    const recent = (sent.get(mailbox) ?? []).filter(({ at }) => now() - at < DAY_MS);
    if (recent.some((reply) => reply.key === key)) return;
    if (recent.length >= most) {
      throw new NotSentError(
        `The agent has written to this address ${most} times in a day, so it may be a robot.`,
        { fix: "If it is a person, reply yourself, or raise dailyReplies." },
      );
    }
    sent.set(mailbox, [...recent, { key, at: now() }]);
  };
}
