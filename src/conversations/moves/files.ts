import { toolNamed } from "../actions/requests.js";
import { openQuestionOf, openRun, runsOf } from "../flows/index.js";
import { doesAny } from "../reading/message-kind.js";
import { answer } from "../reply/reply.js";
import type { Scene } from "../scene.js";
import { questionAgain } from "./accept.js";
import { callTool } from "./call.js";
import { failed, type Move, replyWith } from "./move.js";
import { moveFlow } from "./step-flow.js";

/** A policy asked for a file, and one has come: the same flow or call goes on. */
export function goOnWithFile(scene: Scene): Move | undefined {
  const { unread, progress, reading } = scene;
  const { awaiting } = progress;
  const hasSent = unread.some(({ files }) => files?.some(({ kind }) => kind !== "voice"));
  if (awaiting?.kind !== "file" || !hasSent) return undefined;
  if (scene.text && doesAny(reading.acts, ["no", "wait", "gives_up", "corrects"])) return undefined;
  if (awaiting.call) return callAgain(awaiting.call);
  // After a question has been answered, the flow comes back by itself.
  const asksAside = scene.text && reading.isQuestion;
  return openRun(runsOf(scene)) && !asksAside ? moveFlow([{ kind: "resume" }]) : undefined;
}

function callAgain({ tool: name, args }: { tool: string; args: unknown }): Move {
  return {
    name: `call: ${name}`,
    async carryOut(scene, unconfirmed) {
      const tool = await toolNamed(scene, name);
      if (!tool) return failed(`${name} is not available.`);
      const ruling = await callTool(tool, args).carryOut(scene, unconfirmed);
      const { refusal } = scene.progress;
      return refusal ? replyWith(answer(refusal)) : ruling;
    },
  };
}

/** A transcript may be wrong, so a spoken yes gets the confirmation again. */
export function answerSpokenYes(scene: Scene): Move | undefined {
  const { unread, progress, reading } = scene;
  if (!unread.some(({ spoken }) => spoken) || !doesAny(reading.acts, ["yes"])) return undefined;
  const asked = progress.awaiting?.kind;
  const confirms = openQuestionOf(scene)?.asked === "confirmation";
  if (asked !== "calls" && asked !== "forget" && !confirms) return undefined;
  return {
    name: "ask for a typed yes",
    async carryOut() {
      const again = await questionAgain(scene);
      if (!again) return failed("No question is waiting for a yes.");
      return replyWith({ ...again, text: `${scene.phrases.say("voiceIsNoYes")}\n\n${again.text}` });
    },
  };
}
