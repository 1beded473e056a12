import { supports } from "./values/same-value.js";
import { claimsIn, figureOf, statedIn } from "./values/stated.js";
import type { Figure, Stated } from "./values/types.js";

function isSupported(claim: Stated, facts: readonly Stated[]): boolean {
  return facts.some((fact) => supports(fact, claim));
}

/** The figures of a claim that its quote does not hold, in whatever format or language. */
export function figuresMissingFrom(quote: string, claim: string): Figure[] {
  const facts = statedIn(quote);
  return claimsIn(claim)
    .filter((figure) => !isSupported(figure, facts))
    .map(figureOf);
}

/** The figures of a text that no tool's result gives. A query's bare 9020 may be written $9,020. */
export function figuresBeyond(results: readonly string[], text: string): Figure[] {
  const claims = claimsIn(text);
  const facts = claims.length > 0 ? results.flatMap(statedIn) : [];
  const bare = new Set(
    facts.flatMap((fact) => (fact.type === "quantity" && !fact.unit ? fact.amount : [])),
  );
  return claims
    .filter((claim) => !(claim.type === "quantity" && bare.has(claim.amount)))
    .filter((claim) => !isSupported(claim, facts))
    .map(figureOf);
}
