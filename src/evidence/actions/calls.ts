import { sentences } from "../../text/index.js";
import { claimShare, stanceOf, topicOf } from "./classifiers.js";
import { type Clause, clausesOf, plainOf } from "./clauses.js";
import { type Field, fieldsOf, resultFields, wordsOf } from "./fields.js";
import { backedBy, strongest, type TopicShares } from "./topics.js";
import type { RecordedCall } from "./types.js";

/** A call, and the claims that it can back. */
export interface ReadCall extends RecordedCall {
  /** By what the tool is for. Empty for a lookup. */
  does: TopicShares;
  /** By what its result reports as having happened. */
  shows: TopicShares;
  /** By what its result reports as lodged with staff. */
  showsPending: TopicShares;
  /** Its arguments and result. */
  text: string;
}

/** Bounds the work on a huge result. Repeated rows count once. */
const MAX_STATEMENTS = 300;
const MAX_RESULT_CHARACTERS = 100_000;
const SURE = 0.5;
/** A value of this many words is a sentence, which its key would only blur. */
const PROSE = /^(?:\S+\s+){4}|\p{Script=Han}{8}/u;

function purposeOf({ tool, purpose, args }: RecordedCall): TopicShares {
  const name = plainOf(wordsOf(tool));
  // Later sentences give conditions, which name other actions: "Not for shipped orders."
  const clauses = clausesOf(sentences(purpose)[0]?.text ?? "").filter(
    ({ roles, before }, at) =>
      at === 0 || ![...roles, ...before].some((r) => r === "not" || r === "if"),
  );
  const whole = topicOf(`${name} ${clauses[0]?.plain ?? ""}`);
  const further = clauses.slice(1).map(({ plain }) => sureOf(topicOf(plain)));
  // A tool that updates a record does whatever its arguments say.
  const isEdit =
    (whole.update ?? 0) + (whole.change ?? 0) + (whole.details ?? 0) + (whole.any ?? 0) > SURE;
  const edits = (isEdit ? fieldsOf(args).slice(0, 20) : []).map(({ name, value }) =>
    sureOf(topicOf(plainOf(`update ${name} ${/^[a-z_]+$/.test(value) ? value : ""}`))),
  );
  return backedBy(strongest([whole, sureOf(topicOf(name)), ...further, ...edits]));
}

/** Many weak guesses must not add up to backing everything. */
function sureOf(shares: TopicShares): TopicShares {
  return Object.fromEntries(Object.entries(shares).filter(([, share]) => share >= SURE));
}

/** A field as a statement: {"refund": {"status": "issued"}} is "refund status: issued". */
function statementsOf({ name, value }: Field): string[] {
  if (!name || PROSE.test(value)) return sentences(value).map(({ text }) => text);
  const amount = Number(value);
  if (amount === 0 || value === "false") return [];
  // Ledgers write money that went back as a negative payment.
  if (amount < 0 && /pay|transaction|charge/i.test(name)) return ["refund amount: 1"];
  return [`${name}: ${Number.isNaN(amount) ? wordsOf(value) : 1}`];
}

function resultOf(result: string): Pick<ReadCall, "shows" | "showsPending"> {
  const statements = resultFields(result).flatMap(statementsOf);
  const distinct = new Map(statements.map((statement) => [plainOf(statement), statement]));
  const clauses: Clause[] = [...distinct.values()].slice(0, MAX_STATEMENTS).flatMap(clausesOf);
  const shown: TopicShares[] = [];
  const pending: TopicShares[] = [];
  for (const clause of clauses) {
    const stance = stanceOf(clause);
    if (claimShare(stance) < SURE) continue;
    const topic = topicOf(clause.plain);
    if (stance.submitted + stance.person + stance.transfer >= SURE)
      pending.push({ ...topic, any: 1 });
    else shown.push({ ...topic, ship: (topic.ship ?? 0) + (topic.deliver ?? 0) });
  }
  return { shows: strongest(shown), showsPending: strongest(pending) };
}

export function readCall(call: RecordedCall): ReadCall {
  const result = call.result.slice(0, MAX_RESULT_CHARACTERS);
  const answered = call.status === "read" || call.status === "done";
  const args = fieldsOf(call.args).map(({ value }) => value);
  return {
    ...call,
    does: call.status === "read" ? {} : purposeOf(call),
    ...resultOf(answered ? result : ""),
    text: [...args, result].join("\n"),
  };
}
