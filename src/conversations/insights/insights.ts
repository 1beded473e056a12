import type { ModelService } from "../../models/index.js";
import type { Runtime } from "../../runtime.js";
import type { ConversationInfo } from "../log/history.js";
import { lastDays } from "./calendar.js";
import { draftEntry, type EntryDraft } from "./entries.js";
import { dismissTurns, type FixParts, unansweredQuestions, votedDownReplies } from "./fixes.js";
import { type Overview, overviewOf, type Pulse, pulseOf, type UsageIn } from "./overview.js";

/** What the log says about the desk as a whole, and what in it needs mending. */
export interface Insights {
  overview(days: number): Promise<Overview>;
  pulse(since: number): Promise<Pulse>;
  unanswered(
    page?: Parameters<typeof unansweredQuestions>[1],
  ): ReturnType<typeof unansweredQuestions>;
  votedDown(page?: Parameters<typeof votedDownReplies>[1]): ReturnType<typeof votedDownReplies>;
  dismiss(turnIds: string[]): Promise<void>;
  /** `offset` is that of an operator's reply. */
  draftEntry(conversation: ConversationInfo, offset: number): Promise<EntryDraft>;
}

interface InsightsDeps extends FixParts {
  runtime: Runtime;
  models: Pick<ModelService, "usage">;
  timeZone: () => string;
}

export function createInsights(deps: InsightsDeps): Insights {
  const { store, runtime, models, timeZone } = deps;
  const usageIn: UsageIn = ({ from, until }) => models.usage.totals({ since: from, until });
  return {
    overview: (days) => overviewOf(store.db, usageIn, lastDays(days, runtime.now(), timeZone())),
    pulse: (since) => pulseOf(store.db, { from: since, until: runtime.now() + 1 }),
    unanswered: (page) => unansweredQuestions(deps, page),
    votedDown: (page) => votedDownReplies(deps, page),
    dismiss: (turnIds) => dismissTurns(deps, turnIds),
    draftEntry: (conversation, offset) => draftEntry(deps, conversation, offset),
  };
}
