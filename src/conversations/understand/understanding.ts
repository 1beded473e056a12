import { reportOf } from "../../errors.js";
import type { Models } from "../../models/types.js";
import type { Runtime } from "../../runtime.js";
import { detectLanguage, findEntities } from "../../text/index.js";
import type { RenderPrompt } from "../../workspace/prompts.js";
import { cueWords, emotionClassifier, readEmotion } from "./emotion.js";
import { resolveFollowUp } from "./follow-up/resolve.js";
import { builtInIntent, IntentReader } from "./intents.js";
import { askModel, type Doubts, hasDoubts, type Opinion } from "./second-opinion.js";
import type { UnderstandingSettings } from "./settings.js";
import { strategyFor } from "./strategies.js";
import type { IntentReading, Reading, ReadRequest, Understanding } from "./types.js";

/** A chat model gives no probability. This stands for one where it overrules a classifier. */
const MODEL_CONFIDENCE = 0.75;
/** The customer is waiting, and the local reading will do. */
const OPINION_TIME_LIMIT_MS = 5000;

export interface UnderstandingDeps {
  runtime: Runtime;
  models: Pick<Models, "chat" | "builtInEmbedder">;
  prompt: RenderPrompt;
  settings: () => UnderstandingSettings;
  timeZone: () => string;
}

export function createUnderstanding(deps: UnderstandingDeps): Understanding {
  const { runtime, models, prompt, settings } = deps;
  const intentReader = new IntentReader(models);

  const vectorOf = (text: string): Promise<Float32Array | undefined> =>
    emotionClassifier().vectorOf(text, models.builtInEmbedder());

  async function secondOpinion(request: ReadRequest, doubts: Doubts): Promise<Opinion | undefined> {
    const wanted = request.allowModel !== false && settings().askModel && hasDoubts(doubts);
    const chat = wanted ? models.chat() : undefined;
    if (!chat) return undefined;
    const timeLimit = AbortSignal.timeout(OPINION_TIME_LIMIT_MS);
    const signal = request.signal ? AbortSignal.any([request.signal, timeLimit]) : timeLimit;
    try {
      return await askModel({ chat, prompt }, { ...request, signal }, doubts);
    } catch (error) {
      request.signal?.throwIfAborted();
      runtime.log.warn(
        { code: reportOf(error).code },
        "No second opinion; the local reading stands",
      );
      return undefined;
    }
  }

  async function read(request: ReadRequest): Promise<Reading> {
    const { text, intents } = request;
    const language = detectLanguage(text, request.language);
    const vector = await vectorOf(text);
    const emotion = readEmotion(text, vector, request.previous);
    const declared = await intentReader.read(intents, { text, vector }, settings().intentThreshold);
    const followUp = resolveFollowUp(text, request.history);
    const doubts = { emotion: emotion.unsure, intents: declared.rivals, query: followUp.unsure };
    const opinion = await secondOpinion(request, doubts);

    const feeling = opinion?.emotion ?? emotion.name;
    const floor = opinion?.emotion ? MODEL_CONFIDENCE : 0;
    return {
      language,
      intent: settled(declared.intent, opinion) ?? builtInIntent({ text, vector }, intents),
      emotion: {
        name: feeling,
        confidence: Math.max(floor, feeling === emotion.name ? emotion.confidence : 0),
        cues: cueWords(emotion.cues, feeling),
        strategy: strategyFor(feeling, language),
      },
      entities: findEntities(text, { now: runtime.now(), timeZone: deps.timeZone() }),
      query: opinion?.query ?? followUp.query,
      source: opinion ? "model" : "local",
      ...(opinion && { usage: opinion.usage }),
    };
  }

  return {
    read,
    prepare: (intents) => intentReader.prepare(intents),
    async nearestIntent(text, intents) {
      const message = { text, vector: await vectorOf(text) };
      const { label, confidence } = await intentReader.nearest(intents, message);
      return { name: label, confidence };
    },
  };
}

function settled(local: IntentReading | null, opinion: Opinion | undefined): IntentReading | null {
  const name = opinion?.intent;
  if (name === undefined) return local;
  return name === null ? null : { name, confidence: MODEL_CONFIDENCE, declared: true };
}
