import type { Embedder } from "../../src/models/types.js";

const DIMENSIONS = 384;
const VOCABULARY = 30_000;
const TOPICS = 300;
const TOPIC_WORDS = VOCABULARY / TOPICS;
const PASSAGES_A_DOCUMENT = 10;
/** A sentence fills a passage. */
const SENTENCE_WORDS = 56;
const SYLLABLES = [..."bdfgklmnprtvz"].flatMap((onset) => [..."aiou"].map((v) => onset + v));

export interface Collection {
  documents: { id: string; text: string }[];
  questions: string[];
  embedder: Embedder;
}

/** Mulberry32, so that every run and both databases get the same collection. */
function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

function latinWord(word: number): string {
  const syllable = (place: number): string =>
    SYLLABLES[Math.floor(word / SYLLABLES.length ** place) % SYLLABLES.length] ?? "";
  return `${syllable(0)}${syllable(1)}${syllable(2)}k`;
}

function hanWord(word: number): string {
  return String.fromCodePoint(0x5600 + (word % 1499), 0x6000 + ((word * 7) % 1511));
}

/** A text's vector is the sum of its words', and the words of one topic lie near each other. */
function wordEmbedder(random: () => number): Embedder {
  const noise = (): Float32Array => Float32Array.from({ length: DIMENSIONS }, () => random() - 0.5);
  const topics = Array.from({ length: TOPICS }, noise);
  const vectors = new Map<string, Float32Array>();
  for (let word = 0; word < VOCABULARY; word++) {
    const topic = topics[word % TOPICS] ?? [];
    const weight = Math.log(2 + word);
    const vector = noise().map((own, at) => weight * (own + 0.5 * (topic[at] ?? 0)));
    vectors.set(latinWord(word), vector).set(hanWord(word), vector);
  }
  function embed(text: string): Float32Array {
    const sum = new Float32Array(DIMENSIONS);
    for (const word of text.match(/[a-z]+|\p{Script=Han}{2}/gu) ?? []) {
      const vector = vectors.get(word);
      if (!vector) continue;
      for (let at = 0; at < DIMENSIONS; at++) sum[at] = (sum[at] ?? 0) + (vector[at] ?? 0);
    }
    const length = Math.hypot(...sum) || 1;
    return sum.map((value) => value / length);
  }
  return { id: "words", embed: async (texts) => texts.map(embed) };
}

/** Made-up text, a third of it in Han characters, with word frequencies that follow Zipf's law. */
export function makeCollection(passages: number, questionCount: number): Collection {
  const random = seeded(1);
  const zipf = (size: number): number => Math.floor((size + 1) ** random()) - 1;
  const wordOn = (topic: number): number =>
    random() < 0.3 ? topic + TOPICS * zipf(TOPIC_WORDS) : zipf(VOCABULARY);
  const write = (words: number[], inHan: boolean): string =>
    inHan ? `${words.map(hanWord).join("")}。` : `${words.map(latinWord).join(" ")}.`;

  const count = Math.ceil(passages / PASSAGES_A_DOCUMENT);
  const askEvery = Math.max(1, Math.floor(count / questionCount));
  const questions: string[] = [];
  const documents = Array.from({ length: count }, (_, index) => {
    const inHan = random() < 1 / 3;
    const sentences = Array.from({ length: PASSAGES_A_DOCUMENT }, () =>
      Array.from({ length: SENTENCE_WORDS }, () => wordOn(index % TOPICS)),
    );
    if (index % askEvery === 0) {
      const quoted = sentences[0]?.slice(0, 3 + Math.floor(random() * 8)) ?? [];
      questions.push(write([...quoted, wordOn(index % TOPICS), zipf(VOCABULARY)], inHan));
    }
    return {
      id: `made-up-${index}`,
      text: sentences.map((words) => write(words, inHan)).join("\n"),
    };
  });
  return { documents, questions, embedder: wordEmbedder(random) };
}
