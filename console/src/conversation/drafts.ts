import type { StoredEvent } from "../../../widget/src/shared/transcript.js";

/** A suggested reply waits until an operator writes to the customer. News of a request is no reply. */
export function isWaitingDraft({ suggested, offset }: StoredEvent, events: StoredEvent[]): boolean {
  const isReply = ({ type, role, request }: StoredEvent): boolean =>
    type === "message" && role === "operator" && !request;
  return suggested === true && offset > (events.findLast(isReply)?.offset ?? 0);
}
