import type { Request } from "../actions/types.js";
import { checkDraft, draftOf, keepToRules } from "../checks/index.js";
import type { MoveKind } from "../decided.js";
import type { Leader, Proposal } from "../leaders/leader.js";
import { askToConfirm } from "../moves/accept.js";
import type { Move, Result } from "../moves/move.js";
import type { News } from "../progress.js";
import { meetsDanger } from "../reply/danger.js";
import { type Spoken, withOpening } from "../reply/reply.js";
import type { Scene } from "../scene.js";
import type { Explanation } from "../trace.js";

const NOT_ASKED: Result = {
  ok: false,
  text: "Not done, and the customer was not asked, since another call failed. Make it again if it is still wanted.",
};

/** Puts every leader's moves through the same code, until one of them ends in a reply. */
export async function govern(scene: Scene, leaders: Leader[]): Promise<Spoken | undefined> {
  for (const leader of leaders) {
    let step = await leader.next([]);
    while (!step.done) {
      const known = [...scene.progress.news];
      const ruled = await ruleOn(scene, step.value);
      if (!Array.isArray(ruled)) return finish(scene, ruled, step.value.leadIn, known);
      step = await leader.next(ruled);
    }
  }
  return undefined;
}

/** The reply that ends the turn, or else a result for each move. */
async function ruleOn(scene: Scene, { moves }: Proposal): Promise<Spoken | Result[]> {
  const urgent = moves.find((move) => move.urgent);
  const results: Result[] = [];
  const unconfirmed: Request[] = [];
  const chosen = urgent ? [urgent] : moves;
  for (const [place, move] of chosen.entries()) {
    scene.signal.throwIfAborted();
    scene.trace.note("decide", explainMove(move));
    startReads(scene, chosen.slice(place));
    const ruling = await move.carryOut(scene, unconfirmed);
    if (ruling.kind === "reply") return ruling.reply;
    if (ruling.kind === "confirm") unconfirmed.push(ruling.request);
    results.push(ruling.kind === "result" ? ruling.result : NOT_ASKED);
  }
  // Asking for a part would leave the customer thinking that it was the whole.
  const othersWent = results.every((result) => result.ok || result === NOT_ASKED);
  return unconfirmed.length > 0 && othersWent ? askToConfirm(scene, unconfirmed) : results;
}

/** Up to the first move that may change something, since a read after it must see the change. */
function startReads(scene: Scene, moves: Move[]): void {
  for (const move of moves) if (!move.startReading?.(scene)) return;
}

/** A fixed reply keeps to the brand's rules, and follows the model's own words if those pass. */
async function finish(
  scene: Scene,
  ruled: Spoken,
  leadIn: string | undefined,
  known: News[],
): Promise<Spoken> {
  if (meetsDanger(ruled)) return ruled;
  const reply = await keepToRules(scene, ruled);
  if (!leadIn?.trim() || leadIn.includes("NO_ANSWER") || scene.progress.forgetting) return reply;
  const draft = draftOf(scene, leadIn, { partial: true, handsOver: reply.outcome === "handoff" });
  if ((await checkDraft(scene, draft)).length > 0) return reply;
  // Those words cannot have told what happened after they were written.
  for (const news of scene.progress.news) news.modelMayTell &&= known.includes(news);
  return withOpening({ outcome: "answered", text: draft.text, generated: true }, reply);
}

function explainMove({ name }: Move): Explanation {
  const [move, particulars] = name.split(": ") as [MoveKind, string?];
  const tool = move === "call" ? particulars : undefined;
  return { decision: name, decided: { code: "move", move, tool } };
}
