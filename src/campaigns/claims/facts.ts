import type { Language } from "../../text/index.js";
import type { Fact, Subject } from "./types.js";

/** Facts that 0.1.0 stored were never sorted, so none but the brief is taken for the product's own. */
const UNSORTED: Record<Fact["kind"], Subject> = {
  brief: "product",
  document: "business",
  review: "business",
  web: "other",
};

const ABOUT: Record<Subject, string> = {
  product: "on this product",
  business: "on the business",
  other: "on something else",
};

export function subjectOf({ about, kind }: Fact): Subject {
  return about ?? UNSORTED[kind];
}

/** An offer may differ by market, and a reviewer is quoted in their own words. Documents serve both. */
export function factsFor(facts: Fact[], language: Language): Fact[] {
  return facts.filter(
    (fact) => fact.language === language || fact.kind === "document" || fact.kind === "web",
  );
}

function originOf(fact: Fact): string {
  const { kind, source, heading } = fact;
  if (kind === "brief") return `The brief's ${source}`;
  if (kind === "web") return `A web page on others and the market: ${source}`;
  const place = heading ? `: ${heading}` : "";
  return `${kind === "review" ? "Reviews" : "Our documents"} ${ABOUT[subjectOf(fact)]}${place}`;
}

/** For a prompt: each fact with its id, under a line that says whose it is. */
export function describeFacts(facts: Fact[]): string {
  return facts
    .flatMap((fact, index) => {
      const before = facts[index - 1];
      const line = `${fact.id}: ${fact.text.replace(/\s*\n\s*/g, " ")}`;
      return before && originOf(before) === originOf(fact) ? [line] : [`[${originOf(fact)}]`, line];
    })
    .join("\n");
}
