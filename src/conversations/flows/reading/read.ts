import type { TurnContext } from "../../context.js";
import { needOf, openRun } from "../machine.js";
import { momentOf, runsOf } from "../situation.js";
import { type Choice, chooseFlow } from "../starting/choose.js";
import type { Match } from "../starting/match.js";
import { onlyReads } from "../starting/profile.js";
import type { Command, FlowRun } from "../types.js";
import { readAfterthought } from "./afterthought.js";
import { readAnswer } from "./answer.js";
import { type Asking, wantsText } from "./asking.js";
import { dropping, givesUp, refusal } from "./leaving.js";
import { type Message, readMessage, type TurnReading } from "./message.js";
import { plainlyAsks } from "./text-answer.js";

/** What a message means for the agent's flows, where no chat model leads. */
export interface FlowReading {
  commands: Command[];
  /** It also holds a question, which is answered before the flow goes on. */
  asks: boolean;
  /** It replies to the flow's question, in a way that was not understood. */
  unclear: boolean;
  /** "Can I change my booking?" gets the documents' answer, and this flow is offered. */
  offer: string | null;
  /** It only describes a fault. If the documents answer that, this flow is offered and not started. */
  offerIfAnswered?: string;
  /** It asks about a request of this flow's that waits for staff. */
  stillWaits?: string;
}

const NO_FLOW: FlowReading = { commands: [], asks: false, unclear: false, offer: null };

const obeying = (commands: Command[], asks = false): FlowReading => ({
  ...NO_FLOW,
  commands,
  asks,
});

export async function readFlow(turn: TurnContext, reading: TurnReading): Promise<FlowReading> {
  if (!turn.customer || Object.keys(turn.agent.flows).length === 0) return NO_FLOW;
  const message = await readMessage(turn, reading);
  const choice = await chooseFlow(turn, message);
  const settled = replyToOffer(message, choice) ?? replyToDropping(turn, message);
  if (settled) return settled;
  const open = openRun(runsOf(turn));
  return (open && withinRun(turn, message, choice, open)) ?? outsideRun(turn, message, choice);
}

/** A yes that says more, or a value for the flow, takes the offer. A question back does not. */
function replyToOffer(message: Message, choice: Choice): FlowReading | undefined {
  const { question, acts, agrees, told, asks } = message;
  const offered =
    question?.about === "start" && choice.matches.find(({ name }) => name === question.flow);
  if (!offered || acts.sure.has("no") || acts.sure.has("gives_up")) return undefined;
  const mayAsk = asks || acts.unsure.has("asks");
  if (mayAsk && acts.sure.has("yes_but")) return undefined;
  const isOther = choice.verdict === "start" && choice.match !== offered;
  const takesIt =
    agrees || (offered.values.length > 0 && told.trim() !== "" && (!isOther || offered.hasCode));
  return takesIt
    ? obeying([{ kind: "start", flow: offered.name }, ...offered.values], asks)
    : undefined;
}

function replyToDropping(turn: TurnContext, message: Message): FlowReading | undefined {
  const { question, declines, acts } = message;
  if (question?.about !== "cancel") return undefined;
  const { flow } = question;
  const run = runsOf(turn).findLast((each) => each.flow === flow);
  if (run && !run.waiting && declines) return obeying([{ kind: "start", flow }]);
  const drops = run && !declines && (acts.sure.has("gives_up") || acts.sure.has("yes"));
  return drops ? obeying([{ kind: "cancel", flow, sure: true }]) : undefined;
}

function withinRun(
  turn: TurnContext,
  message: Message,
  choice: Choice,
  run: FlowRun,
): FlowReading | undefined {
  const own = choice.matches.find(({ name }) => name === run.flow);
  if (!own) return undefined;
  const answering = message.question?.flow === run.flow;
  if (answering && message.acts.plainYes) return obeying([{ kind: "resume" }]);
  const asking = askingOf(turn, message, own, run);
  const commands = message.elsewhere ? [] : readAnswer(message, asking);
  const other = choice.verdict === "start" && choice.match !== own ? choice.match : undefined;
  const isText = wantsText(asking);
  const drop = commands.length <= Number(isText) && dropping(message, own, other, asking);
  if (drop) return obeying([drop]);
  if (isText && commands.length > 0) return obeying(commands, plainlyAsks(message));
  if (other && outweighsValues(message, other)) return undefined;
  if (commands.length > 0) return obeying(commands, message.asks);
  return other ? undefined : withoutAnswer(message, choice, own, asking);
}

