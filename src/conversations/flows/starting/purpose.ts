import { type Classifier, loadClassifier } from "../../../classify/index.js";
import type { Embedder } from "../../../models/types.js";
import { everyWording, findMentions, replaceRanges } from "../../../text/index.js";
import type { Flow } from "../settings.js";

/** What customers want done, in any trade. A message and a flow's names are both read for it. */
export const JOBS = [
  "book",
  "book_table",
  "book_stay",
  "book_vehicle",
  "book_travel",
  "book_tour",
  "book_appointment",
  "book_class",
  "book_venue",
  "book_service",
  "buy",
  "change",
  "change_details",
  "cancel",
  "unsubscribe",
  "refund",
  "return",
  "status",
  "repair",
  "invoice",
  "time_off",
  "callback",
  "complaint",
  "lost",
  "quote",
  // No job of its own, but a value for one: "how about Friday?"
  "detail",
  "other",
] as const;
export type Job = (typeof JOBS)[number];

/** "Cancel it", "Can I cancel?", "Is cancelling free?" and "My flight was cancelled". */
export const STANCES = ["wants", "wonders", "asks", "tells"] as const;
export type Stance = (typeof STANCES)[number];

export const JOB_WEIGHTS = new URL("jobs.weights.json", import.meta.url);
export const STANCE_WEIGHTS = new URL("stances.weights.json", import.meta.url);

export interface Purpose {
  /** Absent where the embedder is not the one of the fit, and the terms alone were read. */
  vector: Float32Array | undefined;
  jobs: Record<Job, number>;
  stances: Record<Stance, number>;
}

let classifiers: { jobs: Classifier<Job>; stances: Classifier<Stance> } | undefined;

/** "Where is K-1903?" asks what "Where is my order?" does, and a code's letters mean nothing. */
export function withoutCodes(text: string): string {
  const order = /\p{sc=Han}/u.test(text) ? "订单" : "my order";
  const codes = findMentions(text).filter(
    ({ type, text: code }) => type === "code" && code !== text.trim(),
  );
  return replaceRanges(text, codes, () => order);
}

function loadedClassifiers(): NonNullable<typeof classifiers> {
  classifiers ??= { jobs: loadClassifier(JOB_WEIGHTS), stances: loadClassifier(STANCE_WEIGHTS) };
  return classifiers;
}

/** By its terms alone, so that values are read alike with any embedder. */
export function jobOfTitle({ title }: Flow): Job {
  return loadedClassifiers().jobs.predict({ text: everyWording(title).join(" ") }).label;
}

export async function readPurpose(said: string, embedder: Embedder | undefined): Promise<Purpose> {
  const { jobs, stances } = loadedClassifiers();
  const text = withoutCodes(said);
  const input = { text, vector: await jobs.vectorOf(text, embedder) };
  return {
    vector: input.vector,
    jobs: jobs.predict(input).probabilities,
    stances: stances.predict(input).probabilities,
  };
}

export function likeliest<Label extends string>(probabilities: Record<Label, number>): Label {
  const labels = Object.keys(probabilities) as Label[];
  return labels.reduce((best, label) =>
    probabilities[label] > probabilities[best] ? label : best,
  );
}
