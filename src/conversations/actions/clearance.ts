import { DAY_MS } from "../../durations.js";
import type { Basis, Place } from "../../runs/index.js";
import type { Db } from "../../store/types.js";
import type { Wording } from "../../text/index.js";
import { hasEffect, isRefusal, jsonIn, type Tool } from "../../tools/index.js";
import type { TurnContext } from "../context.js";
import type { RefusalCause } from "../decided.js";
import { ExpressionError, type Scope } from "../policies/expression.js";
import { fileThatWouldMeet, photoIdsIn, scopeOfFiles } from "../policies/files.js";
import { PLACEHOLDER } from "../policies/placeholders.js";
import {
  compilePolicy,
  defaultPolicy,
  type Policy,
  type Read,
  type Requirement,
} from "../policies/policy.js";
import { namesTotal, totalsNamedIn, totalsOf } from "../policies/totals.js";
import { showData } from "../reply/show-data.js";
import { callTool } from "./call-tool.js";
import { toolsNamed } from "./tools-named.js";
import type { Money } from "./types.js";

const ASK_FOR = { photo: "askPhoto", document: "askDocument" } as const;

export type ActionContext = Pick<
  TurnContext,
  | "agent"
  | "conversation"
  | "customer"
  | "files"
  | "identity"
  | "mask"
  | "phrases"
  | "progress"
  | "requireCurrent"
  | "services"
  | "signal"
  | "suggesting"
  | "trace"
>;

/** A call whose arguments have passed its tool's schema. */
export interface ProposedCall {
  tool: Tool;
  args: unknown;
  policy: Policy;
  place: Place;
  /** What a flow knows it to be worth. */
  money?: Money | undefined;
}

/** A policy stops a call. The message is for the customer, and `detail` for staff. */
export class Refusal extends Error {
  readonly because: RefusalCause;
  readonly detail: string;

  constructor(because: RefusalCause, reason: string, detail: string) {
    super(reason);
    this.because = because;
    this.detail = detail;
  }
}

/** With none of the team's, the tool's own rule decides whether staff approve. */
export function policyFor({ agent }: Pick<ActionContext, "agent">, tool: Tool): Policy {
  const { policies } = agent.tools;
  const settings = Object.hasOwn(policies, tool.name) ? policies[tool.name] : undefined;
  return settings ? compilePolicy(settings) : defaultPolicy(tool.needsApproval);
}

export function sourcesIn({ requirements, approvals }: Policy): string[] {
  return [...requirements, ...approvals].map(({ source }) => source);
}

function broken({ phrases }: ActionContext, detail: string): Refusal {
  return new Refusal("broken", phrases.say("notChecked"), detail);
}

/** Runs a step of a policy. If an expression cannot be evaluated, the call is refused. */
function evaluating<T>(context: ActionContext, step: () => T): T {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    const lacksProof = !context.identity.email && error.message.endsWith("No such key: email");
    if (!lacksProof || !error.message.includes("customer.email"))
      throw broken(context, error.message);
    throw new Refusal("unproved", context.phrases.say("notAllowed"), error.message);
  }
}

/** Makes the policy's reads, and gives all that its expressions see but `total`. */
export async function readScope(context: ActionContext, call: ProposedCall): Promise<Scope> {
  const now = new Date(context.services.runtime.now());
  const files = scopeOfFiles(await context.files.behind(call.place));
  const scope: Scope = { args: call.args, customer: context.identity, now, ...files };
  for (const read of call.policy.reads) {
    const args = evaluating(context, () => read.argsIn(scope));
    scope[read.name] = await valueRead(context, read, args, call.place);
  }
  return scope;
}

