import type { Effect } from "../../runs/index.js";
import { addNews } from "../progress.js";
import { answer } from "../reply/reply.js";
import type { ActionContext } from "./clearance.js";
import { withdrawApproval } from "./perform.js";

/** Ends a run that cannot go on. Staff are told why, and which of its calls were sent. */
export async function leaveToStaff(
  context: ActionContext,
  run: string,
  name: string,
  cause: string,
): Promise<void> {
  const { phrases, progress } = context;
  // Nothing would act on the approval, and it would count towards a total.
  await withdrawApproval(context, run);
  const sent = await sentIn(context, run);
  progress.requests = progress.requests.filter(({ id }) => id !== run);
  progress.flows = progress.flows.filter(({ id }) => id !== run);
  progress.calls = progress.calls.filter((call) => call.run !== run || call.status !== "waiting");
  const lines = [`Not finished: ${name}`, cause, ...sent.map(describe)];
  progress.notes.push({ text: lines.join("\n"), needsPerson: true });
  const phrase = sent.length > 0 ? "callOutcomeUnknown" : "callNotDone";
  const reply = { ...answer(phrases.say(phrase, { what: `“${name}”` })), echoes: [name] };
  addNews(progress, { about: run, modelMayTell: false, reply });
}

/** Forgetting took the run away after its point of no return, so only staff can follow it up. */
export async function noteForgotten(context: ActionContext, run: string): Promise<void> {
  const sent = await sentIn(context, run);
  if (sent.length === 0) return;
  const cause =
    "A request was under way when its messages were forgotten. The customer has not been told its outcome.";
  const text = [cause, ...sent.map(describe)].join("\n");
  context.progress.notes.push({ text, needsPerson: true });
}

async function sentIn({ services }: ActionContext, run: string): Promise<Effect[]> {
  const effects = await services.runs.ledger.list({ run });
  return effects.filter(({ status }) => status !== "failed" && status !== "retry");
}

function describe({ id, action, status }: Effect): string {
  return `${action} ${status === "done" ? "was done" : "may have been done"}: ledger entry ${id}`;
}
