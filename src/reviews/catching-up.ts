import { harmIn } from "./analyse/harm.js";
import { fittedEmbedder, type VectorDeps, withVectors } from "./analyse/vectors.js";
import {
  hasStaffWork,
  type Owned,
  type RecordDeps,
  type Stored,
  save,
  scan,
  withoutMessage,
} from "./records.js";
import { particularsOf } from "./themes/mentions.js";
import type { Analysis } from "./types.js";

type Deps = RecordDeps & VectorDeps;

async function readAgain({ review, owner }: Owned, analysis: Analysis, deps: Deps): Promise<void> {
  const { text, segments, given } = analysis;
  const vectors = await withVectors(new Map(), [text, ...segments.map((one) => one.text)], deps);
  const input = ({ text }: { text: string }) => ({ text, vector: vectors.get(text) });
  const wasReadForHarm = review.particulars !== undefined;
  const harm = !wasReadForHarm && harmIn(input(analysis), segments.map(input), given);
  let next: Stored = { ...review, particulars: await particularsOf(analysis, vectors, deps) };
  if (harm) next = { ...next, analysis: { ...analysis, harm } };
  const isSetAside = harm && review.status === "draft" && !hasStaffWork(review);
  if (isSetAside) next = { ...withoutMessage(next), concern: "harm", status: "needs_person" };
  // Vectors are nothing that a person has read, so they put no open editor out of date.
  await deps.store.write((tx) => save(tx, { owner, review: next }, { quietly: !harm }));
}

/** Reads for themes and harm what an older release stored, or what was stored without the embedder. */
export async function catchUp(deps: Deps, signal: AbortSignal): Promise<void> {
  const canEmbed = fittedEmbedder(deps) !== undefined;
  for await (const owned of scan(deps, {})) {
    signal.throwIfAborted();
    const { analysis, particulars } = owned.review;
    const isBehind = !particulars || (canEmbed && particulars.some(({ vector }) => !vector));
    if (analysis && isBehind) await readAgain(owned, analysis, deps);
  }
}