/** "Where is K-1002?" is for another flow, though this one wants a code. "Change the date to Friday" is not. */
function outweighsValues({ wantsChange, corrects, isQuestion }: Message, other: Match): boolean {
  if (wantsChange || corrects === "surely") return false;
  return other.named || (isQuestion && other.jobs.includes("status") && other.agreement > 0.5);
}

function withoutAnswer(
  message: Message,
  choice: Choice,
  own: Match,
  asking: Asking,
): FlowReading | undefined {
  if (message.elsewhere) return NO_FLOW;
  const { acts, asks, isQuestion, agrees, isSmallTalk } = message;
  const answering = message.question?.flow === own.name;
  const refused = answering && refusal(message, asking);
  if (refused) return obeying([refused]);
  const isAboutIt = choice.match === own;
  const returns = acts.sure.has("resumes") || (isAboutIt && choice.verdict === "start");
  if (returns || (answering && agrees && !isQuestion)) {
    return obeying([{ kind: "resume", unsure: answering && !asks }], asks);
  }
  if (answering && !isQuestion && !asks && !isSmallTalk) return { ...NO_FLOW, unclear: true };
  // A question on the side is followed by this flow's own question, and by no offer of another.
  return isAboutIt || asks ? NO_FLOW : undefined;
}

function askingOf(turn: TurnContext, message: Message, own: Match, run: FlowRun): Asking {
  const need = needOf(own.flow, run, turn.identity);
  const answering = message.question?.flow === run.flow;
  const attentive = answering || own.named || message.acts.sure.has("resumes");
  const mayCorrect = message.wantsChange || message.question?.about === "change";
  const corrects = message.corrects === "no" && mayCorrect ? "maybe" : message.corrects;
  return {
    flow: own.flow,
    slots: run.slots,
    asked: answering && need.kind === "slots" ? need.slots : [],
    attentive,
    corrects: attentive ? corrects : "no",
    moves: own.jobs.includes("change") || corrects === "surely",
    moment: momentOf(turn),
  };
}

function outsideRun(turn: TurnContext, message: Message, choice: Choice): FlowReading {
  const { match, verdict, matches } = choice;
  const waiting = runsOf(turn).findLast((run) => run.waiting);
  const waited = matches.find(({ name }) => name === waiting?.flow);
  if (
    waited &&
    givesUp(message, waited) &&
    (waited.named || waited.renounced || verdict !== "start")
  ) {
    return obeying([{ kind: "cancel", flow: waited.name, sure: false }]);
  }
  const afterthought = openRun(runsOf(turn)) ? [] : readAfterthought(turn, message, choice);
  if (afterthought.length > 0) return obeying(afterthought, message.asks);
  const asksForNews =
    message.purpose.jobs.status > 0.5 || (message.isQuestion && verdict === "none");
  if (waited?.named && asksForNews) return { ...NO_FLOW, stillWaits: waited.name };
  if (!match || verdict === "none" || message.elsewhere) return NO_FLOW;
  if (verdict === "offer") return { ...NO_FLOW, offer: match.name };
  const asksToo = message.asks && message.told.trim() !== "";
  const start = obeying([{ kind: "start", flow: match.name }, ...match.values], asksToo);
  return onlyDescribesFault(message, match) ? { ...start, offerIfAnswered: match.name } : start;
}

/** A booking may be spared by advice. "I don't like it, I want to send it back" asks for what it says. */
function onlyDescribesFault({ acts }: Message, match: Match): boolean {
  const { flow, jobs, named, hinted, values } = match;
  const books = jobs.some((job) => job.startsWith("book") || job === "repair");
  const asksForIt = named || hinted || values.length > 0;
  return books && acts.sure.has("reports_problem") && !asksForIt && !onlyReads(flow);
}
