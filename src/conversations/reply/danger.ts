import { PRIORITY, type Reply, type Spoken } from "./reply.js";

export function crisisReply(text: string): Spoken {
  const handoff = { reason: "safety_concern", priority: PRIORITY.crisis } as const;
  return { outcome: "crisis", text, handoff };
}

export function emergencyReply(text: string): Spoken {
  const handoff = { reason: "safety_concern", priority: PRIORITY.emergency } as const;
  return { outcome: "handoff", text, handoff };
}

/** Such a reply goes out word for word, and its turn stays away from memory and from models. */
export function meetsDanger(reply: Reply): boolean {
  return "handoff" in reply && reply.handoff.priority >= PRIORITY.emergency;
}
