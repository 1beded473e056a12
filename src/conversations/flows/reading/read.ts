import { everyWording, phraseMatcher } from "../../../text/index.js";
import type { TurnContext } from "../../turn/context.js";
import type { Cues } from "../../turn/cues.js";
import { needOf, openRun } from "../machine.js";
import type { Flow } from "../settings.js";
import { identityOf, isReturning, momentOf, runsOf } from "../situation.js";
import type { Command, FlowQuestion, FlowRun } from "../types.js";
import { readAnswer } from "./answer.js";
import { proposeCommands } from "./proposals.js";
import { type Asking, readSlots } from "./slots.js";
import { isNegated, type Manner, mannerOf, withoutQuestions } from "./wording.js";

/** What a message means for the agent's flows. */
export interface FlowReading {
  commands: Command[];
  /** It also holds a question, which is answered before the flow goes on. */
  asks: boolean;
  /** It replies to the flow's question, in a way that was not understood. */
  unclear: boolean;
  /** "Can I change my booking?" gets the documents' answer, and this flow is offered. */
  offer: string | null;
  /** It wants something done that no rule knew, so the chat model may propose a flow. */
  mayStart: boolean;
  /** It takes back a yes that has already been acted on. */
  tooLate: boolean;
}

export const NO_FLOW: FlowReading = {
  commands: [],
  asks: false,
  unclear: false,
  offer: null,
  mayStart: false,
  tooLate: false,
};

export interface Hearing {
  intent: string | null;
  cues: Cues;
  /** It asks for something else, such as a person or to be forgotten. */
  elsewhere: boolean;
  allowModel: boolean;
}

export interface Message extends Hearing {
  text: string;
  /** The text without its questions. */
  told: string;
  asks: boolean;
  manner: Manner;
  /** What the agent has just asked. */
  question: FlowQuestion | null;
}

export async function readFlow(turn: TurnContext, hearing: Hearing): Promise<FlowReading> {
  const { text, state, customer, agent } = turn;
  if (!customer || Object.keys(agent.flows).length === 0) return NO_FLOW;
  const question = state.awaiting?.kind === "flow" ? state.awaiting : null;
  const message = { ...hearing, ...withoutQuestions(text), text, manner: mannerOf(text), question };
  const open = openRun(runsOf(turn));
  if (open && (await turn.actions.hasYes(open))) {
    const tooLate = turn.messages.some((one) => takesBack(mannerOf(one.text)));
    return { ...NO_FLOW, commands: [{ kind: "confirm" }], tooLate };
  }
  const settled = replyToOffer(turn, message);
  if (settled) return { ...NO_FLOW, commands: [settled] };
  const reading = open ? await withinRun(turn, message, open) : undefined;
  return reading ?? outsideRun(turn, message);
}

function takesBack({ no, cancels, corrects }: Manner): boolean {
  return no || cancels || corrects;
}

function replyToOffer(turn: TurnContext, { question, manner }: Message): Command | undefined {
  if (!question || !turn.agent.flows[question.flow]) return undefined;
  const { about, flow } = question;
  if (about === "start" && manner.yes) return { kind: "start", flow };
  if (about !== "cancel") return undefined;
  if (manner.no) return { kind: "start", flow };
  return manner.yes || manner.cancels ? { kind: "cancel", flow, sure: true } : undefined;
}

async function withinRun(
  turn: TurnContext,
  message: Message,
  run: FlowRun,
): Promise<FlowReading | undefined> {
  const flow = turn.agent.flows[run.flow];
  if (!flow) return undefined;
  const { manner, asks, elsewhere } = message;
  const need = needOf(flow, run, identityOf(turn));
  const answering = message.question?.flow === run.flow;
  const named = flowNamedIn(turn, message.told);
  const attentive = answering || named === run.flow || manner.resumes;
  const asking: Asking = {
    flow,
    slots: run.slots,
    asked: answering && need.kind === "slots" ? need.slots : [],
    attentive,
    correcting: attentive && manner.corrects,
    moment: momentOf(turn),
  };
  const wantsText = flow.slots[asking.asked[0] ?? ""]?.type === "text";
  if (named && named !== run.flow && !wantsText) return undefined;

  // A yes after a long absence may be to something half remembered, so it is asked for again.
  const confirming = answering && need.kind === "confirm" && !isReturning(turn);
  const read = wantsText ? asFreeText(message) : message;
  const commands = readAnswer(read, run.flow, asking, confirming);
  if (commands.length > 0) return { ...NO_FLOW, commands, asks: read.asks };
  if (elsewhere) return NO_FLOW;
  if (named === run.flow || manner.resumes)
    return { ...NO_FLOW, commands: [{ kind: "resume" }], asks };
  return answering ? unread(turn, message, run, asking) : undefined;
}

