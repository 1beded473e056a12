import type { ChatModel } from "../../models/types.js";
import { hasOnlyFiles } from "../context.js";
import { abstain } from "../moves/abstain.js";
import { offersIn } from "../moves/index.js";
import { mistake, type Offer, type Result } from "../moves/move.js";
import { say, saySafeText } from "../moves/say.js";
import { doesAny } from "../reading/message-kind.js";
import type { Scene } from "../scene.js";
import type { Leader } from "./leader.js";
import { ModelTalk } from "./model-talk.js";
import { settledByDocuments } from "./settled.js";
import { type Task, viewOf } from "./view.js";

const NO_ANSWER = /\bNO_ANSWER\b|^\W*no[_ ]answer\W*$/i;
const MOST_CALLS_AT_ONCE = 20;

/** The chat model decides what to do. If it fails, loops or is refused twice, it gives way. */
export async function* modelLeader(scene: Scene, model: ChatModel): Leader {
  if (!hasSomethingToSay(scene, model)) return;
  const { agent, progress, reading } = scene;
  const canAct = agent.tools.use.length > 0 || Object.keys(agent.flows).length > 0;
  // Where the agent has tools, a question that resembles a pinned one may be about one order.
  const onlyAsks = reading.isQuestion && !doesAny(reading.acts, ["requests"]);
  const isForDocuments = onlyAsks || progress.awaiting?.kind === "scope";
  if (isForDocuments && agent.tools.use.length === 0) {
    const settled = settledByDocuments(scene, await scene.recall());
    if (settled) yield { moves: [settled] };
  }
  const task = canAct && agent.grounding === "documents" ? "tools" : agent.grounding;
  yield* converse(scene, new ModelTalk(scene, model, await viewOf(scene, task, "leads")), offersIn);
}

/** The chat model only words a reply that the local leader has decided on. */
export async function* wordReply(scene: Scene, model: ChatModel, task: Task): Leader {
  yield* converse(
    scene,
    new ModelTalk(scene, model, await viewOf(scene, task, "words")),
    async () => [],
  );
}

/** A flow's news, and a refusal by staff, are told in fixed words alone. */
function hasSomethingToSay(scene: Scene, model: ChatModel): boolean {
  const { text, messages, unread, progress } = scene;
  const hasPhoto = unread.some(({ files }) => files?.some(({ kind }) => kind === "photo"));
  // A photo alone must not lead the talk away from a question that is open.
  if (hasPhoto && model.vision && !progress.awaiting) return true;
  const worthWording = ({ record }: (typeof progress.handled)[number]): boolean =>
    messages.length > 0 || record.status === "done";
  return text !== "" || progress.handled.some(worthWording);
}

async function* converse(
  scene: Scene,
  talk: ModelTalk,
  offered: (scene: Scene) => Promise<Offer[]>,
): Leader {
  let isRewrite = false;
  while (true) {
    const offers = await offered(scene);
    const said = await talk.next(offers, isRewrite);
    if (!said) return;
    if (said.calls.length > 0) {
      const moves = said.calls.map(({ name, input }, index) => moveFor(offers, name, input, index));
      talk.tell(said, yield { moves, leadIn: said.text });
      continue;
    }
    if (NO_ANSWER.test(said.text)) return yield* withoutAnswer(scene);
    const [refusal] = yield { moves: [say(said.text)] };
    talk.withdrawDraft();
    if (!refusal || isRewrite || !mayRewrite(refusal)) return yield* afterRefusals(refusal);
    isRewrite = true;
    talk.refuse(said, refusal.text);
  }
}

/** What was done is the answer, even if the model has nothing to add. */
async function* withoutAnswer(scene: Scene): Leader {
  if (scene.progress.news.length === 0 && !hasOnlyFiles(scene))
    yield { moves: [abstain("unknown")] };
}

/** A broken rule leaves the brand's safe text. A false figure or claim leaves the local leader. */
async function* afterRefusals(refusal: Result | undefined): Leader {
  const findings = refusal?.findings ?? [];
  if (findings.some(({ check }) => check.otherwise === "safe_text")) yield { moves: [saySafeText] };
}

function moveFor(offers: Offer[], name: string, input: unknown, index: number) {
  if (index >= MOST_CALLS_AT_ONCE) return mistake(name, "Too many calls at once.");
  const offer = offers.find((each) => each.name === name);
  const yours = offers.map((each) => each.name).join(", ") || "none";
  return (
    offer?.moveFor(input) ?? mistake("unknown tool", `There is no such tool. Yours are: ${yours}.`)
  );
}

function mayRewrite({ findings = [] }: Result): boolean {
  return findings.every(({ check }) => check.mayRewrite);
}
