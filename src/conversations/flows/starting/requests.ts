import type { Embedder } from "../../../models/types.js";
import { type Acts, readActs } from "../../acts/index.js";
import { splitAtPunctuation } from "../reading/grammar.js";
import { type Message, MOST_CLAUSES } from "../reading/message.js";
import { likeliest, type Purpose, readPurpose } from "./purpose.js";

/** What the acts take for a question or a statement must be wanted this surely: "we can't make it tonight". */
const SURELY_WANTED = 0.7;

/** A message, or one of its clauses, that asks for something to be done. */
export interface Request {
  text: string;
  purpose: Purpose;
  isWhole: boolean;
  /** Both classifiers are sure of it, so it is no question even if it is put as one. */
  isPlain: boolean;
}

interface Part {
  text: string;
  purpose: Purpose;
  acts: Acts;
}

/** The requests of a message, without its background, complaints and questions on the side. */
export async function requestsIn(
  { told, acts, purpose }: Message,
  embedder: Embedder | undefined,
): Promise<Request[]> {
  if (!told.trim()) return [];
  const whole = { text: told, purpose, acts };
  const texts = splitAtPunctuation(told.trim()).map(({ text }) => text);
  const clauses = await Promise.all(
    (texts.length > 1 ? texts.slice(-MOST_CLAUSES) : []).map(async (text) => ({
      text,
      purpose: await readPurpose(text, embedder),
      acts: await readActs({ text, asked: "nothing" }, embedder),
    })),
  );
  // "I'm in tomorrow at 3, what do I bring" can look like a request, though no part of it is one.
  if (clauses.length > 0 && clauses.every(isAskedOrTold)) return [];
  return [whole, ...clauses].filter(isRequest).map((part) => ({
    text: part.text,
    purpose: part.purpose,
    isWhole: part === whole,
    isPlain: isPlainRequest(part),
  }));
}

function isAskedOrTold({ purpose }: Part): boolean {
  return ["asks", "tells"].includes(likeliest(purpose.stances));
}

function isPlainRequest({ purpose, acts }: Part): boolean {
  return acts.sure.has("requests") && purpose.stances.wants > SURELY_WANTED;
}

/** The acts may object, since a subject or a date alone can make a text look wanted. */
function isRequest(part: Part): boolean {
  const { sure } = part.acts;
  const { wants, wonders } = part.purpose.stances;
  if (sure.has("reports_problem")) return isPlainRequest(part);
  if (sure.has("requests") && !sure.has("asks")) return !isAskedOrTold(part);
  const isStatement = sure.has("tells") && !sure.has("requests");
  return (isStatement ? wants : wants + wonders) > SURELY_WANTED;
}
