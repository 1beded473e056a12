import { figuresMissingFrom } from "./figures/missing.js";
import { containsQuote } from "./quotes.js";
import type { Claim, ClaimCheck, StoredPage } from "./types.js";

export function checkClaimAgainst(page: StoredPage | undefined, claim: Claim): ClaimCheck {
  if (!page) {
    const problem = `There is no stored page ${claim.page}. Fetch the page, and cite the id it is given.`;
    return { supported: false, fault: "unknown_page", problem };
  }
  if (!containsQuote(page.text, claim.quote)) {
    const problem = `${page.url} does not hold the words "${claim.quote}". Copy the quote exactly.`;
    return { supported: false, fault: "quote_not_in_page", problem };
  }
  const missing = figuresMissingFrom(claim.quote, claim.text).map((figure) => figure.text);
  if (missing.length > 0) {
    const problem = `The quote does not state ${missing.join(", ")}. Use the quote's own figures.`;
    return { supported: false, fault: "figure_not_in_quote", problem };
  }
  return { supported: true, page };
}
