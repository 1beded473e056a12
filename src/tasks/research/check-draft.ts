import {
  containsQuote,
  figuresBeyond,
  figuresNotDerived,
  splitWorking,
} from "../../evidence/index.js";
import { estimateTokens } from "../../text/index.js";
import { CITATION, citedIn, type Draft, type Passage, passagesOf } from "./draft.js";
import { type Fact, factsAbout, statedBy } from "./facts.js";
import { misplacedFigures } from "./misplaced.js";

const QUOTED = /[“"「]([^“”"「」]+)[”"」]/g;
/** Fewer words in quotation marks are a term, not a quote. */
const LEAST_QUOTE_TOKENS = 5;
/** What may stand between a proposed figure and its †: the rest of a range, and a unit. */
const PROPOSED = /^(?: ?[–~至到-] ?\p{Sc}?[\d.,]+)?[^\d†]{0,12}†/u;

const MUST_CITE: Passage["role"][] = ["answer", "statement", "reason"];
const MAY_PROPOSE: Passage["role"][] = ["title", "answer", "action", "reason"];

interface Grounds {
  facts: Fact[];
  /** The user's own words and today's date, whose figures need no citation. */
  assignment: string;
}

/** What is wrong with each passage that fails, by its id, in words that the model can act on. */
export function checkDraft(draft: Draft, grounds: Grounds): Map<string, string> {
  const passages = passagesOf(draft).filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
  // A difference that is worked out once may be repeated without its sum.
  const working = passages.flatMap(({ text }) => splitWorking(text).working);
  const checked = passages.map((passage) => {
    const problems = problemsOf(passage, { ...grounds, working, products: draft.products });
    return [passage.id, problems.join(" ")] as const;
  });
  return new Map(checked.filter(([, problems]) => problems));
}

function problemsOf(
  { role, text: written, product }: Passage,
  { facts, assignment, working, products }: Grounds & { working: string[]; products: string[] },
): string[] {
  if (role === "product") {
    return factsAbout(written, facts, []).length > 0 ? [] : ["No fact is about this product."];
  }
  const numbers = citedIn(splitWorking(written).text);
  const unknown = numbers.find((number) => !facts[number - 1]);
  if (unknown !== undefined) return [`There is no fact [${unknown}].`];
  const mustCite = MUST_CITE.includes(role);
  if (mustCite && numbers.length === 0) {
    return ["It cites no fact. Cite those that it rests on, or leave it empty."];
  }

  const cited = mustCite ? numbers.flatMap((number) => facts[number - 1] ?? []) : facts;
  const own = product === undefined ? cited : factsAbout(product, cited, products);
  if (own.length === 0) return [`It cites no fact about ${product}.`];

  const text = splitWorking(written).text.replace(CITATION, "");
  const mayPropose = MAY_PROPOSE.includes(role);
  const names = facts.map(({ brand }) => brand);
  const sources = [assignment, ...new Set(names), ...statedBy(cited, facts)];
  const unsupported = figuresNotDerived(text, { sources, working })
    .filter(({ end }) => !(mayPropose && PROPOSED.test(text.slice(end))))
    .map(({ text: figure }) => `No fact that it cites gives ${figure}, and no sum does.`);
  const misplaced =
    product === undefined
      ? misplacedFigures(text, { cited, facts, assignment, working })
      : othersFigures(text, own, cited).map((figure) => `${figure} is not ${product}'s figure.`);
  return [
    ...unsupported,
    ...misplaced,
    ...(mustCite ? inventedQuotes(text, cited, assignment) : []),
  ];
}

/** The figures of a cell that only another product's facts give. */
function othersFigures(text: string, own: Fact[], cited: Fact[]): string[] {
  const usable = [...own, ...cited.filter(({ brand }) => !brand)];
  const others = cited.filter((fact) => !usable.includes(fact)).map(({ value }) => value);
  return figuresBeyond(statedBy(usable, cited), text)
    .map((figure) => figure.text)
    .filter((figure) => figuresBeyond(others, figure).length === 0);
}

function inventedQuotes(text: string, cited: Fact[], assignment: string): string[] {
  const sources = [assignment, ...cited.map(({ quote }) => quote)];
  return [...text.matchAll(QUOTED)]
    .map(([, words = ""]) => words.replace(/[.,。，]$/, ""))
    .filter((words) => estimateTokens(words) >= LEAST_QUOTE_TOKENS)
    .filter((words) => !sources.some((source) => containsQuote(source, words)))
    .map((words) => `No fact that it cites has the words "${words}". Drop the quotation marks.`);
}
