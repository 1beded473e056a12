import { isRecord } from "../../records.js";
import { NotPerformedError } from "../../runs/index.js";
import { fold } from "../../text/index.js";
import type { StandIn } from "../stage/index.js";
import type { Answer, Definition } from "./settings.js";

/** A policy may ask whose an order is, and a scenario cannot know its customer's id. */
export const CUSTOMER_ID = "{customer}";

type Answers = Pick<Definition, "tools" | "answers">;

/** Answers calls as the scenario says. It remembers what it has answered, so it serves one run. */
export function standInFor({ tools, answers }: Answers, customer: string): StandIn {
  const own: Answers = JSON.parse(
    JSON.stringify({ tools, answers }).replaceAll(CUSTOMER_ID, customer),
  );
  const made = new Set<string>();
  return ({ name }, args) => {
    const listed = own.answers.filter(({ tool }) => tool === name);
    const answer = listed.find((each) => fits(each, args) && (!each.after || made.has(each.after)));
    if (answer?.refuses) throw refusal(answer.refuses);
    const data = answer ? answer.gives : own.tools[name];
    // The answers stand for the whole service, so another order is one that does not exist.
    if (data === undefined && listed.length > 0) throw refusal("There is no such record.");
    if (data === undefined) return undefined;
    made.add(name);
    return { text: JSON.stringify(data), data };
  };
}

function fits({ when }: Answer, args: unknown): boolean {
  const plain = (value: unknown): string => fold(String(value)).trim();
  return Object.entries(when).every(
    ([name, allowed]) => isRecord(args) && [allowed].flat().map(plain).includes(plain(args[name])),
  );
}

function refusal(reason: string): NotPerformedError {
  return new NotPerformedError("tool_failed", reason);
}
