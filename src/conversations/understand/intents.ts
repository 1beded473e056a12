import { LRUCache } from "lru-cache";
import { FewShot, loadClassifier, type Prediction } from "../../classify/index.js";
import type { Embedder, Models } from "../../models/types.js";
import { detectLanguage } from "../../text/index.js";
import { intentMarksOf } from "./intent-marks.js";
import { once } from "./once.js";
import type { DeclaredIntents } from "./settings.js";
import type { IntentReading } from "./types.js";

type BuiltInLabel = "inquiry" | "complaint" | "order" | "after_sale" | "greeting" | "none";

const BUILT_IN_THRESHOLD = 0.4;
/** A complaint goes to a person, so it has to be clearer. */
const COMPLAINT_THRESHOLD = 0.6;
const CACHED_FITS = 32;

const builtInClassifier = once(() =>
  loadClassifier<BuiltInLabel>(new URL("./intents.weights.json", import.meta.url)),
);

interface Message {
  text: string;
  vector: Float32Array | undefined;
}

/** For a message that has none of the declared intents, so a built-in one never takes from them. */
export function builtInIntent(message: Message, declared: DeclaredIntents): IntentReading | null {
  const marks = intentMarksOf(message.text);
  const { label, confidence } = builtInClassifier().predict({ ...message, marks });
  const threshold = label === "complaint" ? COMPLAINT_THRESHOLD : BUILT_IN_THRESHOLD;
  if (label === "none" || confidence < threshold || Object.hasOwn(declared, label)) return null;
  return { name: label, confidence, declared: false };
}

/** Reads declared intents. Each set of them is fitted once, and again when the embedder arrives. */
export class IntentReader {
  readonly #models: Pick<Models, "builtInEmbedder">;
  /** By content, because every reload of the settings makes new objects. */
  readonly #fits = new LRUCache<string, Promise<FewShot>>({ max: CACHED_FITS });
  readonly #keys = new WeakMap<DeclaredIntents, Record<"terms" | "embedding", string>>();

  constructor(models: Pick<Models, "builtInEmbedder">) {
    this.#models = models;
  }

  async prepare(intents: DeclaredIntents): Promise<void> {
    if (Object.keys(intents).length > 0) await this.#fitted(intents, this.#embedder());
  }

  async nearest(intents: DeclaredIntents, message: Message): Promise<Prediction<string>> {
    return (await this.#fitted(intents, message.vector && this.#embedder())).match(message);
  }

  async read(
    intents: DeclaredIntents,
    message: Message,
    threshold: number,
  ): Promise<IntentReading | null> {
    if (Object.keys(intents).length === 0) return null;
    const { label, confidence } = await this.nearest(intents, message);
    return confidence < threshold ? null : { name: label, confidence, declared: true };
  }

  /** Confidence is calibrated on the built-in embedder's cosines, so no other will do. */
  #embedder(): Embedder | undefined {
    const embedder = this.#models.builtInEmbedder();
    return embedder?.id === builtInClassifier().parts.embedding?.embedder ? embedder : undefined;
  }

  #fitted(intents: DeclaredIntents, embedder: Embedder | undefined): Promise<FewShot> {
    const key = this.#keysOf(intents)[embedder ? "embedding" : "terms"];
    const known = this.#fits.get(key);
    if (known) return known;
    const fitting = fitIntents(intents, embedder).catch((error: unknown) => {
      this.#fits.delete(key);
      if (!embedder) throw error;
      return this.#fitted(intents, undefined);
    });
    this.#fits.set(key, fitting);
    return fitting;
  }

  #keysOf(intents: DeclaredIntents): Record<"terms" | "embedding", string> {
    let keys = this.#keys.get(intents);
    if (!keys) {
      const content = JSON.stringify(intents);
      keys = { terms: `terms ${content}`, embedding: `embedding ${content}` };
      this.#keys.set(intents, keys);
    }
    return keys;
  }
}

export async function fitIntents(
  intents: DeclaredIntents,
  embedder: Embedder | undefined,
): Promise<FewShot> {
  const examples = Object.entries(intents).flatMap(([label, intent]) =>
    withName(label, intent.examples).map((text) => ({ text, label })),
  );
  const vectors = await embedder?.embed(
    examples.map(({ text }) => text),
    "bulk",
  );
  const embedded = examples.map((example, at) => ({ ...example, vector: vectors?.[at] }));
  return FewShot.fit(embedded, embedder?.id);
}

/**
 * A name such as `track_order` is one more example, and a terse one as customers write. Beside
 * examples in another language it would stand alone for its own, and is left out.
 */
function withName(name: string, examples: string[]): string[] {
  const words = name.replace(/[_-]+/g, " ");
  const language = detectLanguage(words);
  return examples.some((text) => detectLanguage(text) === language)
    ? [...examples, words]
    : examples;
}
