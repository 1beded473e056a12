import { ConflictError, InputError } from "../errors.js";
import type { Customer, Tx } from "../store/index.js";
import { everyWording } from "../text/index.js";
import { hasReadWords, noteRead } from "./readers.js";
import {
  changedMeanwhile,
  load,
  type Owned,
  replaceWithin,
  type Stored,
  shown,
} from "./records.js";
import { checked } from "./respond/checks.js";
import type { RunDeps } from "./run.js";
import { makePicture } from "./steps.js";
import type { Brief, Message, Review, Sent } from "./types.js";

export interface Edit {
  /** The revision that the person read. */
  revision?: number | undefined;
  message?: string | undefined;
  /** A new headline or prompt makes the picture again. */
  headline?: string | undefined;
  picturePrompt?: string | undefined;
  /** Makes the picture again, or removes it. */
  picture?: boolean | undefined;
}

export interface Approval {
  /** The revision that the person read. Default: the last whose words `reader` was shown or wrote. */
  revision?: number | undefined;
  /** Default: the approver's name. */
  reader?: string | undefined;
  /** A person's own words are approved despite their warnings. */
  anyway?: boolean | undefined;
}

export interface EditingDeps extends RunDeps {
  /** Queues a note on the customer's messaging channel, or throws if they have none. */
  sendNote(
    tx: Tx,
    customer: Customer,
    note: { text: string; author: string },
  ): Promise<Omit<Sent, "at">>;
}

function noDraft({ id, status }: Stored): ConflictError {
  return new ConflictError("no_draft", `Review ${id} has no draft: its status is ${status}.`);
}

function refuseIfSent({ sent }: Stored): void {
  if (sent) throw new ConflictError("note_sent", "This note has already been sent.");
}

/** Against the brand and the offers as they are now. */
function checkedNow(
  draft: Omit<Message, "problems">,
  review: Stored,
  deps: RunDeps,
): Promise<Message> {
  const offers = deps.settings().offers.flatMap((offer) => everyWording(offer.text));
  return checked(draft, { review, offers }, deps);
}

function checkHeadline(headline: string, deps: RunDeps): void {
  const { passed, violations } = deps.brand().rules.check(headline, { partial: true });
  if (passed) return;
  const fix = violations.map(({ instruction }) => instruction).join(" ");
  throw new InputError("headline_refused", "The headline breaks a brand rule.", { fix });
}

async function loadAsSeen(deps: RunDeps, id: string, seen: number | undefined): Promise<Owned> {
  const owned = await load(deps, id);
  if (seen !== undefined && seen !== owned.review.revision) throw changedMeanwhile();
  return owned;
}

/** Refuses where the words have changed since the caller last had them. */
async function loadAsRead(deps: RunDeps, id: string, by: string, seen: Approval): Promise<Owned> {
  const owned = await loadAsSeen(deps, id, seen.revision);
  if (seen.revision !== undefined || !owned.review.message) return owned;
  if (await hasReadWords(deps.store.db, seen.reader ?? by, owned.review)) return owned;
  throw changedMeanwhile();
}

async function replace(before: Owned, review: Stored, deps: RunDeps): Promise<Stored> {
  await deps.store.write((tx) => replaceWithin(tx, deps.blobs, before, review));
  return { ...review, revision: review.revision + 1 };
}

async function withPicture(
  { review, owner }: Owned,
  before: Brief,
  change: Edit,
  deps: RunDeps,
): Promise<Stored> {
  const { headline = before.headline, picturePrompt = before.picturePrompt } = change;
  checkHeadline(headline, deps);
  const isNewPrompt = picturePrompt !== before.picturePrompt;
  const pictureSubject = isNewPrompt ? picturePrompt : before.pictureSubject;
  const next = { ...review, brief: { ...before, headline, picturePrompt, pictureSubject } };
  const isStaleCard = review.picture?.kind === "card" && headline !== before.headline;
  if (change.picture === false) return { ...next, picture: null };
  if (!change.picture && !isNewPrompt && !isStaleCard) return next;
  const { picture, notices } = await makePicture(next, deps, { call: {}, customer: owner });
  if (!picture) throw new InputError("no_picture", notices.join(" "));
  return { ...next, picture };
}

