import type { Customer } from "../../../store/types.js";
import {
  findMentions,
  findSecrets,
  phraseMatcher,
  type Range,
  replaceRanges,
  withoutOverlaps,
} from "../../../text/index.js";
import type { FixParts } from "./parts.js";

type Detail = Range & { type: string };

/** Each of these may be the customer's own, or lead to their order. */
const PARTICULARS = ["email", "phone", "code", "url"];
const LONG_NUMBER = /\d{6,}/g;
/** An id such as "u1" or "42" is more likely an ordinary word or figure. */
const SHORTEST_ID = 5;

/** Replaces a customer's details in a text with labels such as [name], so that it may be published. */
export async function detailHider(
  parts: FixParts,
  customer: Customer,
): Promise<(text: string) => Promise<string>> {
  const { name = "" } = await parts.customers.profile(customer);
  const facts = await parts.memory.list(customer, { history: true });
  const valuesOf = (attribute: string): string[] =>
    facts.filter((fact) => fact.attribute === attribute).map(({ value }) => value);
  const known = {
    name: [name, ...valuesOf("name")].flatMap((each) => [each, ...each.split(/\s+/)]),
    address: valuesOf("home"),
    code: [customer.externalId, ...valuesOf("reference")].filter((id) => id.length >= SHORTEST_ID),
  };
  const finders = Object.entries(known).map(([type, phrases]) => {
    const find = phraseMatcher(phrases.filter((phrase) => phrase.length > 1));
    return (text: string): Detail[] => find(text).map((hit) => ({ ...hit, type }));
  });
  return async (text) => {
    const own = finders.flatMap((find) => find(text)).sort((a, b) => lengthOf(b) - lengthOf(a));
    const details = [...findSecrets(text), ...(await unpublishedIn(parts, text)), ...own];
    return replaceRanges(text, withoutOverlaps(details), ({ type }) => `[${type}]`);
  };
}

const lengthOf = ({ start, end }: Range): number => end - start;

/** The shop's own phone number or a product's code is known by standing in a public document. */
async function unpublishedIn({ knowledge }: FixParts, text: string): Promise<Detail[]> {
  const numbers = [...text.matchAll(LONG_NUMBER)].map(({ 0: digits, index: start }) => ({
    type: "code",
    start,
    end: start + digits.length,
  }));
  const mentions = findMentions(text).filter(({ type }) => PARTICULARS.includes(type));
  const details: Detail[] = [];
  for (const detail of withoutOverlaps<Detail>([...mentions, ...numbers])) {
    const written = text.slice(detail.start, detail.end);
    const { hits } = await knowledge.search(written);
    const isPublished = hits.some((hit) => phraseMatcher([written])(hit.text).length > 0);
    if (!isPublished) details.push(detail);
  }
  return details;
}