async function valueRead(context: ActionContext, read: Read, args: unknown, place: Place) {
  const { services, signal, phrases } = context;
  const { tools, problem } = await toolsNamed(context, read.tool);
  if (problem) throw broken(context, problem);
  const [tool] = tools;
  if (!tool || hasEffect(tool)) throw broken(context, `${read.tool} is no tool that only reads.`);
  const options = { place: { ...place, name: services.runtime.id("read") }, signal };
  const outcome = await callTool(context, tool, args, { ...options, needsApproval: false });
  if (outcome.status === "waiting") throw broken(context, `${tool.name} waits for a person.`);
  const { ok, data, text } = outcome.result;
  if (ok) {
    // An MCP server gives its JSON as text.
    const json = data ?? jsonIn(text);
    return json === undefined ? text : json;
  }
  const detail = `${tool.name} failed: ${text}`;
  if (!isRefusal(outcome.result)) throw broken(context, detail);
  throw new Refusal("missing", phrases.say("notFound"), detail);
}

/** `alongside` are the arguments of calls that are to be confirmed together with this one. */
export async function withTotal(
  { agent, customer, identity, services }: ActionContext,
  db: Db,
  { tool, args, policy, place }: ProposedCall,
  scope: Scope,
  alongside: unknown[] = [],
): Promise<Scope> {
  if (![...sourcesIn(policy), ...policy.placeholders.keys()].some(namesTotal)) return scope;
  const since = services.runtime.now() - (policy.totalDays ?? agent.tools.totalDays) * DAY_MS;
  const which = customer && {
    customer,
    email: identity.email,
    action: tool.name,
    since,
    except: place,
  };
  const earlier = which ? await services.runs.totals.counted(db, which) : [];
  return { ...scope, total: totalsOf([...earlier, ...alongside, args]) };
}

/** Throws a `Refusal`. Otherwise gives the reason why staff must approve, if they must. */
export function judge(context: ActionContext, call: ProposedCall, scope: Scope): Basis | undefined {
  const { policy } = call;
  // Nobody is asked for a photo if the call would be refused with one too.
  const [wantsFile] = policy.requirements.flatMap(
    (requirement) => require(context, policy, requirement, scope) ?? [],
  );
  if (wantsFile) throw wantsFile;
  const rule = policy.approvals.find((each) => evaluating(context, () => each.holds(scope)));
  if (!rule) return undefined;
  return {
    rule: rule.source,
    read: Object.fromEntries(policy.reads.map(({ name }) => [name, scope[name]])),
    total: totalsNamedIn(sourcesIn(policy), totalsOf([scope.total])),
    ...(photoIdsIn(scope).length > 0 && { photos: photoIdsIn(scope) }),
  };
}

/** Throws a `Refusal`, or gives the one that a file from the customer would lift. */
function require(context: ActionContext, policy: Policy, requirement: Requirement, scope: Scope) {
  const { source, otherwise } = requirement;
  const lacksProof = !context.identity.email && source.includes("customer.email");
  try {
    if (evaluating(context, () => requirement.holds(scope))) return undefined;
  } catch (error) {
    if (!(error instanceof Refusal) || error.because !== "unproved") throw error;
  }
  const wanted = fileThatWouldMeet(requirement, scope);
  const reason = otherwise
    ? render(context, policy, otherwise, scope)
    : context.phrases.say(wanted ? ASK_FOR[wanted] : "notAllowed");
  const detail = `\`${source}\` does not hold`;
  if (wanted) return new Refusal("needs_file", reason, detail);
  throw new Refusal(lacksProof ? "unproved" : "rule", reason, detail);
}

/** One pass, so that braces in a value stay braces. */
export function render(context: ActionContext, policy: Policy, wording: Wording, scope: Scope) {
  // The script is converted before the values go in, and placeholders are looked up as written.
  const shown = (written: string, source: string): string => {
    const found = [...policy.placeholders].find(
      ([each]) => context.phrases.script(each) === source,
    );
    return found ? showData(evaluating(context, () => found[1].valueIn(scope))) : written;
  };
  return context.phrases.word(wording).replace(PLACEHOLDER, shown);
}

/** The reads and requirements, before the customer is asked. Throws a `Refusal`. */
export async function precheck(
  context: ActionContext,
  call: ProposedCall,
  alongside: unknown[] = [],
): Promise<Scope> {
  const read = await readScope(context, call);
  const scope = await withTotal(context, context.services.store.db, call, read, alongside);
  judge(context, call, scope);
  return scope;
}