/** A message is kept with its problems. A review that was set aside takes a person's own words too. */
export async function edit(
  deps: RunDeps,
  id: string,
  change: Edit,
  reader?: string,
): Promise<Review> {
  const before = await loadAsSeen(deps, id, change.revision);
  const { approvedBy, ...kept } = before.review;
  const { brief, message, concern, revision } = kept;
  refuseIfSent(kept);
  if (!message && !(concern && change.message !== undefined)) throw noDraft(kept);
  const status = concern ? "needs_person" : "draft";
  let review: Stored = { ...kept, status, edited: true, rewordedAt: revision + 1 };
  if (change.message !== undefined && change.message !== message?.text) {
    const draft = { text: change.message, source: "staff", sources: message?.sources } as const;
    review.message = await checkedNow(draft, review, deps);
  }
  if (brief) review = await withPicture({ ...before, review }, brief, change, deps);
  const saved = await replace(before, review, deps);
  await noteRead(deps.store, reader, [saved]);
  return shown({ review: saved });
}

function requirePassed({ source, problems, findings = [] }: Message, anyway = false): void {
  if (problems.length === 0) return;
  const fix = problems.join(" ");
  if (source !== "staff" || findings.some(({ kind }) => kind === "length")) {
    throw new ConflictError("message_refused", "The message fails a check.", { fix });
  }
  if (anyway) return;
  throw new ConflictError("message_warned", "The message has warnings.", {
    fix: `${fix} They are your own words, so you may approve them anyway.`,
  });
}

/** Approves a draft, or records that a person has dealt with a review that was set aside. */
export async function approve(
  deps: RunDeps,
  id: string,
  approvedBy: string,
  approval: Approval = {},
): Promise<Review> {
  const before = await loadAsRead(deps, id, approvedBy, approval);
  const { brief, message, concern } = before.review;
  refuseIfSent(before.review);
  if (!message && !concern) throw noDraft(before.review);
  const review: Stored = { ...before.review, status: concern ? "handled" : "approved", approvedBy };
  if (message) {
    if (brief) checkHeadline(brief.headline, deps);
    review.message = await checkedNow(message, review, deps);
    requirePassed(review.message, approval.anyway);
  }
  return shown({ review: await replace(before, review, deps) });
}

/** A person has found that it reports no harm. The next run drafts its reply. */
export async function dismissHarm(deps: RunDeps, id: string): Promise<Review> {
  const before = await load(deps, id);
  if (!before.review.analysis?.harm) {
    throw new ConflictError("no_harm_reported", `Review ${id} is not flagged as a report of harm.`);
  }
  const { harm, ...analysis } = before.review.analysis;
  const { concern, approvedBy, ...rest } = before.review;
  const review: Stored =
    concern === "harm"
      ? { ...rest, analysis, status: rest.message ? "draft" : "waiting" }
      : { ...before.review, analysis };
  return shown({ review: await replace(before, review, deps) });
}

/** The note is queued in the commit that marks it sent, so it goes once. */
export async function send(
  deps: EditingDeps,
  id: string,
  by: string,
  seen: Approval = {},
): Promise<Review> {
  const before = await loadAsRead(deps, id, by, seen);
  const { review, owner } = before;
  const { message, approvedBy, audience } = review;
  refuseIfSent(review);
  if (!message || approvedBy === undefined || audience !== "private") {
    throw new ConflictError("note_not_ready", "Only an approved private note can be sent.");
  }
  if (!owner) {
    throw new ConflictError("customer_unreachable", "The writer is not a known customer.", {
      fix: "Export the note, and send it yourself.",
    });
  }
  return deps.store.write(async (tx) => {
    const where = await deps.sendNote(tx, owner, { text: message.text, author: by });
    const next = { ...review, sent: { ...where, at: deps.runtime.now() } };
    await replaceWithin(tx, deps.blobs, before, next);
    return shown({ review: { ...next, revision: review.revision + 1 } });
  });
}
