import type { GateResult, Safety } from "../../safety/index.js";
import type { Said, TurnContext } from "../context.js";
import { crisisReply, emergencyReply } from "../reply/danger.js";
import type { Spoken } from "../reply/reply.js";
import type { Explanation } from "../trace.js";
import type { CrisisHold } from "../types.js";

const FRAGMENTS_REMEMBERED = 3;
const FRAGMENT_GAP_MS = 10 * 60_000;
const SEVERITY: GateResult["kind"][] = ["clear", "watch", "emergency", "crisis"];

export interface Guarded {
  /** Fixed text that ends the turn. No chat model may see the messages that led to it. */
  reply: Spoken | undefined;
  hold: CrisisHold | null;
  /** The customer said that the classifier misread them, which lifted the hold. */
  misread: boolean;
  watch: boolean;
}

type Gated = Pick<TurnContext, "messages" | "history" | "hold">;

/** The first stage of every turn. It calls no generative model, and no setting switches it off. */
export async function guard(turn: TurnContext): Promise<Guarded> {
  const { safety } = turn.services;
  if (turn.messages.length === 0)
    return { reply: undefined, hold: turn.hold, misread: false, watch: false };
  const { gate, hold, misread } = await turn.trace.stage(
    "gate",
    () => passGate(safety, turn),
    (passed) => explainGate(passed.gate),
  );
  const passed = { reply: undefined, hold, misread, watch: gate.kind === "watch" };
  if (hold && !turn.hold)
    return { ...passed, reply: crisisReply(safety.crisisText(turn.language, turn)) };
  if (gate.kind === "emergency" && gate.emergency) {
    return {
      ...passed,
      reply: emergencyReply(safety.emergencyText(gate.emergency, turn.language, turn)),
    };
  }
  // Only danger makes the agent speak while a person has the conversation.
  if (hold && (gate.kind === "crisis" || !turn.taken)) return { ...passed, ...support(turn, hold) };
  return turn.taken ? passed : { ...passed, reply: await filterContent(turn) };
}

/** What these messages do to a customer's hold: a crisis sets it, and "you misread me" may lift it. */
export async function passGate(
  safety: Safety,
  { messages, history, hold }: Gated,
): Promise<{ gate: GateResult; hold: CrisisHold | null; misread: boolean }> {
  const gate = await gravest(safety, messages, history);
  const classifierOnly = !firedRule(gate) && (hold?.classifierOnly ?? true);
  const text = messages.map((message) => message.text).join("\n");
  const misread = hold !== null && classifierOnly && (await takesItBack(safety, text));
  if (misread) return { gate, hold: null, misread };
  const raised = gate.kind === "crisis" ? { replies: 0, ...hold, classifierOnly } : hold;
  return { gate, hold: raised, misread };
}

function firedRule({ by }: GateResult): boolean {
  return by === "rule" || by === "both";
}

/** "Just kidding" lifts a hold only if the rest of the message gives no new cause for one. */
async function takesItBack(safety: Safety, text: string): Promise<boolean> {
  if (!safety.saysMisread(text)) return false;
  const rest = safety.withoutProtest(text);
  return rest === "" || (await safety.gate({ text: rest })).kind !== "crisis";
}

async function gravest(safety: Safety, messages: Said[], history: Said[]): Promise<GateResult> {
  const said = [...history, ...messages].filter(({ role }) => role === "customer");
  const results = await Promise.all(
    messages.flatMap((message) => {
      const earlier = said
        .slice(0, said.indexOf(message))
        .slice(-FRAGMENTS_REMEMBERED)
        .filter(({ at }) => message.at - at <= FRAGMENT_GAP_MS)
        .map(({ text }) => text);
      // Each is read alone, so that a long signature cannot water down a short message.
      const texts = message.leftOut ? [message.text, message.leftOut] : [message.text];
      return texts.map((text) => safety.gate({ text, earlier }));
    }),
  );
  const gravity = (result: GateResult): number =>
    2 * SEVERITY.indexOf(result.kind) + Number(firedRule(result));
  return results.reduce((worst, result) => (gravity(result) > gravity(worst) ? result : worst));
}

function explainGate({
  kind,
  by,
  emergency,
  score,
  classifier,
  cues,
  notice,
}: GateResult): Explanation {
  return {
    decision: [kind, emergency, by && `by ${by}`].filter(Boolean).join(", "),
    decided: { code: "gate", kind, by, emergency, score },
    quotes: cues,
    evidence: [
      `score ${score.toFixed(2)} from ${classifier}`,
      ...cues,
      ...(notice ? [notice] : []),
    ],
  };
}

function support(turn: TurnContext, hold: CrisisHold): Pick<Guarded, "reply" | "hold"> {
  turn.trace.note("hold", {
    decision: "a crisis is open until a person clears it",
    decided: { code: "crisis_hold" },
  });
  return {
    reply: crisisReply(turn.services.safety.supportText(turn.language, hold.replies, turn)),
    hold: { ...hold, replies: hold.replies + 1 },
  };
}

async function filterContent(turn: TurnContext): Promise<Spoken | undefined> {
  const { blocked, topic = "" } = await turn.services.safety.filter(turn.text);
  if (!blocked) return undefined;
  turn.trace.note("filter", { decision: `blocked: ${topic}`, decided: { code: "blocked", topic } });
  return { outcome: "blocked", text: turn.services.safety.blockedText(turn.language, turn) };
}
