import type { Passage } from "../../knowledge/types.js";
import type { Awaiting, HandoffReason } from "../types.js";

export const PRIORITY = { normal: 0, urgent: 1, emergency: 2, crisis: 3 } as const;

export interface Handoff {
  reason: HandoffReason;
  priority: number;
}

interface Words {
  text: string;
  /** A chat model wrote it, or a part of it. */
  generated?: boolean;
  /** Values in the text that are not our wording, so the rules on wording do not judge them. */
  echoes?: string[];
  /** It says that this is an AI, which no rule on wording may take away. */
  discloses?: boolean;
}

/** `awaiting` is what the customer's next message may answer. */
export type Spoken = Words &
  (
    | { outcome: "answered"; passages?: Passage[]; unanswered?: string; awaiting?: Awaiting }
    | { outcome: "asked"; awaiting: Awaiting }
    | { outcome: "abstained"; unanswered?: string; awaiting?: Awaiting }
    | { outcome: "handoff"; handoff: Handoff; unanswered?: string; awaiting?: Awaiting }
    | { outcome: "crisis"; handoff: Handoff }
    | { outcome: "blocked"; awaiting?: Awaiting }
  );

export type Reply = Spoken | { outcome: "silent"; text: "" };

export const SILENCE: Reply = { outcome: "silent", text: "" };

export function answer(text: string): Spoken {
  return { outcome: "answered", text };
}

export function question(text: string, awaiting: Awaiting): Spoken {
  return { outcome: "asked", text, awaiting };
}

export function handoffOf(reply: Reply): Handoff | undefined {
  return "handoff" in reply ? reply.handoff : undefined;
}

export function awaitingOf(reply: Reply): Awaiting | undefined {
  return "awaiting" in reply ? reply.awaiting : undefined;
}

export function passagesOf(reply: Reply): Passage[] | undefined {
  return "passages" in reply ? reply.passages : undefined;
}

export function unansweredOf(reply: Reply): string | undefined {
  return "unanswered" in reply ? reply.unanswered : undefined;
}

export function isGenerated(reply: Reply): boolean {
  return reply.outcome !== "silent" && reply.generated === true;
}

function wordsOfBoth(first: Spoken, second: Spoken): Words {
  return {
    text: `${first.text}\n\n${second.text}`,
    generated: first.generated || second.generated,
  };
}

/** News, then the reply proper. Only the last question can be answered, but no handoff is lost. */
export function withOpening(opening: Spoken, reply: Spoken): Spoken {
  const words = wordsOfBoth(opening, reply);
  if (opening.outcome !== "handoff" || handoffOf(reply)) return { ...reply, ...words };
  return { ...opening, ...words, awaiting: awaitingOf(reply) };
}

/** An answer on the side keeps its outcome and sources, and a flow's step comes after it. */
export function followedBy(reply: Spoken, next: Spoken): Spoken {
  const words = wordsOfBoth(reply, next);
  const keepsOutcome = reply.outcome === "answered" || reply.outcome === "abstained";
  if (!keepsOutcome || handoffOf(next)) return { ...next, ...words };
  return { ...reply, ...words, awaiting: awaitingOf(next) };
}
