import { isCompanion } from "../context.js";
import { angryTurnsAfter } from "../counts.js";
import { runsOf } from "../flows/index.js";
import { accept, awaitsYes } from "../moves/accept.js";
import { settleFact } from "../moves/confirm-fact.js";
import { enterCode, mayProveEmail, sendCode } from "../moves/email.js";
import { answerSpokenYes, goOnWithFile } from "../moves/files.js";
import { handOver } from "../moves/hand-over.js";
import { answerAboutAddress, leaveEmail } from "../moves/leave-email.js";
import type { Move } from "../moves/move.js";
import { sayFixed, sayPhrase } from "../moves/say.js";
import { withdraw, withdrawable } from "../moves/withdraw.js";
import { answerWordless } from "../moves/wordless.js";
import { doesAny, hasNegation } from "../reading/message-kind.js";
import { eventToAskAfter } from "../recall.js";
import { answer } from "../reply/reply.js";
import type { Scene } from "../scene.js";
import type { Leader } from "./leader.js";

type Rule = (scene: Scene) => Move | undefined | Promise<Move | undefined>;

/** What is never left to a leader: a plain answer to code's own question, and the team's rules. */
const RULES: Rule[] = [
  plainYes,
  takenBack,
  typedCode,
  answerAboutAddress,
  sharedPlace,
  givenAddress,
  person,
  duties,
  answerSpokenYes,
  goOnWithFile,
  settleFact,
  outsideField,
  askAfter,
];

export async function* standingRules(scene: Scene): Leader {
  for (const rule of scene.text ? RULES : [goOnWithFile, answerWordless]) {
    const move = await rule(scene);
    if (!move) continue;
    yield { moves: [move] };
    return;
  }
}

function plainYes(scene: Scene): Move | undefined {
  return scene.reading.acts.plainYes && awaitsYes(scene) ? accept : undefined;
}

/** "Wait, no" came just after a yes. What has only reached the staff can still be withdrawn. */
function takenBack(scene: Scene): Move | undefined {
  const { state, reading } = scene;
  if (state.actedOn === null || !doesAny(reading.acts, ["no", "wait", "gives_up"]))
    return undefined;
  const waiting = [...runsOf(scene).filter((run) => run.waiting), ...withdrawable(scene)];
  const [only, another] = waiting.filter(({ id }) => state.due.includes(id));
  if (another) return undefined;
  return only ? withdraw(only.id) : sayPhrase("flowTooLate");
}

function typedCode(scene: Scene): Move | undefined {
  const text = scene.text.normalize("NFKC");
  const [code, another] = text.match(/(?<![a-z\d-])\d{3} ?\d{3}(?![a-z\d-])/gi) ?? [];
  const isExpected = scene.progress.awaiting?.kind === "code" || text.trim() === code;
  return code && !another && isExpected && mayProveEmail(scene)
    ? enterCode(code.replace(" ", ""))
    : undefined;
}

/** A pin on a map, or a contact's card, asks nothing. A chat model may know what it is for. */
function sharedPlace({ unread, progress, services }: Scene): Move | undefined {
  const isShared = unread.every(({ other }) => other === "location" || other === "contact");
  return isShared && !progress.awaiting && !services.models.chat() ? sayPhrase("noted") : undefined;
}

function givenAddress(scene: Scene): Move | undefined {
  const { email, isBrief } = scene.reading;
  const asked = scene.progress.awaiting?.kind;
  if (!email || !isBrief) return undefined;
  if (asked === "email" && scene.waitingFor) return leaveEmail(email);
  return (asked === "address" || asked === "code") && mayProveEmail(scene)
    ? sendCode(email)
    : undefined;
}

function person(scene: Scene): Move | undefined {
  const { acts, isBrief, teamWords } = scene.reading;
  if (teamWords.person) return handOver("user_request", teamWords.person);
  // "I said no transfer!" reads much like "No more bots!", so a leader decides those.
  const asksPlainly = acts.sure.has("wants_person") && isBrief && !hasNegation(scene.text);
  if (asksPlainly) return handOver("user_request", "asked for");
  if (teamWords.sensitive) return handOver("sensitive_topic", teamWords.sensitive);
  const angryTurns = angryTurnsAfter(scene);
  // Once a person is on the way for this reason, an angry customer's questions are answered again.
  const isDue =
    angryTurns >= scene.agent.handoff.angryTurns && scene.waitingFor !== "emotion_escalation";
  return isDue ? handOver("emotion_escalation", `${angryTurns} angry turns running`) : undefined;
}

/** What the law asks of an AI, which no model's mood may decide. */
function duties(scene: Scene): Move | undefined {
  const { acts, isBrief, isQuestion, misread } = scene.reading;
  if (isCompanion(scene) && acts.sure.has("exits")) return sayPhrase("exit");
  if (misread && !isQuestion) return sayPhrase("misread");
  return acts.sure.has("asks_if_ai") && isBrief ? sayPhrase("identity") : undefined;
}

function outsideField({ reading, progress }: Scene): Move | undefined {
  const { acts, limit, onlyTells } = reading;
  const isAboutMemory = doesAny(acts, [
    "forget_all",
    "forget_last",
    "forget_topic",
    "asks_own_past",
  ]);
  const answersFlow = progress.awaiting?.kind === "flow" && !reading.isQuestion;
  if (!limit || onlyTells || isAboutMemory || answersFlow) return undefined;
  return sayFixed("decline", ({ phrases }) => ({
    outcome: "abstained",
    text: limit.reply ? phrases.word(limit.reply) : phrases.say("outsideField"),
  }));
}

/** In fixed words, because a model that is told to ask after something may not. */
async function askAfter(scene: Scene): Promise<Move | undefined> {
  const event = scene.reading.smallTalk === "greeting" && (await eventToAskAfter(scene));
  if (!event) return undefined;
  return sayFixed("ask after", ({ phrases, progress }) => {
    progress.askedAfter = event.id;
    return answer(phrases.say("askAfter", { quote: event.quote }));
  });
}
