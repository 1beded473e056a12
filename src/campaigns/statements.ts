import { dossierOf } from "./assignment.js";
import type { Brief } from "./brief.js";
import { checkClaims } from "./claims/check.js";
import type { CampaignsDeps } from "./deps.js";
import { research } from "./research/researcher.js";
import type { Campaigns, Claim, Statement } from "./types.js";

/** Checks texts from anywhere as a piece's would be, against the evidence that the brief would get. */
export async function checkStatements(
  deps: CampaignsDeps,
  given: Brief,
  statements: Statement[],
): ReturnType<Campaigns["checkClaims"]> {
  const brief = { ...given, languages: [...new Set(statements.map(({ language }) => language))] };
  const { facts } = await research(deps, brief);
  const texts = statements.map((statement, index) => ({
    ...statement,
    slot: { part: `${index + 1}`, field: "text", index },
  }));
  const claims: Claim[] = [];
  for (const language of brief.languages) {
    const own = texts.filter((text) => text.language === language);
    claims.push(...(await checkClaims(deps, dossierOf({ brief, facts }, language), own)));
  }
  return {
    facts,
    claims: texts.map((_, index) => claims.filter(({ slot }) => slot.index === index)),
  };
}
