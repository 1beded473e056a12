import type { Asset, Assets } from "../assets/index.js";
import { InputError } from "../errors.js";
import type { Models } from "../models/types.js";
import type { Safety } from "../safety/index.js";
import type { Customer } from "../store/index.js";
import { type AnalyseDeps, analyseWithVectors } from "./analyse/analyse.js";
import type { Call } from "./analyse/by-model.js";
import type { Vectors } from "./analyse/vectors.js";
import { writeBrief } from "./respond/brief.js";
import { type MessageDeps, writeMessage } from "./respond/message.js";
import type { Analysis, Outcome, Review } from "./types.js";

const PICTURE_SIZE = { width: 1200, height: 630 };

export interface StepDeps extends AnalyseDeps, MessageDeps {
  models: Pick<Models, "builtInEmbedder" | "chat" | "image">;
  safety: Pick<Safety, "gate" | "filter">;
  assets: Pick<Assets, "make">;
}

type Subject = Outcome & Pick<Review, "text" | "given" | "sides" | "audience" | "scope" | "author">;

export interface StepContext {
  call: Call;
  customer?: Customer | undefined;
  /** What a private note may draw on. */
  recall?(): Promise<string[]>;
  /** Default: for a private note, and as `publicPictures` says. */
  picture?: boolean | undefined;
}

export async function makePicture(
  { brief, analysis, scope }: Subject,
  { assets }: StepDeps,
  { call, customer }: StepContext,
): Promise<{ picture: Asset | null; notices: string[] }> {
  if (!brief || !analysis) return { picture: null, notices: [] };
  const request = {
    type: "image",
    prompt: brief.picturePrompt,
    subject: brief.pictureSubject,
    headline: brief.headline,
    size: PICTURE_SIZE,
    language: analysis.language,
    scope,
  } as const;
  try {
    const picture = await assets.make(request, { ...call, ...(customer && { customer }) });
    return { picture, notices: picture.notices };
  } catch (error) {
    if (error instanceof InputError) return { picture: null, notices: [error.message] };
    throw error;
  }
}

/** Steps 1 to 3, behind the gate: the words of someone in crisis go to no model. */
export async function analysed<S extends Subject>(
  subject: S,
  deps: StepDeps,
  { call }: StepContext,
): Promise<{ review: S & { analysis: Analysis }; vectors: Vectors }> {
  const { text } = subject;
  const { kind } = text ? await deps.safety.gate({ text }) : { kind: "clear" };
  const danger = kind === "crisis" || kind === "emergency" ? kind : undefined;
  const localOnly = { builtInEmbedder: () => deps.models.builtInEmbedder(), chat: () => undefined };
  const models = danger ? localOnly : deps.models;
  const { analysis, vectors } = await analyseWithVectors(subject, { ...deps, models }, call);
  const concern = danger ?? (analysis.harm && "harm");
  return { review: { ...subject, analysis, ...(concern && { concern }) }, vectors };
}

/** Steps 4 to 6. Yields the review after the picture and the message, and skips what it has. */
export async function* answered<S extends Subject>(
  start: S,
  deps: StepDeps,
  context: StepContext,
): AsyncGenerator<S> {
  const { analysis, audience, author, scope } = start;
  if (!analysis || analysis.source === "none" || start.concern) return;
  const settings = deps.settings();
  const brief = start.brief ?? writeBrief(analysis, start, { settings, rules: deps.brand().rules });
  let review: S = { ...start, brief };

  const wantsPicture = context.picture ?? (audience === "private" || settings.publicPictures);
  if (review.picture === undefined && wantsPicture) {
    const { picture, notices } = await makePicture(review, deps, context);
    review = { ...review, picture, notices: [...review.notices, ...notices] };
    yield review;
  }

  const memory = audience === "private" ? ((await context.recall?.()) ?? []) : [];
  const commission = { analysis, brief, author, scope, memory };
  const { message, notices } = await writeMessage(commission, deps, context.call);
  const picture = review.picture ?? null;
  yield { ...review, picture, message, notices: [...review.notices, ...notices] };
}
