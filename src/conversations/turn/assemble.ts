import { completeWording, keepToRules } from "../checks/index.js";
import { reminder } from "../flows/index.js";
import { askToConfirm } from "../moves/accept.js";
import { askIfFactHolds } from "../moves/confirm-fact.js";
import type { News, Progress } from "../progress.js";
import { doesAny } from "../reading/message-kind.js";
import { meetsDanger } from "../reply/danger.js";
import {
  awaitingOf,
  followedBy,
  type Reply,
  SILENCE,
  type Spoken,
  withOpening,
} from "../reply/reply.js";
import type { Scene } from "../scene.js";
import { questionLeftOpen, remarksOnFiles } from "./file-remarks.js";
import { isToldIn } from "./told-by-model.js";

/** The whole reply: what was done, what the leader said, and a question that is still open. */
export async function assemble(scene: Scene, led: Spoken | undefined): Promise<Reply> {
  if (led && meetsDanger(led)) return withNewsAsNotes(scene, led);
  const news = await newsToTell(scene, led);
  const onFiles = remarksOnFiles(scene, led);
  const remark = onFiles && (await keepToRules(scene, onFiles));
  const parts = [remark, ...news, led].filter((part) => part !== undefined);
  if (parts.length === 0) return SILENCE;
  const reply = parts.reduce(withOpening);
  const next = await questionAfter(scene, reply);
  return completeWording(scene, next ? followedBy(reply, await keepToRules(scene, next)) : reply);
}

/** Code tells what a model's reply leaves out. News that goes out in other words is also noted. */
async function newsToTell(scene: Scene, led: Spoken | undefined): Promise<Spoken[]> {
  const told: Spoken[] = [];
  for (const news of scene.progress.news) {
    const isModels = news.modelMayTell && led?.generated && (await isToldIn(scene, led.text, news));
    const reply = isModels ? undefined : await keepToRules(scene, news.reply);
    if (reply) told.push(reply);
    if (!reply || reply.outcome === "blocked") noteNews(scene.progress, [news]);
  }
  return told;
}

export function noteNews({ notes }: Progress, news: News[]): void {
  notes.push(...news.map(({ reply }) => ({ text: reply.text, needsPerson: false })));
}

async function questionAfter(scene: Scene, reply: Spoken): Promise<Spoken | undefined> {
  const { progress, reading } = scene;
  const leaves = reading.smallTalk === "goodbye" || reading.acts.sure.has("exits");
  const isFinal = reply.outcome === "handoff" || reply.outcome === "blocked" || progress.forgetting;
  const asks = awaitingOf(reply) || (reply.generated && /[?？]\s*$/.test(reply.text));
  if (isFinal || leaves) return undefined;
  if (progress.afterAnswer && !progress.flowMoved && !awaitingOf(reply))
    return progress.afterAnswer();
  // A customer who has just said "never mind" is not pressed, unless that ended another flow.
  if (asks || (reading.acts.sure.has("gives_up") && !progress.flowMoved)) return undefined;
  return (
    confirmationAgain(scene) ?? questionLeftOpen(scene) ?? askIfFactHolds(scene) ?? reminder(scene)
  );
}

/** After a question on the side, or a yes that nobody acted on, it must not lapse in silence. */
function confirmationAgain(scene: Scene): Spoken | undefined {
  const { progress, reading } = scene;
  const objects = doesAny(reading.acts, ["no", "wait", "corrects", "requests"]);
  const standsOpen = reading.mayBeYes || (reading.isQuestion && !objects);
  if (progress.awaiting?.kind !== "calls" || progress.acted || !standsOpen) return undefined;
  return askToConfirm(scene, progress.awaiting.requests);
}

/** While a person has the conversation, or someone is in danger, only staff are told the news. */
export function withNewsAsNotes(
  { progress, taken, trace }: Scene,
  reply: Spoken | undefined,
): Reply {
  noteNews(progress, progress.news);
  if (taken && !reply)
    trace.note("owner", { decision: "a person has it", decided: { code: "person_has_it" } });
  return reply ?? SILENCE;
}
