import { z } from "zod";
import type { Emotion } from "../conversations/types.js";
import { EMOTIONS, type Understanding } from "../conversations/understand/index.js";
import type { OnProgress } from "../runtime.js";
import { percent, readRows } from "./rows.js";

const emotionRow = z.object({ text: z.string().trim().min(1), emotion: z.enum(EMOTIONS) });
const LIKE = `{"text": "…", "emotion": "angry"}, with one of ${EMOTIONS.join(", ")}`;

/** Percentages; `null` where no row has the emotion, or none was given it. */
export interface EmotionFigures {
  rows: number;
  accuracy: number | null;
  emotions: { name: Emotion; rows: number; recall: number | null; precision: number | null }[];
}

/** Scores the local reading of a file of `{text, emotion}` rows. No chat model is called. */
export async function evaluateEmotion(options: {
  understanding: Understanding;
  path: string;
  onProgress?: OnProgress;
}): Promise<EmotionFigures> {
  const { understanding, path, onProgress } = options;
  const rows = await readRows(path, emotionRow, LIKE);
  const outcomes: { expected: Emotion; got: Emotion }[] = [];
  for (const { text, emotion } of rows) {
    const reading = await understanding.read({ text, intents: {} });
    outcomes.push({ expected: emotion, got: reading.emotion.name });
    onProgress?.({ label: "Reading messages", done: outcomes.length, total: rows.length });
  }
  const right = (some: typeof outcomes): number | null =>
    percent(some, ({ expected, got }) => expected === got);
  const emotions = EMOTIONS.map((name) => {
    const labelled = outcomes.filter(({ expected }) => expected === name);
    const precision = right(outcomes.filter(({ got }) => got === name));
    return { name, rows: labelled.length, recall: right(labelled), precision };
  });
  return { rows: rows.length, accuracy: right(outcomes), emotions };
}