/** "Was charged twice" opens like a question, but not where a reason was asked for. */
function asFreeText(message: Message): Message {
  return message.manner.plainlyAsks ? message : { ...message, told: message.text, asks: false };
}

async function unread(
  turn: TurnContext,
  message: Message,
  run: FlowRun,
  asking: Asking,
): Promise<FlowReading | undefined> {
  const isAside = message.asks || message.cues.smallTalk || flowIntended(turn, message, run.flow);
  if (isAside) return undefined;
  const proposed = message.allowModel ? await proposeCommands(turn, run.flow, asking) : [];
  return { ...NO_FLOW, commands: proposed, unclear: proposed.length === 0 };
}

function outsideRun(turn: TurnContext, message: Message): FlowReading {
  const { text, told, asks, manner, cues } = message;
  const waiting = runsOf(turn).findLast((run) => run.waiting);
  const name = flowNamedIn(turn, text) ?? flowIntended(turn, message);
  if (waiting && (manner.cancels || (manner.drops && name === waiting.flow))) {
    return { ...NO_FLOW, commands: [{ kind: "cancel", flow: waiting.flow, sure: false }] };
  }
  if (message.elsewhere || cues.smallTalk) return NO_FLOW;
  const flow = name && turn.agent.flows[name];
  if (!flow) return { ...NO_FLOW, mayStart: manner.requests && !asks && message.allowModel };

  const asking = { flow, slots: {}, asked: [], attentive: true, correcting: false };
  const valuesIn = (part: string): Command[] =>
    readSlots(part, { ...asking, moment: momentOf(turn) });
  const start: Command = { kind: "start", flow: name };
  if (!asks || manner.requests || flowNamedIn(turn, told)) {
    return { ...NO_FLOW, commands: [start, ...valuesIn(told)], asks };
  }
  if (!manner.wondersHow) return NO_FLOW;
  // "Can I move LH-48213 to Friday?" is about one booking, so it is a request after all.
  const values = valuesIn(text);
  const isOwnCase = values.some((one) => "slot" in one && flow.slots[one.slot]?.type === "code");
  return isOwnCase ? { ...NO_FLOW, commands: [start, ...values] } : { ...NO_FLOW, offer: name };
}

const matchers = new WeakMap<Flow, ReturnType<typeof phraseMatcher>>();

function namesOf(flow: Flow): ReturnType<typeof phraseMatcher> {
  const match = matchers.get(flow) ?? phraseMatcher([...flow.words, ...everyWording(flow.title)]);
  matchers.set(flow, match);
  return match;
}

function flowNamedIn({ agent }: TurnContext, text: string): string | undefined {
  const hits = Object.entries(agent.flows).flatMap(([name, flow]) =>
    namesOf(flow)(text).map((hit) => ({ ...hit, name })),
  );
  return hits.sort((a, b) => a.start - b.start).find((hit) => !isNegated(text, hit))?.name;
}

function flowIntended(
  { agent }: TurnContext,
  { intent, text }: Message,
  except?: string,
): string | undefined {
  const found = Object.entries(agent.flows).find(
    ([name, { intents }]) => name !== except && intent !== null && intents.includes(intent),
  );
  const hits = found ? phraseMatcher(found[1].words)(text) : [];
  return hits.some((hit) => isNegated(text, hit)) ? undefined : found?.[0];
}
