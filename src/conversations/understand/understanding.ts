import type { Models } from "../../models/types.js";
import type { Runtime } from "../../runtime.js";
import { detectLanguage, findEntities } from "../../text/index.js";
import { cueWords, emotionClassifier, readEmotion } from "./emotion.js";
import { builtInIntent, IntentReader } from "./intents.js";
import type { UnderstandingSettings } from "./settings.js";
import { strategyFor } from "./strategies.js";
import type { Reading, ReadRequest, Understanding } from "./types.js";

export interface UnderstandingDeps {
  runtime: Runtime;
  models: Pick<Models, "builtInEmbedder">;
  settings: () => UnderstandingSettings;
  timeZone: () => string;
}

export function createUnderstanding(
  deps: UnderstandingDeps,
  intentReader = new IntentReader(deps.models),
): Understanding {
  const { runtime, models, settings } = deps;

  const vectorOf = (text: string): Promise<Float32Array | undefined> =>
    emotionClassifier().vectorOf(text, models.builtInEmbedder());

  async function read(request: ReadRequest): Promise<Reading> {
    const { text, intents } = request;
    const language = detectLanguage(text, request.language);
    const vector = await vectorOf(text);
    const emotion = readEmotion(text, vector, request.previous);
    const declared = await intentReader.read(intents, { text, vector }, settings().intentThreshold);
    return {
      language,
      intent: declared ?? builtInIntent({ text, vector }, intents),
      emotion: {
        name: emotion.name,
        confidence: emotion.confidence,
        cues: cueWords(emotion.cues, emotion.name),
        strategy: strategyFor(emotion.name, language),
      },
      entities: findEntities(text, { now: runtime.now(), timeZone: deps.timeZone() }),
    };
  }

  return {
    read,
    under: (view) => createUnderstanding({ ...deps, ...view }, intentReader),
    prepare: (intents) => intentReader.prepare(intents),
    async nearestIntent(text, intents) {
      const message = { text, vector: await vectorOf(text) };
      const { label, confidence } = await intentReader.nearest(intents, message);
      return { name: label, confidence };
    },
  };
}
