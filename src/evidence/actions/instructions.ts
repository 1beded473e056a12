import { isAbout } from "./deeds.js";
import type { Facts, Statement } from "./statement.js";
import type { UnbackedClaim } from "./types.js";

function problemWithDone(statement: Statement, { calls }: Facts): string {
  const tried = calls.findLast((call) => isAbout(statement, call));
  switch (tried?.status) {
    case "waiting":
      return `${tried.tool} is still waiting for approval. Say that it is waiting, not that it is done.`;
    case "failed":
      return `${tried.tool} failed. Say that it was not done, and why.`;
    case "done":
      return `${tried.tool} was called for something else. Say only what its arguments and result show.`;
    default:
      return "no tool call did this and no result shows it. Call the tool that does it, or say that it has not been done.";
  }
}

/** What the model is told when its reply comes back. */
export function instructionFor(
  kind: UnbackedClaim["kind"],
  statement: Statement,
  facts: Facts,
): string {
  const problem =
    kind === "person"
      ? "nobody on the team has been told. Hand the conversation over, or leave this out."
      : problemWithDone(statement, facts);
  return `You wrote "${statement.clause.text}", but ${problem}`;
}
