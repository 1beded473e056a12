import { PRIORITY, type Reply, type TurnContext } from "../turn/context.js";
import { afterStep, type Need, needOf } from "./machine.js";
import type { ActionStep, Flow } from "./settings.js";
import { describeRun, identityOf, runsOf, type Voice, voiceOf } from "./situation.js";
import type { FlowRun } from "./types.js";

const TO_THE_DESK = { reason: "complex_issue", priority: PRIORITY.normal } as const;

/** Takes a run as far as it can go without the customer, and gathers what there is to say. */
export class Advance {
  readonly #turn: TurnContext;
  readonly #flow: Flow;
  readonly #voice: Voice;
  readonly #said: string[];
  readonly #notes: string[] = [];
  #run: FlowRun;

  constructor(turn: TurnContext, flow: Flow, run: FlowRun, opening: string[] = []) {
    this.#turn = turn;
    this.#flow = flow;
    this.#voice = voiceOf(turn, flow);
    this.#said = [...opening];
    this.#run = run;
  }

  async go(): Promise<Reply> {
    while (true) {
      const reply = await this.#meet(needOf(this.#flow, this.#run, identityOf(this.#turn)));
      if (reply) return reply;
    }
  }

  /** Leaves the request to a person, with all that was collected. */
  giveUp(): Reply {
    this.#notes.push(`Not finished: ${describeRun(this.#turn, this.#run)}`);
    const reply = this.#reply(this.#voice.say("flowStuck"), "ended");
    return { ...reply, outcome: "handoff", handoff: TO_THE_DESK };
  }

  async #meet(need: Need): Promise<Reply | undefined> {
    const { word, say } = this.#voice;
    const run = this.#run;
    switch (need.kind) {
      case "slots":
        return this.#reply(word(this.#flow.slots[need.slots[0] ?? ""]?.ask ?? "", run), "asks");
      case "confirm":
        return this.#reply(word(need.text, run), "asks");
      case "say":
        this.#said.push(word(need.text, run));
        this.#run = { ...run, said: [...run.said, need.index] };
        return undefined;
      case "lookup":
        this.#run = afterStep(
          run,
          need.step,
          await this.#turn.actions.lookUp(this.#turn, run, need.step),
        );
        return undefined;
      case "action":
        return this.#act(need.step);
      case "end":
        return this.#reply(need.text ? word(need.text, run) : say("flowDone"), "ended");
      case "stuck":
        return this.giveUp();
    }
  }

  async #act(step: ActionStep): Promise<Reply | undefined> {
    const { word, say } = this.#voice;
    const request = "desk" in step ? word(step.desk, this.#run) : "";
    const acted = await this.#turn.actions.act(this.#turn, this.#run, step, request);
    if (acted.status === "refused") return this.#reply(say("flowRefused"), "ended");
    if (acted.status !== "over") {
      this.#run = { ...this.#run, waiting: true };
      const phrase = acted.status === "approval" ? "flowAwaitsApproval" : "flowOutcomeUnknown";
      return this.#reply(say(phrase), "waits");
    }
    if (this.#run.waiting && acted.result.ok) this.#said.push(say("flowApproved"));
    if (request && acted.result.ok) this.#notes.push(request);
    this.#run = afterStep(this.#run, step, acted.result);
    return undefined;
  }

  #reply(last: string, state: "asks" | "waits" | "ended"): Reply {
    const run = this.#run;
    const others = runsOf(this.#turn).filter(({ id }) => id !== run.id);
    const note = this.#notes.join("\n");
    this.#turn.trace.note("flow", {
      decision: `${run.flow} ${state}`,
      evidence: Object.entries(run.slots).map(([name, { value }]) => `${name}: ${value}`),
    });
    return {
      outcome: state === "asks" ? "asked" : "answered",
      text: this.#turn.phrases.join(...this.#said, last),
      flows: state === "ended" ? others : [...others, run],
      echoes: Object.entries(run.slots)
        .filter(([name]) => this.#flow.slots[name]?.type === "text")
        .map(([, { value }]) => String(value)),
      ...(state === "asks" && { awaiting: { kind: "flow", flow: run.flow, about: "next" } }),
      ...(note && { note }),
    };
  }
}
