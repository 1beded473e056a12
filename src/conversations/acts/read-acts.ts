import { type Classifier, loadClassifier } from "../../classify/index.js";
import type { Embedder } from "../../models/types.js";
import { scoreAnswer } from "./answer.js";
import { replyTo } from "./echo.js";
import { scoreMessage, scoreWhole } from "./scores.js";
import { settle } from "./settle.js";
import type { Acts, Label, Message } from "./types.js";

export const WEIGHTS_FILE = new URL("acts.weights.json", import.meta.url);

/** Of a longer message the start and the end are read, which keeps the cost flat. */
const MAX_CHARACTERS = 2000;
/** What these mean depends on the question: "cancel" gives up, unless that is what was asked. */
const RELATIVE: Label[] = ["wait", "gives_up", "exits", "keyword"];

let classifier: Classifier<Label> | undefined;

/** What a message does. Reads terms alone where the embedder is absent, another one, or failing. */
export async function readActs(message: Message, embedder: Embedder | undefined): Promise<Acts> {
  classifier ??= loadClassifier<Label>(WEIGHTS_FILE);
  const text = shortened(message.text);
  const wantsYesOrNo = message.asked === "offer" || message.asked === "confirmation";
  const reply = replyTo(wantsYesOrNo ? shortened(message.question ?? "") : "", text);
  const read = await scoreMessage(text, classifier, embedder);
  if (reply.text !== text) {
    const { scores } = await scoreWhole(reply.text, classifier, embedder);
    for (const label of RELATIVE) read.scores[label] = scores[label];
    // The question's own words, said back, are no new request or correction.
    for (const label of ["requests", "asks", "corrects", "rejects_answer"] as const) {
      read.scores[label] = Math.min(read.scores[label], scores[label]);
    }
  }
  if (wantsYesOrNo) {
    const { yes, no, yes_but } = await scoreAnswer(reply.text, embedder);
    Object.assign(read.scores, { yes, no, yes_but });
  }
  const acts = settle(message, read, reply);
  return { ...acts, plainYes: acts.plainYes && text === message.text };
}

function shortened(text: string): string {
  if (text.length <= MAX_CHARACTERS) return text;
  return `${text.slice(0, MAX_CHARACTERS / 2)}\n${text.slice(-MAX_CHARACTERS / 2)}`;
}
