import { describeFact } from "../../memory/index.js";
import { doesAny } from "../reading/message-kind.js";
import { answer, question, type Spoken } from "../reply/reply.js";
import type { Scene } from "../scene.js";
import type { Move } from "./move.js";
import { sayFixed, sayPhrase } from "./say.js";

/** Asked when the customer may have replaced an allergy, or may have added one. Both are kept. */
export function askIfFactHolds({ reading, phrases, language }: Scene): Spoken | undefined {
  const { doubt } = reading.learned;
  if (!doubt) return undefined;
  const fact = phrases.script(describeFact(doubt.old, language));
  const text = doubt.value
    ? phrases.say("factAlsoHolds", { value: doubt.value, fact })
    : phrases.say("factStillHolds", { fact });
  return { ...question(text, { kind: "fact", factId: doubt.old.id }), echoes: [fact, doubt.value] };
}

function wantsMore({ reading }: Scene): boolean {
  const { acts, isBrief, isQuestion } = reading;
  return !isBrief || isQuestion || doesAny(acts, ["requests", "reports_problem"]);
}

/** The question, or the reply to its answer. A message that wants more gets its answer first. */
export function settleFact(scene: Scene): Move | undefined {
  const { stillHolds } = scene.reading.learned;
  if (wantsMore(scene)) return undefined;
  if (stillHolds !== null) return sayPhrase(stillHolds ? "factKept" : "factRemoved");
  const asked = scene.progress.awaiting?.kind === "flow" ? undefined : askIfFactHolds(scene);
  return asked && sayFixed("ask whether a fact holds", () => asked);
}

/** Says back what a correction stored, so that the customer can see that it was understood. */
export function confirmUpdate(scene: Scene): Move | undefined {
  const { reading, phrases, language } = scene;
  const updates = reading.learned.statements.filter(({ replaces }) => replaces?.length);
  if (updates.length === 0 || wantsMore(scene)) return undefined;
  const echoes = updates
    .filter(({ effect }) => effect !== "retract")
    .map((statement) => phrases.script(describeFact(statement, language)));
  if (echoes.length === 0) return sayPhrase("factRemoved");
  const text = phrases.say("factUpdated", { fact: echoes.join(" ") });
  return sayFixed("confirm an update", () => ({ ...answer(text), echoes }));
}
