import { containsQuote, type StoredPage } from "../../evidence/index.js";
import { fold } from "../../text/index.js";
import { cuesOf } from "../learning/likeness.js";
import { type Fact, type Kind, linesOf, pricesIn } from "./facts.js";

/** What a model says that a page says. */
export interface Proposal {
  kind: Kind;
  quote: string;
  brand: string;
  topic?: string;
  value?: string;
}

type Checked<T> = T | { fault: string };

const LONGEST_NAME = 40;
/** A heading this many lines above a quote still says whose it is. */
const LINES_ABOVE = 8;
const DENIAL = /\b(?:no|not|never|without|lacks?|cannot)\b|n['’]t|[不没无未缺]/;
const CLAUSE_END = /[,;](?!\d)|[，；、]|\b(?:and|but|while|whereas|versus|vs)\b|而/;

/** A proposal becomes a fact only if the page bears out every word of it. */
export function checkProposals(
  proposals: Proposal[],
  page: StoredPage,
): { facts: Fact[]; rejections: string[] } {
  const brands = proposals.map(nameIn).filter(isName);
  const facts: Fact[] = [];
  const rejections: string[] = [];
  for (const proposal of proposals) {
    const checked = check({ ...proposal, brand: nameIn(proposal) }, page, brands);
    if ("fault" in checked)
      rejections.push(`Left out, because ${checked.fault}: ${JSON.stringify(proposal)}`);
    else facts.push(checked);
  }
  return { facts, rejections };
}

function check(proposal: Proposal, page: StoredPage, brands: string[]): Checked<Fact> {
  const { kind, brand } = proposal;
  if (!isName(brand)) return { fault: "the brand is not a name" };
  const lines = [page.title, ...linesOf(page)];
  const holding = lines.flatMap((line, at) =>
    at > 0 && containsQuote(line, proposal.quote) ? [at] : [],
  );
  if (holding.length === 0) return { fault: "the page does not hold the quote" };

  const rivals = brands.filter((other) => !holds(other, brand) && !holds(brand, other));
  const at = holding.find((at) => isAbout(brand, rivals, lines, at));
  if (at === undefined) return { fault: "the quote is not about that brand" };

  // The whole sentence, so that no "not" or "was" is cut off.
  const quote = lines[at] ?? "";
  const stated = kind === "opinion" ? { value: quote } : statedValue(proposal, quote, rivals);
  if ("fault" in stated) return stated;
  const { text: _, ...cited } = page;
  return { kind, brand, topic: "", ...stated, quote, page: cited };
}

function nameIn({ brand }: Proposal): string {
  return brand.trim().replace(/^the /i, "");
}

function holds(text: string, words: string): boolean {
  return containsQuote(fold(text), fold(words));
}

function isName(brand: string): boolean {
  return brand.length <= LONGEST_NAME && cuesOf(brand).length > 0 && pricesIn(brand).length === 0;
}

/** A line is about the brand that it names, else the nearest one above it, else the title's. */
function isAbout(brand: string, rivals: string[], lines: string[], at: number): boolean {
  const nearby = [...lines.slice(0, 1), ...lines.slice(Math.max(0, at - LINES_ABOVE), at + 1)];
  const naming = nearby.findLast((line) => [brand, ...rivals].some((name) => holds(line, name)));
  return naming !== undefined && holds(naming, brand);
}

function statedValue(
  { kind, brand, value = "", topic = "" }: Proposal,
  quote: string,
  rivals: string[],
): Checked<{ value: string; topic?: string }> {
  const isShared = rivals.some((rival) => holds(quote, rival));
  const clauses = quote.split(CLAUSE_END).filter((clause) => holds(clause, brand));
  const own = isShared ? clauses.join("; ") : quote;
  if (kind === "price") {
    const [claimed] = pricesIn(/^[\d.,]+$/.test(value) ? `$${value}` : value);
    const price = pricesIn(own).find((stated) => stated.value === claimed?.value);
    return price ? { value: price.text } : { fault: "the quote does not state that price" };
  }
  if (!isName(topic) || /\d/.test(topic)) return { fault: "the topic is not a label" };
  const label = holds(topic, brand) || holds(brand, topic) ? "" : topic;
  if (!holds(own, value)) {
    // The model put it in words of its own. The page's sentence can stand in their place.
    const isOnTopic = cuesOf(topic).some((cue) => cuesOf(own).includes(cue));
    return isOnTopic
      ? { topic: label, value: quote }
      : { fault: "the quote does not hold the value" };
  }
  const losesDenial = DENIAL.test(fold(own)) && !DENIAL.test(fold(value));
  return { topic: label, value: losesDenial ? quote : value };
}
