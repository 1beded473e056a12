import { everyWording, phraseMatcher, terms } from "../../../text/index.js";
import type { Acts } from "../../acts/index.js";
import type { TurnContext } from "../../context.js";
import { needOf, openRun } from "../machine.js";
import type { Flow } from "../settings.js";
import { momentOf, runsOf } from "../situation.js";
import { isAction } from "../steps.js";
import type { Command, FlowQuestion, FlowRun } from "../types.js";
import { readAnswer } from "./answer.js";
import { type Asking, readSlots } from "./slots.js";
import {
  dropsBeside,
  isBareDrop,
  isNegated,
  type Manner,
  mannerOf,
  withoutQuestions,
} from "./wording.js";

/** What a message means for the agent's flows, where no chat model leads. */
export interface FlowReading {
  commands: Command[];
  /** It also holds a question, which is answered before the flow goes on. */
  asks: boolean;
  /** It replies to the flow's question, in a way that was not understood. */
  unclear: boolean;
  /** "Can I change my booking?" gets the documents' answer, and this flow is offered. */
  offer: string | null;
  /** It asks about a request of this flow's that waits for staff. */
  stillWaits?: string;
}

const NO_FLOW: FlowReading = { commands: [], asks: false, unclear: false, offer: null };

/** What the turn's reading says of the message. */
export interface Hearing {
  intent: string | null;
  acts: Acts;
  isSmallTalk: boolean;
  picks: number | "all" | null;
  /** It asks for something else, such as to be forgotten. */
  elsewhere: boolean;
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

export function readFlow(turn: TurnContext, hearing: Hearing): FlowReading {
  const { text, progress, customer, agent } = turn;
  if (!customer || Object.keys(agent.flows).length === 0) return NO_FLOW;
  const question = progress.awaiting?.kind === "flow" ? progress.awaiting : null;
  const manner = mannerOf(text, hearing.acts);
  const message = { ...hearing, ...withoutQuestions(text), text, manner, question };
  const settled = replyToDropping(turn, message);
  if (settled) return { ...NO_FLOW, commands: [settled] };
  const open = openRun(runsOf(turn));
  return (open && withinRun(turn, message, open)) ?? outsideRun(turn, message);
}

function replyToDropping(turn: TurnContext, { question, manner }: Message): Command | undefined {
  if (question?.about !== "cancel") return undefined;
  const { flow } = question;
  const run = runsOf(turn).findLast((each) => each.flow === flow);
  if (run && !run.waiting && manner.no) return { kind: "start", flow };
  return run && manner.givesUp && !manner.no ? { kind: "cancel", flow, sure: true } : undefined;
}

function withinRun(turn: TurnContext, message: Message, run: FlowRun): FlowReading | undefined {
  const flow = turn.agent.flows[run.flow];
  if (!flow) return undefined;
  const { manner, elsewhere } = message;
  const need = needOf(flow, run, turn.identity);
  const answering = message.question?.flow === run.flow;
  // A bare "cancel" drops the flow that asked, even where it is also another flow's word.
  const onlyDrops = answering && manner.givesUp && isBareDrop(message.told);
  const wordOf = flowNamedIn(turn, message.told);
  const named = onlyDrops && wordOf !== run.flow ? undefined : wordOf;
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

  const read = wantsText ? asFreeText(message) : message;
  const commands = readAnswer(read, run.flow, asking);
  if (commands.length > 0) return { ...NO_FLOW, commands, asks: read.asks };
  return elsewhere ? NO_FLOW : withoutAnswer(turn, message, run, named);
}

function withoutAnswer(
  turn: TurnContext,
  message: Message,
  run: FlowRun,
  named: string | undefined,
): FlowReading | undefined {
  const { manner, asks } = message;
  const answering = message.question?.flow === run.flow;
  if (named === run.flow || manner.resumes || (answering && manner.agrees && !asks)) {
    return { ...NO_FLOW, commands: [{ kind: "resume" }], asks };
  }
  const isAside = asks || message.isSmallTalk || flowIntended(turn, message, run.flow);
  return answering && !isAside ? { ...NO_FLOW, unclear: true } : undefined;
}

/** "Was charged twice" opens like a question, but not where a reason was asked for. */
function asFreeText(message: Message): Message {
  return message.manner.plainlyAsks ? message : { ...message, told: message.text, asks: false };
}

function outsideRun(turn: TurnContext, message: Message): FlowReading {
  const { text, manner } = message;
  const waiting = runsOf(turn).findLast((run) => run.waiting);
  const name = flowNamedIn(turn, text) ?? flowIntended(turn, message);
  const flow = name && turn.agent.flows[name];
  const dropsIt = flow
    ? name === waiting?.flow && dropsBeside(text, namesOf(flow)(text))
    : manner.givesUp;
  if (waiting && dropsIt) {
    return { ...NO_FLOW, commands: [{ kind: "cancel", flow: waiting.flow, sure: false }] };
  }
  if (waiting && name === waiting.flow && message.asks && !manner.wondersHow && !manner.requests) {
    return { ...NO_FLOW, stillWaits: name };
  }
  const isChat = message.isSmallTalk && !flowNamedIn(turn, text);
  if (message.elsewhere || isChat) return NO_FLOW;
  return name && flow ? startOf(turn, message, name, flow) : lookupByCode(turn, message);
}

function onlyReads({ steps }: Flow): boolean {
  return !steps.some(isAction) && steps.some((step) => "lookup" in step);
}

/** No document knows about K-1002, so that code alone, or a question about it, looks it up. */
function lookupByCode(turn: TurnContext, { text, asks, intent }: Message): FlowReading {
  if (intent !== null && Object.hasOwn(turn.agent.intents, intent)) return NO_FLOW;
  for (const [name, flow] of Object.entries(turn.agent.flows)) {
    if (!onlyReads(flow)) continue;
    const values = valuesIn(turn, flow, text).filter((one) => one.kind === "set");
    const hasCode = values.some(({ slot, value }) => {
      const { type, pattern } = flow.slots[slot] ?? {};
      return type === "code" && pattern && (asks || terms(text).length <= terms(`${value}`).length);
    });
    if (hasCode) return { ...NO_FLOW, commands: [{ kind: "start", flow: name }, ...values] };
  }
  return NO_FLOW;
}

function valuesIn(turn: TurnContext, flow: Flow, text: string): Command[] {
  const asking = { flow, slots: {}, asked: [], attentive: true, correcting: false };
  return readSlots(text, { ...asking, moment: momentOf(turn) });
}

/** A question starts no flow that acts, unless it is about the customer's own case. */
function startOf(turn: TurnContext, message: Message, name: string, flow: Flow): FlowReading {
  const { text, told, asks, manner } = message;
  const start: Command = { kind: "start", flow: name };
  if (!asks || manner.requests || flowNamedIn(turn, told)) {
    return { ...NO_FLOW, commands: [start, ...valuesIn(turn, flow, told)], asks };
  }
  // "Can I move LH-48213 to Friday?" is about one booking, so it is a request after all.
  const values = valuesIn(turn, flow, text);
  const isOwnCase = values.some((one) => "slot" in one && flow.slots[one.slot]?.type === "code");
  const starts = onlyReads(flow) ? isOwnCase || !manner.wondersHow : isOwnCase && manner.wondersHow;
  if (starts) return { ...NO_FLOW, commands: [start, ...values] };
  return manner.wondersHow ? { ...NO_FLOW, offer: name } : NO_FLOW;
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
