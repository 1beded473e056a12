import { RECORDED_DAYS, type TraceStep } from "../../conversations/index.js";
import { DAY_MS } from "../../durations.js";
import { priced } from "../../models/index.js";
import type { Runtime } from "../../runtime.js";
import type { Db } from "../../store/index.js";
import type { Settings } from "../settings.js";
import type { ReplayHost } from "./compare.js";

export const MOST_CONVERSATIONS = 200;

/** Assumed for a message where no model has answered any of these conversations. */
const ASSUMED = { calls: 2, inputTokens: 3000, outputTokens: 200 };

export interface Estimate {
  conversations: number;
  messages: number;
  modelCalls: number;
  tokens: number;
  /** Null where no model that would be called has a price. */
  cost: number | null;
}

/** The latest conversations in which one of these agents had a turn. */
export function recentConversations(
  db: Db,
  runtime: Runtime,
  { agents }: Settings,
  limit: number,
): Promise<{ conversation_id: string; customer_id: string }[]> {
  return db
    .selectFrom("turns")
    .select(["conversation_id", "customer_id"])
    .where("at", ">=", runtime.now() - RECORDED_DAYS * DAY_MS)
    .where("agent", "in", ["", ...agents.keys()])
    .where("outcome", "!=", "crisis")
    .groupBy(["conversation_id", "customer_id"])
    .orderBy(({ fn }) => fn.max("at"), "desc")
    .limit(limit)
    .execute();
}

/** Each side that has a chat model is taken to spend what these conversations really did. */
export async function estimate(
  host: ReplayHost,
  { live, draft }: Record<"live" | "draft", Settings>,
  limit: number,
): Promise<Estimate> {
  const { history } = host.conversations;
  const recent = await recentConversations(host.store.db, host.runtime, live, limit);
  const traces: TraceStep[][] = [];
  for (const { conversation_id } of recent) {
    const steps = await history.recording(await history.get(conversation_id));
    traces.push(...steps.filter(({ message }) => message).map(({ trace }) => trace));
  }
  const { calls, ...tokens } = spendingOf(traces);
  const sides = [live, draft].filter(({ models }) => host.models.withChatOf(models).chat());
  const costs = sides.flatMap(({ models: { chat } }) =>
    chat?.price && chat.price.input + chat.price.output > 0 ? priced(tokens, chat.price).cost : [],
  );
  return {
    conversations: recent.length,
    messages: traces.length,
    modelCalls: calls * sides.length,
    tokens: (tokens.inputTokens + tokens.outputTokens) * sides.length,
    cost: costs.length > 0 ? costs.reduce((sum, cost) => sum + cost) : null,
  };
}

function spendingOf(traces: TraceStep[][]): typeof ASSUMED {
  const used = traces.flat().flatMap(({ usage }) => (usage ? { ...usage, calls: 1 } : []));
  const each = used.length > 0 ? used : traces.map(() => ASSUMED);
  const sum = (part: keyof typeof ASSUMED): number => each.reduce((all, one) => all + one[part], 0);
  return {
    calls: sum("calls"),
    inputTokens: sum("inputTokens"),
    outputTokens: sum("outputTokens"),
  };
}
