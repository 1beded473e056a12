import { type Classifier, fitClassifier, fitMultiLabel } from "../../src/classify/index.js";
import { type Answer, describeReply } from "../../src/conversations/acts/answer.js";
import { describe } from "../../src/conversations/acts/describe.js";
import { replyTo } from "../../src/conversations/acts/echo.js";
import { LABELS, type Label } from "../../src/conversations/acts/types.js";
import type { Embedder } from "../../src/models/types.js";
import { everydayExamples, tradeExamples } from "./everyday.js";
import { writtenExamples } from "./examples.js";
import { asActExamples, recombined, repliesAmong, writtenReplies } from "./replies.js";
import { variantsOf } from "./variants.js";

/** A variant repeats its examples' words, so it counts for less. */
const VARIANT_WEIGHT = 0.4;
/** Talk to trades was labelled for other jobs, so a little of it is wrong for this one. */
const TRADE_WEIGHT = 0.6;

export async function fitActs(
  data: string,
  embedder: Embedder | undefined,
): Promise<Classifier<Label>> {
  const written = writtenExamples();
  const examples = [
    ...[...written, ...asActExamples(writtenReplies()), ...(await everydayExamples(data))].map(
      (example) => ({
        ...example,
        weight: 1,
      }),
    ),
    ...tradeExamples().map((example) => ({ ...example, weight: TRADE_WEIGHT })),
    ...variantsOf(written).map((example) => ({ ...example, weight: VARIANT_WEIGHT })),
  ];
  const texts = examples.map(({ text }) => text);
  const vectors = await embedder?.embed(texts, "bulk");
  const inputs = examples.map((example, at) => ({
    ...example,
    ...describe(example.text),
    vector: vectors?.[at],
  }));
  return fitMultiLabel(inputs, LABELS, {
    embedder: embedder?.id,
    embeddingScale: 1.5,
    positiveWeight: 3,
    features: 30_000,
    epochs: 12,
    rate: 1.5,
    dropout: 0.15,
  });
}

/** Examples of acts were written with no question in mind, so they count for less as replies. */
const BORROWED_WEIGHT = { answer: 0.6, neither: 0.3 };

export async function fitAnswers(embedder: Embedder): Promise<Classifier<Answer>> {
  const written = writtenReplies().map((reply) => ({
    ...reply,
    text: replyTo(reply.question ?? "", reply.text).text,
  }));
  const borrowed = repliesAmong(writtenExamples()).map((reply) => ({
    ...reply,
    weight: BORROWED_WEIGHT[reply.label === "neither" ? "neither" : "answer"],
  }));
  const withQuestions = variantsOf(writtenExamples()).filter(
    ({ labels }) => labels.includes("yes_but") && labels.includes("asks"),
  );
  const variants = [...recombined([...written, ...borrowed]), ...repliesAmong(withQuestions)].map(
    (reply) => ({
      ...reply,
      weight: VARIANT_WEIGHT,
    }),
  );
  const replies = [...written, ...borrowed, ...variants];
  const texts = replies.map(({ text }) => text);
  const vectors = await embedder.embed(texts, "bulk");
  const inputs = replies.map((reply, at) => ({
    ...reply,
    ...describeReply(reply.text),
    vector: vectors[at],
  }));
  return fitClassifier(inputs, {
    embedder: embedder.id,
    embeddingScale: 0.5,
    cost: 15,
    minCount: 2,
  });
}
