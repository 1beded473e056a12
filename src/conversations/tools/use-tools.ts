import { type ChatModel, type ChatRequest, createBudget } from "../../models/index.js";
import type { Place } from "../../runs/index.js";
import type { LoopOutcome } from "../../tools/index.js";
import type { Said, TurnContext } from "../turn/context.js";

export const FINISH_CALL_JOB = "conversations.finish-call";

export type FinishCallPayload = { customer: string; conversation: string; run: string };

/** Where nothing may be stored, no call could be recorded or approved. */
export function hasTools({ agent, customer, models }: TurnContext): boolean {
  return agent.tools.use.length > 0 && customer !== null && models.chat() !== undefined;
}

/** Lets the model call the agent's tools before it writes, within a budget of the turn's own. */
export async function useTools(
  turn: TurnContext,
  model: ChatModel,
  {
    system = "",
    messages,
    maxOutputTokens,
  }: Pick<ChatRequest, "system" | "messages" | "maxOutputTokens">,
): Promise<LoopOutcome> {
  const { toolbox, runtime, customer, conversation, signal } = turn;
  const { use, steps, tokens, seconds } = turn.agent.tools;
  const tools = await toolbox.resolve(use);
  const place = await placeOf(turn);
  const payload: FinishCallPayload = { customer: customer?.id ?? "", conversation, run: place.run };
  const budget = createBudget({ steps, tokens, ms: seconds * 1000 }, { runtime });
  const ended = await turn.trace.stage(
    "tools",
    (meter) =>
      toolbox.loop({
        place,
        model,
        tools,
        messages,
        signal,
        maxOutputTokens,
        purpose: "reply.tools",
        instructions: system,
        maxTurns: steps,
        resume: { job: FINISH_CALL_JOB, payload },
        budget: {
          ...budget,
          spend(usage) {
            budget.spend(usage);
            meter.spend(usage);
          },
        },
      }),
    (outcome) => ({
      decision: outcome.status === "stopped" ? `stopped: ${outcome.message}` : outcome.status,
      evidence: outcome.observations.map(
        ({ tool, args, result }) =>
          `${tool} ${JSON.stringify(args)}: ${result.ok ? "ok" : result.text}`,
      ),
    }),
  );
  if (ended.status !== "waiting") await discardIfHarmless(turn, place.run);
  return ended;
}

/** The stored moves may repeat what memory recalled, so they are kept only to guard an effect. */
async function discardIfHarmless({ runs, store }: TurnContext, run: string): Promise<void> {
  const effects = await runs.ledger.list({ run });
  if (effects.length === 0) await store.write((tx) => runs.discard(tx, run));
}

function runOf(first: Said | undefined): string {
  return `tools_${first?.id}`;
}

/** The turn that made a call, as it stood then. Nothing if its messages have been forgotten. */
export function turnOf(
  history: Said[],
  { run, name }: Place,
): Pick<TurnContext, "history" | "messages"> | undefined {
  const first = history.findIndex((said) => runOf(said) === run);
  if (first < 0) return undefined;
  const since = history.slice(first).filter(({ role }) => role === "customer");
  return { history: history.slice(0, first), messages: since.slice(0, Number(attemptOf(name))) };
}

/** An attempt is named by the number of messages that it answers. */
function attemptOf(call: string): string {
  return call.replace(/\/.*/, "");
}

/**
 * A new fragment makes the model think afresh, and withdraws what it had asked staff to approve.
 * But once a call has had its effect, the attempt that made it is replayed, so it is not made again.
 */
async function placeOf({ runs, store, customer, messages, history }: TurnContext): Promise<Place> {
  const run = runOf(messages[0]);
  const [effect] = await runs.ledger.list({ run });
  if (!effect && messages.length > 1) await store.write((tx) => runs.approvals.withdraw(tx, run));
  return {
    run,
    name: effect ? attemptOf(effect.name) : String(messages.length),
    customer: customer ?? undefined,
    messageIds: [...history, ...messages].map(({ id }) => id),
  };
}
