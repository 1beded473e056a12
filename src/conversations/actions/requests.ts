import type { Place } from "../../runs/index.js";
import type { Tool } from "../../tools/index.js";
import { addNews, replacing, without } from "../progress.js";
import type { PhraseName } from "../reply/phrases.js";
import { answer } from "../reply/reply.js";
import { showData } from "../reply/show-data.js";
import { type ActionContext, type ProposedCall, policyFor } from "./clearance.js";
import { type Outcome, perform } from "./perform.js";
import { record } from "./records.js";
import { toolsNamed } from "./tools-named.js";
import type { CallRecord, Request } from "./types.js";
import { leaveToStaff } from "./unfinished.js";

export function placeOf({ customer }: ActionContext, { id, name, from }: Request): Place {
  return { run: id, name, customer: customer ?? undefined, messageIds: from };
}

export async function toolNamed(context: ActionContext, name: string): Promise<Tool | undefined> {
  return (await toolsNamed(context, name)).tools[0];
}

/** Makes an undertaken call, or finds what became of it, and adds that to the turn's news. */
export async function carryOut(
  context: ActionContext,
  request: Request,
): Promise<CallRecord | undefined> {
  const { progress, identity } = context;
  const tool = await toolNamed(context, request.tool);
  if (!tool) {
    const cause = `The tool ${request.tool} is not available.`;
    await leaveToStaff(context, request.id, nameOf(request), cause);
    return undefined;
  }
  const place = placeOf(context, request);
  const call: ProposedCall = { tool, args: request.args, policy: policyFor(context, tool), place };
  const outcome = await perform(context, call, `${request.wording ?? tool.name} (${identity.id})`);
  const waitsFor = outcome.status === "waiting" ? outcome.on : null;
  progress.requests = waitsFor
    ? replacing(progress.requests, { ...request, waitsFor })
    : without(progress.requests, request);
  if (waitsFor !== null && waitsFor === request.waitsFor) return undefined;

  const made = record(context, call, outcome);
  progress.handled.push({ request, record: made });
  if (outcome.status === "failed") noteFailure(context, request, outcome);
  const text = context.phrases.join(
    reasonFor(context, outcome),
    tell(context, request, phraseFor(request, outcome)),
  );
  // Fixed words say that it waits, and what staff decided, since a model might say otherwise.
  const modelMayTell = request.waitsFor === null && waitsFor === null;
  addNews(progress, { about: request.id, modelMayTell, reply: newsOf(request, text) });
  return made;
}

function reasonFor({ phrases }: ActionContext, outcome: Outcome): string {
  if (outcome.status === "refused") return outcome.refusal.message;
  const saidNo = outcome.status === "failed" && outcome.byService;
  return saidNo ? phrases.say("serviceRefused", { reason: outcome.result.text }) : "";
}

function phraseFor({ waitsFor }: Request, outcome: Outcome): PhraseName {
  if (outcome.status === "done") return waitsFor ? "callDone" : "callMade";
  if (outcome.status === "waiting") {
    return outcome.on === "approval" ? "callAwaitsPerson" : "callOutcomeUnknown";
  }
  return outcome.status === "declined" && outcome.by === "customer"
    ? "callWithdrawn"
    : "callNotDone";
}

export function nameOf({ wording, tool, args }: Request): string {
  return wording ?? `${tool.replace(/[_-]+/g, " ")} (${showData(args)})`;
}

function tell({ phrases }: ActionContext, request: Request, phrase: PhraseName): string {
  return phrases.say(phrase, { what: `“${nameOf(request)}”` });
}

function newsOf(request: Request, text: string) {
  return { ...answer(text), echoes: [nameOf(request)] };
}

function noteFailure(
  { progress }: ActionContext,
  request: Request,
  { byService, result }: Extract<Outcome, { status: "failed" }>,
): void {
  const cause = byService ? "The service refused it" : "The service could not be reached or failed";
  const text = `Not done: ${nameOf(request)} ${cause}: ${result.text}`;
  progress.notes.push({ text, needsPerson: !byService });
}
