import type { GivenFile } from "../../attachments/index.js";
import type {
  ConversationInfo,
  DialogState,
  RecordedMessage,
  RecordedStep,
  Turn,
} from "../../conversations/index.js";
import type { Stage } from "../stage/index.js";
import { isCall } from "./recorded-tools.js";
import type { Action, Answer } from "./types.js";

const ONE_TIME_CODE = /(?<!\d)\d{6}(?!\d)/;
const STAFF = "Replay";

/** One of the two settings, taken through a recording step by step. */
export class Side {
  readonly stage: Stage;
  #conversation: ConversationInfo;
  #lastTurn: Turn | undefined;

  constructor(stage: Stage, conversation: ConversationInfo) {
    this.stage = stage;
    this.#conversation = conversation;
  }

  /** Does what staff did at this step. It has no effect on a call that does not wait here. */
  async playStaff({ calls, releases }: RecordedStep): Promise<void> {
    const { conversations, runs, jobs } = this.stage.app;
    if (releases) await conversations.desk.handBack(this.#conversation.id, STAFF);
    for (const { id, action, args } of await runs.approvals.list({ status: "pending" })) {
      const made = calls.find((call) => isCall(call, action, args) && call.error !== "withdrawn");
      if (!made) continue;
      await runs.approvals.decide(id, { approve: made.error !== "refused", by: STAFF });
      await jobs.drain();
    }
  }

  async answer(
    message: RecordedMessage,
    files: GivenFile[],
    provedEmail?: string,
  ): Promise<Answer> {
    const { history, delivery, emailCodes } = this.stage.app.conversations;
    const { agent, customer } = this.#conversation;
    const before = await history.state(this.#conversation);
    const awaitsCode = before.awaiting?.kind === "code";
    if (provedEmail && !awaitsCode) await emailCodes.vouchFor(customer, provedEmail);

    const pressed = before.offered?.options.findIndex(({ means }) => means === message.pressed);
    const choice = before.awaiting ? this.#lastTurn?.choices?.[pressed ?? -1] : undefined;
    const said = choice?.id.startsWith(`${before.offered?.question}.`)
      ? { choice: choice.id }
      : { text: awaitsCode ? this.#withOwnCode(message.text) : message.text, files };
    const turn = await delivery.send({
      ...said,
      agent,
      customer: customer.externalId,
      scope: message.scope,
    });

    this.#lastTurn = turn;
    this.#conversation = await history.get(turn.conversation);
    const { reply, notice, outcome, source, sources } = turn;
    return {
      reply,
      notice,
      outcome,
      source,
      sources,
      handoff: turn.handoff?.reason ?? null,
      actions: this.#actionsIn(turn),
      question: questionIn(await history.state(this.#conversation)),
    };
  }

  /** The code that was really mailed is not the one that this stage made up. */
  #withOwnCode(text: string): string {
    const code = ONE_TIME_CODE.exec(this.stage.mail.at(-1)?.text ?? "")?.[0];
    return code ? text.replace(ONE_TIME_CODE, code) : text;
  }

  /** What a model looks up on its way is no action, unless a policy stops it. */
  #actionsIn({ trace }: Turn): Action[] {
    const reads = this.stage.calls.filter(({ writes }) => !writes).map(({ tool }) => tool);
    const actions = trace.flatMap(({ decided, evidence: [args = "{}"] }): Action | [] => {
      if (decided?.code === "policy") return { tool: decided.tool, status: "refused" };
      if (decided?.code !== "tool" || decided.status === "refused") return [];
      const { tool, status } = decided;
      const isLookup = tool === "read_result" || (reads.includes(tool) && status !== "waiting");
      return isLookup ? [] : { tool, status, args: JSON.parse(args) };
    });
    return [...new Map(actions.map((action) => [JSON.stringify(action), action])).values()];
  }
}

/** The same text for two questions that one answer would fit, however they are worded. */
function questionIn({ awaiting, flows = [] }: Partial<DialogState>): string | null {
  if (!awaiting) return null;
  if (awaiting.kind === "calls") return `calls ${awaiting.requests.map(({ tool }) => tool).sort()}`;
  if (awaiting.kind !== "flow") return awaiting.kind;
  const { slots = {}, confirmed = 0 } = flows.findLast(({ flow }) => flow === awaiting.flow) ?? {};
  return `flow ${awaiting.flow} ${awaiting.about} ${Object.keys(slots).sort()} ${confirmed}`;
}
