import { isDeepStrictEqual } from "node:util";
import { BUILT_IN_NAMES, readResultTool, type Tool } from "../../tools/index.js";
import {
  type ProposedCall,
  policyFor,
  precheck,
  type Refusal,
  render,
} from "../actions/clearance.js";
import { keepRefusal, lookUp, needsLedger, type Outcome, refused } from "../actions/perform.js";
import { proposeCall } from "../actions/propose.js";
import { record } from "../actions/records.js";
import { carryOut } from "../actions/requests.js";
import { toolsNamed } from "../actions/tools-named.js";
import type { CallRecord, Request } from "../actions/types.js";
import { messagesBehind } from "../context.js";
import { question } from "../reply/reply.js";
import type { Scene } from "../scene.js";
import {
  begunOnce,
  failed,
  type Move,
  type Offer,
  type Ruling,
  replyWith,
  succeeded,
} from "./move.js";

/** Where nothing may be stored, no call could be recorded or approved, so there are no tools. */
export async function callOffers(scene: Scene): Promise<Offer[]> {
  const { customer, progress, services } = scene;
  if (!customer) return [];
  const anyLong = progress.calls.some(({ handle }) => handle);
  const tools = [
    ...(await toolsIn(scene)),
    ...(anyLong ? [readResultTool(services.runs.steps)] : []),
  ];
  const offered = scene.suggesting ? tools.filter((tool) => onlyReads(scene, tool)) : tools;
  return offered.map((tool) => ({
    name: tool.name,
    description: describeTool(scene, tool),
    parameters: tool.parameters,
    moveFor: (input) => callTool(tool, input),
  }));
}

function describeTool({ agent }: Scene, { name, manual }: Tool): string {
  const asks = agent.tools.policies[name]?.confirm !== undefined;
  const remark = asks ? ["Calling it asks the customer to confirm, so do not ask them first."] : [];
  const example = manual.example ? [`Example: ${JSON.stringify(manual.example)}`] : [];
  return [manual.purpose, ...remark, ...example, ...manual.errors].join("\n");
}

const toolsOfTurn = new WeakMap<Scene, Tool[]>();

/** Resolved once a turn. A server that is down takes only its own tools away. */
async function toolsIn(scene: Scene): Promise<Tool[]> {
  const known = toolsOfTurn.get(scene);
  if (known) return known;
  const resolved = await Promise.all(scene.agent.tools.use.map((name) => toolsNamed(scene, name)));
  const tools = resolved.flatMap((each) => each.tools);
  toolsOfTurn.set(scene, tools);
  return tools;
}

export function callTool(tool: Tool, input: unknown): Move {
  const read = begunOnce(lookUp);
  function check(scene: Scene) {
    // A hidden number goes to the team's own systems, never to the web or to a script.
    const args = BUILT_IN_NAMES.includes(tool.name) ? input : scene.mask().revealIn(input);
    const from = messagesBehind(scene, args);
    const customer = scene.customer ?? undefined;
    const place = { run: scene.conversation, name: tool.name, messageIds: from, customer };
    return { from, proposed: proposeCall(scene, tool, args, place) };
  }
  return {
    name: `call: ${tool.name}`,
    startReading(scene) {
      if (!onlyReads(scene, tool)) return false;
      const { proposed } = check(scene);
      if (!("failure" in proposed)) void read(scene, proposed);
      return true;
    },
    async carryOut(scene, unconfirmed) {
      const { from, proposed } = check(scene);
      if ("failure" in proposed) return failed(proposed.failure.text);
      if (!needsLedger(proposed)) return resultOf(scene, proposed, await read(scene, proposed));
      return propose(scene, proposed, from, unconfirmed);
    },
  };
}

function onlyReads(scene: Scene, tool: Tool): boolean {
  return tool.risk === "read" && !needsLedger({ tool, policy: policyFor(scene, tool) });
}

async function propose(
  scene: Scene,
  proposed: ProposedCall,
  from: string[],
  unconfirmed: Request[],
): Promise<Ruling> {
  const { tool, args, policy } = proposed;
  const id = scene.services.runtime.id("call");
  const request = {
    id,
    name: tool.name,
    tool: tool.name,
    args,
    from,
    wording: null,
    waitsFor: null,
  };
  const repeated = repeatOf(scene, request, unconfirmed);
  if (repeated) return repeated;

  const call = { ...proposed, place: { ...proposed.place, run: id } };
  const alongside = unconfirmed
    .filter((other) => other.tool === tool.name)
    .map((other) => other.args);
  try {
    const scope = await precheck(scene, call, alongside);
    if (policy.confirm) {
      const wording = render(scene, policy, policy.confirm, scope);
      return { kind: "confirm", request: { ...request, wording } };
    }
  } catch (error) {
    return refuse(scene, call, keepRefusal(error));
  }
  return makeAll(scene, [request]);
}

/** A model may ask again for what was just done, or still waits. That is never a second call. */
function repeatOf(scene: Scene, request: Request, unconfirmed: Request[]): Ruling | undefined {
  const { progress, text } = scene;
  const isSame = ({ tool, args }: Request): boolean =>
    tool === request.tool && isDeepStrictEqual(args, request.args);
  const recorded = scene.mask().hideRepeatsIn(request.args ?? {});
  const isDone = ({ tool, args, status }: CallRecord): boolean =>
    status === "done" && tool === request.tool && isDeepStrictEqual(args, recorded);
  // Only a new message can ask for the same thing again.
  const made =
    progress.handled.find((each) => isSame(each.request))?.record ??
    (text ? progress.callsNow : progress.calls).findLast(isDone);
  if (made) return succeeded(`This call was just made, and is not repeated. ${made.result}`);
  if (progress.requests.some(isSame))
    return succeeded("Not done yet: this call already waits for staff.");
  return unconfirmed.some(isSame) ? succeeded("This call was proposed twice.") : undefined;
}

/** From here on no newer message can stop these calls, and their outcome is certain to be told. */
export async function makeAll(scene: Scene, requests: Request[]): Promise<Ruling> {
  await scene.undertake(requests.map((request) => ({ request })));
  scene.progress.acted = true;
  const records: CallRecord[] = [];
  for (const request of requests) {
    const made = await carryOut(scene, request);
    if (made) records.push(made);
  }
  const text = records.map(({ result }) => result).join("\n") || "Its outcome is unknown.";
  return records.some(({ status }) => status === "failed") ? failed(text) : succeeded(text);
}

function refuse(scene: Scene, call: ProposedCall, refusal: Refusal): Ruling {
  const outcome = refused(scene, call, refusal);
  if (refusal.because !== "needs_file") return resultOf(scene, call, outcome);
  const ask = refusal.message;
  const waiting = { tool: call.tool.name, args: call.args };
  return replyWith(question(ask, { kind: "file", ask, call: waiting }));
}

function resultOf(scene: Scene, call: ProposedCall, outcome: Outcome): Ruling {
  scene.progress.refusal = outcome.status === "refused" ? outcome.refusal.message : undefined;
  const { result } = record(scene, call, outcome);
  return outcome.status === "done" ? succeeded(result) : failed(result);
}
