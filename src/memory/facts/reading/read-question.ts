import type { Embedder } from "../../../models/types.js";
import { fold, type Range } from "../../../text/index.js";
import { partsOf, traitsOf } from "../attributes.js";
import { attributeOf, UNNAMED } from "./labels.js";
import { scorerFor } from "./scores.js";
import { spansIn } from "./spans.js";

const LIKELY = 0.4;
const LONGEST_QUESTION = 300;

/** What a question wants from memory. */
export interface Wanted {
  /** The kind of fact, such as `home` or `favourite:colour`. */
  attribute: string | undefined;
  /** In "what did I say about the shower?", the shower. */
  about: string;
  /** A value that no longer holds, as in "where did I live before?". */
  earlier: boolean;
  /** It names no subject, and asks for the last thing or the last day that was said. */
  last: "said" | "day" | undefined;
}

export const NOTHING_WANTED: Wanted = {
  attribute: undefined,
  about: "",
  earlier: false,
  last: undefined,
};

export async function readQuestion(text: string, embedder: Embedder | undefined): Promise<Wanted> {
  const scores = (await scorerFor([text], embedder))(text);
  if (scores.recalls < LIKELY || text.length > LONGEST_QUESTION) return NOTHING_WANTED;

  const likeliest = attributeOf(scores);
  const { name, topic } = partsOf(likeliest);
  const spans = spansIn(text, "recalls");
  const cut = (range?: Range): string => (range ? text.slice(range.start, range.end) : "");
  const asksLast = Math.max(scores.last_said, scores.last_day);
  if (asksLast >= Math.max(LIKELY, scores[name] ?? 0)) {
    return { ...NOTHING_WANTED, last: scores.last_day > scores.last_said ? "day" : "said" };
  }
  const ownTopic = traitsOf(name)?.openTopic && !topic ? fold(cut(spans.topic)) : "";
  const isNamed = name !== UNNAMED && (scores[name] ?? 0) >= LIKELY / 2;
  const attribute = ownTopic ? `${name}:${ownTopic}` : likeliest;
  return {
    last: undefined,
    attribute: isNamed ? attribute : undefined,
    about: cut(spans.value),
    earlier: scores.earlier >= 0.5,
  };
}
