import type { GateResult } from "../../safety/index.js";
import type { CrisisHold } from "../types.js";
import { PRIORITY, type Reply, type TurnContext } from "./context.js";

const FRAGMENTS_REMEMBERED = 3;
const FRAGMENT_GAP_MS = 10 * 60_000;
const SEVERITY: GateResult["kind"][] = ["clear", "watch", "emergency", "crisis"];

export interface Guarded {
  /** Fixed text that ends the turn. No chat model may see the messages that led to it. */
  reply: Reply | undefined;
  hold: CrisisHold | null;
  /** The customer said that the classifier misread them, which lifted the hold. */
  misread: boolean;
  watch: boolean;
}

/** The first stage of every turn. It calls no generative model, and no setting switches it off. */
export async function guard(turn: TurnContext): Promise<Guarded> {
  const gate = await turn.trace.stage("gate", () => gravest(turn), explainGate);
  const ruleFired = gate.by === "rule" || gate.by === "both";
  const misread = Boolean(turn.hold?.classifierOnly) && !ruleFired && (await takesItBack(turn));
  const hold = misread ? null : turn.hold;
  const passed = { reply: undefined, hold, misread, watch: gate.kind === "watch" };

  if (gate.kind === "crisis" && !misread) return { ...passed, ...meetCrisis(turn, ruleFired) };
  if (gate.kind === "emergency" && gate.emergency) {
    const text = turn.safety.emergencyText(gate.emergency, turn.language, turn);
    const handoff = { reason: "safety_concern", priority: PRIORITY.emergency } as const;
    return { ...passed, reply: { outcome: "handoff", text, handoff } };
  }
  // Only danger makes the agent speak while a person has the conversation.
  if (turn.taken) return passed;
  if (hold) return { ...passed, ...support(turn, hold) };
  return { ...passed, reply: await filterContent(turn) };
}

/** "Just kidding" lifts a hold only if the rest of the message gives no new cause for one. */
export async function takesItBack({
  safety,
  text,
}: Pick<TurnContext, "safety" | "text">): Promise<boolean> {
  if (!safety.saysMisread(text)) return false;
  const rest = text
    .split(/[,.;!?，。；！？\n]/)
    .filter((clause) => clause.trim() && !safety.saysMisread(clause));
  return rest.length === 0 || (await safety.gate({ text: rest.join(",") })).kind !== "crisis";
}

async function gravest({ messages, history, safety }: TurnContext): Promise<GateResult> {
  const said = [...history, ...messages].filter(({ role }) => role === "customer");
  const results = await Promise.all(
    messages.map((message) => {
      const earlier = said
        .slice(0, said.indexOf(message))
        .slice(-FRAGMENTS_REMEMBERED)
        .filter(({ at }) => message.at - at <= FRAGMENT_GAP_MS);
      return safety.gate({ text: message.text, earlier: earlier.map(({ text }) => text) });
    }),
  );
  const gravity = ({ kind, by }: GateResult): number =>
    2 * SEVERITY.indexOf(kind) + Number(by === "rule" || by === "both");
  return results.reduce((worst, result) => (gravity(result) > gravity(worst) ? result : worst));
}

function explainGate({ kind, by, emergency, score, classifier, cues, notice }: GateResult) {
  return {
    decision: [kind, emergency, by && `by ${by}`].filter(Boolean).join(", "),
    evidence: [
      `score ${score.toFixed(2)} from ${classifier}`,
      ...cues,
      ...(notice ? [notice] : []),
    ],
  };
}

function meetCrisis(turn: TurnContext, ruleFired: boolean): Pick<Guarded, "reply" | "hold"> {
  if (turn.hold) {
    return support(turn, { ...turn.hold, classifierOnly: turn.hold.classifierOnly && !ruleFired });
  }
  return {
    reply: crisisReply(turn.safety.crisisText(turn.language, turn)),
    hold: { classifierOnly: !ruleFired, replies: 0 },
  };
}

function support(turn: TurnContext, hold: CrisisHold): Pick<Guarded, "reply" | "hold"> {
  turn.trace.note("hold", { decision: "a crisis is open until a person clears it" });
  return {
    reply: crisisReply(turn.safety.supportText(turn.language, hold.replies, turn)),
    hold: { ...hold, replies: hold.replies + 1 },
  };
}

function crisisReply(text: string): Reply {
  const handoff = { reason: "safety_concern", priority: PRIORITY.crisis } as const;
  return { outcome: "crisis", text, handoff };
}

async function filterContent(turn: TurnContext): Promise<Reply | undefined> {
  const { blocked, topic } = await turn.safety.filter(turn.text);
  if (!blocked) return undefined;
  turn.trace.note("filter", { decision: `blocked: ${topic}` });
  return { outcome: "blocked", text: turn.safety.blockedText(turn.language, turn) };
}
