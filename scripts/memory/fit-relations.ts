import {
  type Classifier,
  fitNetwork,
  type Network,
  probabilityOfEach,
} from "../../src/classify/index.js";
import { traitsOf } from "../../src/memory/facts/attributes.js";
import { pairFeatures } from "../../src/memory/facts/changes/features.js";
import { type Known, REACH } from "../../src/memory/facts/changes/known.js";
import { pairsOf, type Relation } from "../../src/memory/facts/changes/relations.js";
import { CUSTOMER, personIn, SOMEONE } from "../../src/memory/facts/people.js";
import { Meanings } from "../../src/memory/facts/reading/meanings.js";
import { type MessageReading, readMessage } from "../../src/memory/facts/reading/read-message.js";
import type { Revision } from "../../src/memory/facts/reading/revision.js";
import { describeClause } from "../../src/memory/facts/reading/scores.js";
import { withDates } from "../../src/memory/facts/written-dates.js";
import type { Fact } from "../../src/memory/types.js";
import type { Embedder } from "../../src/models/types.js";
import { fold } from "../../src/text/index.js";
import { attributeIn, type Episode, storyEpisodes } from "./episodes.js";
import { exampleEpisodes } from "./example-episodes.js";
import { type Example, unmarked } from "./examples.js";
import { fitRevision } from "./fit-revision.js";
import { markedClauses, type Stories } from "./stories.js";
import { pick } from "./variants.js";

const FOLDS = 3;
/** The classifiers have seen the examples, so their readings of those are surer than in use. */
const EXAMPLE_WEIGHT = 0.4;
const TERMS_WEIGHT = 0.4;
/** What the kind of a fact is mistaken for, now and then, when it is first read. */
const MISREAD_AS = ["detail", "likes", "hobby"];

type Revisers = Map<string | undefined, Classifier>;

export interface PairExample {
  trade: string | undefined;
  vector: Float32Array;
  label: Relation;
  weight: number;
}

function factOf(example: Example, messageId: string, seed: string): Fact {
  const clause = markedClauses(example).find((each) => /\[.*\]/.test(each)) ?? example.marked;
  const { text: quote, spans } = unmarked(clause);
  const topic = spans.topic && fold(quote.slice(spans.topic.start, spans.topic.end));
  const written = attributeIn(example);
  const attribute = topic && !written.includes(":") ? `${written}:${topic}` : written;
  const isMisread = pick([...Array(12).keys()], `misread ${seed}`) === 0;
  const person = personIn(fold(example.marked)) ?? SOMEONE;
  return {
    messageId,
    subject: example.labels.includes("other") ? person : CUSTOMER,
    attribute: isMisread ? pick(MISREAD_AS, seed) : attribute,
    value: traitsOf(attribute)?.wholeClause
      ? withDates(quote, 0, "UTC")
      : quote.slice(spans.value?.start, spans.value?.end),
    quote,
  } as Fact;
}

function knownIn({ before, last }: Episode): { known: Known; relations: Map<Fact, Relation> } {
  const said = before
    .toSorted((a, b) => Number(b.longAgo ?? false) - Number(a.longAgo ?? false))
    .map((each, at) => ({ ...each, id: String(at) }));
  const relations = new Map<Fact, Relation>();
  for (const { tells, id, text } of said) {
    if (tells) relations.set(factOf(tells.example, id, text + last), tells.relation);
  }
  const earlier = said.filter(({ longAgo }) => !longAgo).slice(-REACH);
  return { known: { facts: [...relations.keys()], earlier }, relations };
}

/** The network must learn how far to trust a reading of words that the classifier has not seen. */
async function revisersByTrade(written: Example[], all: Stories, embedder: Embedder) {
  const trades = [...new Set(all.stories.map(({ trade }) => trade))];
  const revisers: Revisers = new Map();
  for (let number = 0; number < FOLDS; number++) {
    const unseen = trades.filter((_, at) => at % FOLDS === number);
    const isSeen = ({ trade }: { trade: string }): boolean => !unseen.includes(trade);
    const seen = { stories: all.stories.filter(isSeen), errands: all.errands.filter(isSeen) };
    const reviser = await fitRevision(written, seen, embedder);
    for (const trade of unseen) revisers.set(trade, reviser);
  }
  return revisers;
}

async function pairsIn(
  episodes: Episode[],
  revisers: Revisers,
  meanings: Meanings,
  weight: number,
) {
  const examples: PairExample[] = [];
  const readings = new Map<string, MessageReading>();
  for (const episode of episodes) {
    const { trade, last } = episode;
    const reading = readings.get(last) ?? (await readMessage(last, meanings));
    readings.set(last, reading);
    const reviser = revisers.get(trade);
    const input = { ...describeClause(last), vector: meanings.of(last) };
    const revision = reviser ? (probabilityOfEach(reviser, input) as Revision) : reading.revision;
    const { known, relations } = knownIn(episode);
    for (const pair of await pairsOf({ ...reading, revision }, known, meanings)) {
      const label = relations.get(pair.fact) ?? "leaves";
      const share = trade ? 1 : EXAMPLE_WEIGHT;
      examples.push({ trade, vector: pairFeatures(pair), label, weight: weight * share });
    }
  }
  return examples;
}

/** One network serves with the embedder and without, so each episode is read both ways. */
export async function pairExamples(written: Example[], all: Stories, embedder: Embedder) {
  const revisers = await revisersByTrade(written, all, embedder);
  const episodes = [...storyEpisodes(all), ...exampleEpisodes(written, all)];
  return [
    ...(await pairsIn(episodes, revisers, new Meanings(embedder, "bulk"), 1)),
    ...(await pairsIn(episodes, revisers, new Meanings(), TERMS_WEIGHT)),
  ];
}

export function fitRelations(examples: PairExample[], embedder: string): Network<Relation> {
  // The fit expects unit vectors, and each sign of the evidence is about 1 in size.
  const scale = Math.sqrt(examples[0]?.vector.length ?? 1);
  const shrunk = examples.map((each) => ({
    ...each,
    vector: each.vector.map((sign) => sign / scale),
  }));
  const network = fitNetwork(shrunk, { embedder, hiddenUnits: 48, epochs: 14, dropout: 0.05 });
  for (const row of network.parts.hidden) {
    row.set(row.subarray(0, -1).map((weight) => weight / scale));
  }
  return network;
}
