import { withGivenStars } from "../analyse/sides.js";
import type { Written } from "../reading/rows.js";
import { type Details, hasStaffWork, type Stored, withoutMessage } from "../records.js";
import type { Audience } from "../types.js";

export function detailsOf({
  given = null,
  date,
  scope,
  author,
  audience,
  replied,
}: Stored): Details {
  return { given, date, scope, author, audience, replied };
}

/** What the row knows replaces what was stored. What it lacks, or only guesses, erases nothing. */
export function joinDetails(
  stored: Details,
  written: Written,
  { audience, isFromOldRelease }: { audience: Audience | undefined; isFromOldRelease: boolean },
): Details {
  const { given, raw } = written;
  // Release 0.1.0 took a status such as "Pending" for a reply.
  const wasMisread = isFromOldRelease && raw.hasReplyCell;
  return {
    given: raw.isScaleKnown ? (given ?? stored.given) : (stored.given ?? given),
    date: written.date ?? stored.date,
    scope: written.scope ?? stored.scope,
    author: written.author ?? stored.author,
    audience: audience ?? stored.audience,
    replied: written.replied || (stored.replied && !wasMisread),
  };
}

/** The review under new details. A draft that rests on the old ones goes, unless it is a person's. */
export function withDetails(before: Stored, details: Details): Stored {
  const analysis = before.analysis && withGivenStars(before.analysis, details.given);
  const review: Stored = { ...before, ...details, ...(analysis && { analysis }) };
  if (review.status !== "draft" && review.status !== "replied" && review.status !== "waiting") {
    return review;
  }
  if (hasStaffWork(review)) return { ...review, status: review.replied ? "replied" : "draft" };

  const old = detailsOf(before);
  const draftRestsOn = ["given", "scope", "author", "audience", "replied"] as const;
  if (draftRestsOn.every((name) => old[name] === details[name])) return review;
  const { brief, picture, ...undrafted } = withoutMessage(review);
  const isAnswered = review.replied && review.status !== "waiting";
  return { ...undrafted, status: isAnswered ? "replied" : "waiting" };
}
