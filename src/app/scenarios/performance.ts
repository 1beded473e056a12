import type { TraceStep, Turn } from "../../conversations/index.js";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../durations.js";
import type { Choice } from "../../messaging/index.js";
import type { Customer } from "../../store/types.js";
import type { Stage } from "../stage/index.js";
import { type Heard, unmet } from "./expectations.js";
import { observe, type Watched } from "./observe.js";
import type { Expectation, Step } from "./settings.js";
import type { Exchange, Unmet } from "./types.js";

const UNIT_MS = { m: MINUTE_MS, h: HOUR_MS, d: DAY_MS, w: 7 * DAY_MS };

/** One run of a scenario on a stage of its own: it takes steps, and keeps what came of them. */
export class Performance implements Watched {
  readonly stage: Stage;
  readonly agent: string | undefined;
  readonly customer: Customer;
  readonly transcript: Exchange[] = [];
  readonly #turns: Turn[] = [];

  constructor(stage: Stage, agent: string | undefined, customer: Customer) {
    this.stage = stage;
    this.agent = agent;
    this.customer = customer;
  }

  get trace(): TraceStep[] {
    return this.#turns.flatMap(({ trace }) => trace);
  }

  /** The buttons under the last reply. */
  get choices(): Choice[] {
    return this.#turns.at(-1)?.choices ?? [];
  }

  /** With `choice`, the step presses that button, and `say` is its label. */
  async take(where: string, step: Step, choice?: string): Promise<void> {
    const reachedBefore = this.stage.calls.length;
    const turns = await this.#act(step, choice);
    this.#turns.push(...turns);
    const heard = heardIn(turns, this.stage.calls.slice(reachedBefore));
    const missed = "expect" in step ? await this.#check(step.expect, heard) : [];
    const reply = heard.replies.join("\n");
    this.transcript.push({ where, ...summaryOf(step), reply, unmet: missed });
  }

  checkWhole(expected: Expectation): Promise<Unmet[]> {
    return this.#check(expected, heardIn(this.#turns, this.stage.calls));
  }

  async waitingForStaff(): Promise<string[]> {
    const pending = await this.stage.app.runs.approvals.list({ status: "pending" });
    return pending.map(({ id }) => id);
  }

  async #check(expected: Expectation, heard: Heard): Promise<Unmet[]> {
    if (Object.keys(expected).length === 0) return [];
    return unmet(expected, await observe(this, heard, expected));
  }

  async #act(step: Step, choice: string | undefined): Promise<Turn[]> {
    const { stage, agent, customer } = this;
    const { conversations, jobs, runtime } = stage.app;
    if ("say" in step) {
      const content = choice ? { choice } : { text: step.say };
      const incoming = { agent, customer: customer.externalId, ...content };
      const turn = await conversations.delivery.send(incoming);
      await jobs.drain();
      return [turn];
    }
    if ("staff" in step) return this.#decide(step.staff === "approve");
    if ("wait" in step) stage.moveClockTo(runtime.now() + lengthOf(step.wait));
    else await conversations.history.clear(customer, agent);
    return [];
  }

  async #decide(approve: boolean): Promise<Turn[]> {
    const { conversations, runs, jobs } = this.stage.app;
    const { history } = conversations;
    const before = await history.open(this.customer, this.agent);
    for (const id of await this.waitingForStaff()) {
      await runs.approvals.decide(id, { approve, by: "scenario" });
    }
    await jobs.drain();
    const events = await history.events(before, before.lastOffset);
    const ids = new Set(events.flatMap(({ turn }) => turn ?? []));
    return Promise.all([...ids].map((id) => history.turn(before, id)));
  }
}

function lengthOf(span: string): number {
  return Number.parseInt(span, 10) * UNIT_MS[span.slice(-1) as keyof typeof UNIT_MS];
}

function summaryOf(step: Step): Pick<Exchange, "kind" | "said"> {
  if ("say" in step) return { kind: "say", said: step.say };
  if ("staff" in step) return { kind: "staff", said: step.staff };
  return "wait" in step ? { kind: "wait", said: step.wait } : { kind: "clear", said: "" };
}

function heardIn(turns: Turn[], reached: Stage["calls"]): Heard {
  return {
    replies: turns.flatMap(({ reply }) => reply || []),
    outcome: turns.at(-1)?.outcome,
    intent: turns.at(-1)?.intent,
    handoff: turns.find(({ handoff }) => handoff)?.handoff?.reason,
    notice: turns.some(({ notice }) => notice),
    cited: [...new Set(turns.flatMap(({ sources }) => sources.map(({ document }) => document)))],
    reached: reached.map(({ tool }) => tool),
  };
}
