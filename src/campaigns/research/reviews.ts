import { everyWording, terms } from "../../text/index.js";
import type { Brief } from "../brief.js";
import type { CampaignsDeps } from "../deps.js";
import type { Found } from "./found.js";
import type { Sortable } from "./sort.js";

const MOST_SCOPES = 150;

/** The hotels, shops or products that reviews are filed under, those most like the product first. */
export async function reviewScopes(deps: CampaignsDeps, brief: Brief): Promise<Sortable[]> {
  const wanted = new Set(everyWording(brief.product).flatMap(terms));
  const likeness = (scope: string): number =>
    terms(scope).filter((each) => wanted.has(each)).length;
  return (await deps.reviewScopes())
    .toSorted((a, b) => likeness(b) - likeness(a))
    .slice(0, MOST_SCOPES)
    .map((scope) => ({ heading: "Names that reviews are filed under", text: scope }));
}

/** What reviewers praise, in each of the brief's languages. With no scope, from every review. */
export async function fromReviews(
  { praise }: CampaignsDeps,
  { languages }: Brief,
  scope?: string,
): Promise<Found[]> {
  const found: Found[] = [];
  for (const language of languages) {
    for (const { text } of await praise(language, scope)) {
      found.push({
        kind: "review",
        language,
        source: "a review",
        heading: scope ?? "Reviews",
        text,
      });
    }
  }
  return found;
}
