import type { TurnContext } from "../../context.js";
import { lastRequest, unlocked } from "../amend.js";
import type { Flow } from "../settings.js";
import { momentOf } from "../situation.js";
import type { Choice } from "../starting/choose.js";
import { onlyReads } from "../starting/profile.js";
import type { Command, FlowRun } from "../types.js";
import { readAnswer } from "./answer.js";
import { termsBeside } from "./grammar.js";
import type { Message } from "./message.js";

const TERMS_OF_A_BARE_CHANGE = 4;

/** "Oh, make that three nights", just after the yes. */
export function readAfterthought(turn: TurnContext, message: Message, choice: Choice): Command[] {
  const run = lastRequest(turn);
  const flow = run && turn.agent.flows[run.flow];
  if (!run || !flow || message.elsewhere || startsAnother(message, choice)) return [];
  const amend: Command = { kind: "amend", flow: run.flow };
  const changes = changesTo(turn, message, flow, run);
  if (changes.length > 0) return [amend, ...changes];
  if (onlyReads(flow) || run.waiting) return [];
  // A flow that the team wrote for changing or cancelling is the better way.
  const hasOwnFlow = choice.verdict !== "none" && choice.match?.name !== run.flow;
  return !hasOwnFlow && (message.wantsChange || undoes(message)) ? [amend] : [];
}

function startsAnother({ acts, wantsChange, corrects }: Message, choice: Choice): boolean {
  if (choice.verdict !== "start" || acts.sure.has("corrects")) return false;
  return choice.match?.hasCode === true || !(wantsChange || corrects === "surely");
}

function changesTo(turn: TurnContext, message: Message, flow: Flow, run: FlowRun): Command[] {
  const { corrects, wantsChange, told } = message;
  const isBare =
    termsBeside(told, []).length <= TERMS_OF_A_BARE_CHANGE && !message.acts.sure.has("closes");
  if (corrects === "no" && !wantsChange && !isBare) return [];
  const changes = readAnswer(message, {
    flow,
    slots: unlocked(run).slots,
    asked: [],
    attentive: true,
    corrects: corrects === "no" ? "maybe" : corrects,
    moves: true,
    moment: momentOf(turn),
  });
  // "Great, see you Friday" changes nothing.
  const isNew = (one: Command): boolean =>
    one.kind !== "set" || run.slots[one.slot]?.value !== one.value;
  return corrects === "surely" || changes.some(isNew) ? changes : [];
}

function undoes({ acts, purpose, isSmallTalk }: Message): boolean {
  const cancels =
    purpose.jobs.cancel > 0.8 && purpose.stances.wants + purpose.stances.wonders > 0.6;
  return acts.sure.has("gives_up") || (cancels && !isSmallTalk);
}
