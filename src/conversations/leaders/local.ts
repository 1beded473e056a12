import type { SearchResult } from "../../knowledge/types.js";
import type { ChatModel } from "../../models/types.js";
import { isCompanion } from "../context.js";
import { askAbout, type FlowReading, readFlow, stepFlow, voiceOf } from "../flows/index.js";
import { abstain } from "../moves/abstain.js";
import { askAgain } from "../moves/accept.js";
import { acknowledge } from "../moves/acknowledge.js";
import { confirmUpdate } from "../moves/confirm-fact.js";
import { proposeForgetting } from "../moves/forget.js";
import { handOver } from "../moves/hand-over.js";
import { leaveEmail } from "../moves/leave-email.js";
import { listMemories } from "../moves/list-memories.js";
import type { Move } from "../moves/move.js";
import { quotation, quote } from "../moves/quote.js";
import { sayFixed, sayPhrase } from "../moves/say.js";
import { moveFlow } from "../moves/step-flow.js";
import { onlyNamesOccasion, tellsFacts } from "../reading/learned.js";
import { doesAny, mayWant } from "../reading/message-kind.js";
import type { PhraseName } from "../reply/phrases.js";
import { answer, question, type Spoken } from "../reply/reply.js";
import type { Scene } from "../scene.js";
import type { Leader } from "./leader.js";
import { wordReply } from "./model.js";
import { settledByDocuments } from "./settled.js";
import type { Task } from "./view.js";

/** With a `task`, a chat model may word the reply first, and `move` is what stands if it fails. */
interface Decision {
  move: Move;
  task?: Task;
}

/** Leads from the reading alone. `writer` words its answers, and decides nothing. */
export async function* localLeader(scene: Scene, writer: ChatModel | undefined): Leader {
  const { progress, reading, text } = scene;
  // What was done for these messages is told as news. Reading them again could only do it twice.
  if (!text || progress.acted) return;
  if (progress.refusal)
    yield { moves: [sayFixed("say why not", () => answer(progress.refusal ?? ""))] };

  const { intent, acts, picks, smallTalk } = reading;
  const elsewhere =
    aboutMemory(scene) !== undefined || doesAny(acts, ["asks_if_ai", "asks_own_past"]);
  const heard = await readFlow(scene, {
    intent,
    acts,
    picks,
    isSmallTalk: smallTalk !== null,
    elsewhere,
  });
  const flow = await withDocumentsFirst(scene, heard);
  const atOnce = decideAtOnce(scene, flow);
  const { move, task } = atOnce ?? (await decideOnEvidence(scene, flow));
  progress.afterAnswer = flowAfterAnswer(scene, flow);
  if (task && writer) yield* wordReply(scene, writer, task);
  yield { moves: [move] };
}

/** Advice from the documents may spare the customer a visit. */
async function withDocumentsFirst(scene: Scene, flow: FlowReading): Promise<FlowReading> {
  const offer = flow.offerIfAnswered;
  if (!offer || !(await scene.recall()).found.answerable) return flow;
  return { ...flow, commands: [], offer };
}

/** What is settled by the message alone, before any search is paid for. */
function decideAtOnce(scene: Scene, flow: FlowReading): Decision | undefined {
  const { reading, waitingFor } = scene;
  const { acts, email, isQuestion, smallTalk, topic } = reading;
  if (topic) return undefined;
  if (acts.sure.has("wants_person")) return { move: handOver("user_request", "asked for") };
  if (acts.sure.has("legal")) return { move: handOver("sensitive_topic", "a legal matter") };
  const answered = answerToQuestion(scene);
  if (answered) return { move: answered };
  if (flow.commands.length > 0 && !flow.asks) return { move: moveFlow(flow.commands) };
  if (email && waitingFor && !isQuestion) return { move: leaveEmail(email) };
  const memory = aboutMemory(scene);
  if (memory) return { move: memory };
  const updated = !isCompanion(scene) && confirmUpdate(scene);
  if (updated) return { task: "converse", move: updated };
  if (acts.sure.has("rejects_answer") && !isQuestion) return { move: abstain("missed") };
  if (smallTalk) return converse(smallTalk);
  return acts.sure.has("asks_if_ai") ? { move: sayPhrase("identity") } : undefined;
}

/** A plain yes never comes here. Any other is asked for again, since no model can judge it. */
function answerToQuestion({ progress, reading }: Scene): Move | undefined {
  const { acts, isQuestion } = reading;
  const asked = progress.awaiting?.kind;
  const declines =
    doesAny(acts, ["no", "wait", "gives_up"]) && !doesAny(acts, ["requests"]) && !isQuestion;
  if (asked === "calls" || asked === "forget") {
    if (declines) return sayPhrase("nothingChanged");
    return reading.mayBeYes && !isQuestion ? askAgain : undefined;
  }
  if (asked !== "person") return undefined;
  if (acts.sure.has("yes")) return handOver("user_request", "accepted the offer");
  return acts.sure.has("no") && reading.smallTalk ? acknowledge : undefined;
}

