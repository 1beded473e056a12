import { sourcesOf } from "../policies/settings.js";
import type { Agent } from "../settings.js";

const known = new WeakMap<Agent, boolean>();

/** An agent sends codes only if one of its policies asks for a proved address. */
export function usesProvedEmail(agent: Agent): boolean {
  const uses =
    known.get(agent) ??
    Object.values(agent.tools.policies)
      .flatMap(sourcesOf)
      .some((source) => source.includes("customer.email"));
  known.set(agent, uses);
  return uses;
}
