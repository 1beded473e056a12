import type { ReadCall } from "./calls.js";
import { isAbout } from "./deeds.js";
import type { Facts, Statement } from "./statement.js";
import type { UnbackedClaim } from "./types.js";

const MOST_NAMED = 3;
const LONGEST_ARGUMENTS = 200;

/** Told only that nothing backs its words, a model would refund or book a second time. */
function whatWasDone(done: readonly ReadCall[]): string {
  const named = done
    .slice(-MOST_NAMED)
    .map(({ tool, args }) => `${tool} ${JSON.stringify(args ?? {}).slice(0, LONGEST_ARGUMENTS)}`);
  return `Already done, and not to be repeated: ${named.join("; ")}. Say only what the arguments and results show.`;
}

function problemWithDone(statement: Statement, { calls }: Facts): string {
  const tried = calls.findLast((call) => isAbout(statement, call));
  const done = calls.filter(({ status }) => status === "done");
  switch (tried?.status) {
    case "waiting":
      return `${tried.tool} is still waiting for approval. Say that it is waiting, not that it is done.`;
    case "failed":
      return `${tried.tool} failed. Say that it was not done, and why.`;
    case "done":
      return `${tried.tool} was called for something else. ${whatWasDone(done.filter(({ tool }) => tool === tried.tool))}`;
    default:
      if (done.length > 0) return `no result shows that. ${whatWasDone(done)}`;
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