function aboutMemory({ customer, reading, text }: Scene): Move | undefined {
  const { sure } = reading.acts;
  if (!customer) return undefined;
  if (sure.has("forget_all")) return proposeForgetting("everything");
  if (sure.has("forget_last")) return proposeForgetting("last_message");
  if (sure.has("forget_topic")) return proposeForgetting({ about: text });
  return sure.has("asks_remembered") ? listMemories : undefined;
}

async function decideOnEvidence(scene: Scene, flow: FlowReading): Promise<Decision> {
  const { agent, reading } = scene;
  const recalled = await scene.recall();
  const { answers, found } = recalled;
  const ownPast = await aboutOwnPast(scene, found.answerable);
  if (ownPast) return ownPast;
  if (flow.unclear && !(found.answerable && reading.isQuestion)) return { move: moveFlow([]) };
  const offer = flowOffer(scene, flow);
  if (offer && !found.answerable) return { move: sayFixed("offer a flow", () => offer) };
  if (complains(scene, found) && flow.commands.length === 0 && !offer) {
    return { move: handOver("complex_issue", "a complaint") };
  }
  const mayAsk = reading.acts.unsure.has("asks") && found.answerable;
  if (reading.onlyTells && tellsFacts(reading.learned) && !mayAsk) return listen(scene);
  if (!found.answerable) return withoutPassages(scene, flow, found);
  const settled = settledByDocuments(scene, recalled);
  if (settled) return { move: settled };
  const quoted = quotation(scene, answers);
  return { task: agent.grounding, move: quoted ? quote(quoted) : abstain("needsModel") };
}

/** "How do I make a complaint?" and "it came broken" are for the documents, if those answer them. */
function complains({ agent, reading }: Scene, found: SearchResult): boolean {
  const seeksAnswer = reading.isQuestion || reading.acts.sure.has("reports_problem");
  const isAnswered = seeksAnswer && found.answerable;
  return agent.handoff.complaints && reading.intent === "complaint" && !isAnswered;
}

async function aboutOwnPast(scene: Scene, answerable: boolean): Promise<Decision | undefined> {
  const { customer, language, phrases, reading, services, text } = scene;
  if (!customer || !reading.acts.sure.has("asks_own_past")) return undefined;
  const remembered = await services.memory.answer(customer, text);
  if (!remembered) return answerable ? undefined : converse("notTold");
  const said = phrases.script(services.memory.describeAnswer(remembered, language));
  return { task: "converse", move: sayFixed("answer from memory", () => answer(said)) };
}

function withoutPassages(scene: Scene, flow: FlowReading, found: SearchResult): Decision {
  const { agent, reading } = scene;
  const { acts, intent, isQuestion } = reading;
  const waiting = flow.stillWaits && agent.flows[flow.stillWaits];
  if (waiting) {
    const said = answer(voiceOf(scene, waiting).say("flowStillWaiting"));
    return { move: sayFixed("say that it waits", () => said) };
  }
  if (acts.unsure.has("wants_person")) {
    const offer = ({ phrases }: Scene) => question(phrases.say("offerPerson"), { kind: "person" });
    return { move: sayFixed("offer a person", offer) };
  }
  if (wantsOnlyToBeHeard(scene)) return listen(scene);
  if (acts.sure.has("acknowledges") && !isQuestion) return converse("okay");
  if (agent.grounding === "open") return { task: "open", move: abstain("needsModel") };
  if (intent === "greeting" && !isQuestion) return converse(hasSpoken(scene) ? "okay" : "greeting");
  return { move: abstain("unknown", { asksNext: flow.commands.length > 0, found }) };
}

function wantsOnlyToBeHeard(scene: Scene): boolean {
  const { acts, isQuestion, learned, onlyTells } = scene.reading;
  if (isQuestion) return false;
  const isErrand = acts.sure.has("requests") && onlyNamesOccasion(learned);
  return isCompanion(scene) || (tellsFacts(learned) && !isErrand) || (onlyTells && !mayWant(acts));
}

function hasSpoken({ history }: Scene): boolean {
  return history.some(({ role }) => role === "agent");
}

function converse(phrase: PhraseName): Decision {
  return { task: "converse", move: phrase === "okay" ? acknowledge : sayPhrase(phrase) };
}

/** How a companion with no chat model answers: it validates, and asks. */
function listen(scene: Scene): Decision {
  if (!isCompanion(scene)) return converse("noted");
  if (scene.reading.emotion === "happy") return converse("listenGlad");
  const inTurn = ["listen", "listenMore", "listenAgain"] as const;
  const replies = scene.history.filter(({ role }) => role === "agent").length;
  return converse(inTurn[replies % inTurn.length] ?? "listen");
}

/** A message may both ask something and move a flow, or wonder about one. The answer comes first. */
function flowAfterAnswer(scene: Scene, flow: FlowReading) {
  if (flow.commands.length > 0 && flow.asks) return () => stepFlow(scene, flow.commands);
  const offer = flowOffer(scene, flow);
  return offer && (async () => offer);
}

function flowOffer(scene: Scene, { offer }: FlowReading): Spoken | undefined {
  const offered = offer && scene.agent.flows[offer];
  return offered ? askAbout(offer, "start", voiceOf(scene, offered).say("flowOffer")) : undefined;
}
