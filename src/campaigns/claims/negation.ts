// Only the grammar of denial is listed here. What a sentence means is for the model that reads it.
import { fold, isStopTerm, terms } from "../../text/index.js";

const CLAUSE_END = /[.,;!|。，；！]|\bbut\b|但/;
const DENIAL = String.raw`\b(?:not(?! only| just)|no|never|without|cannot|non|free (?:of|from))\b|n['’]t\b|不(?![仅但])|[没未勿]|无(?!论)|非(?!常)|禁止`;
const HELPER = "(?:可以|支持|适合|建议|包[含括]|[可能是含宜会得要有])*";
const DENIED_AFTER = new RegExp(`(?:${DENIAL})${HELPER}(.*)`, "u");
/** "PFAS-free", and a label or a question that is answered with a bare no. */
const DENIED_BEFORE = /([^:?]*?)(?:-free\b|吗?[:?]\s*(?:no|否|无|不(?:可以|能|支持)?)\s*$)/u;
/** "Delivery is free" and "no delivery fee" agree, so such a clause plainly states nothing. */
const WAIVES = /\b(?:free|zero)\b|[免零]/;

interface Clause {
  words: string[];
  isNegative: boolean;
  /** The word next to the denial, which it surely reaches. */
  denied: string[];
}

const wordsIn = (text = ""): string[] => terms(text).filter((term) => !isStopTerm(term));

function clausesOf(text: string): Clause[] {
  return fold(text)
    .split(CLAUSE_END)
    .map((clause) => {
      const [before, after] = [DENIED_BEFORE.exec(clause), DENIED_AFTER.exec(clause)];
      return {
        words: wordsIn(clause),
        isNegative: Boolean(before ?? after) || WAIVES.test(clause),
        denied: [...wordsIn(before?.[1]).slice(-1), ...wordsIn(after?.[1]).slice(0, 1)],
      };
    });
}

function deniesWhatIsStated(denying: Clause[], stating: Clause[]): boolean {
  const states = (clauses: Clause[], word: string): boolean =>
    clauses.some(({ words, isNegative }) => !isNegative && words.includes(word));
  const denies = (clauses: Clause[], word: string): boolean =>
    clauses.some(({ words, isNegative }) => isNegative && words.includes(word));
  return denying
    .flatMap(({ denied }) => denied)
    .some((word) => states(stating, word) && !denies(stating, word) && !states(denying, word));
}

/** Whether one plainly denies a word that the other plainly states. It sees nothing across languages. */
export function negationDiffers(claim: string, sources: string[]): boolean {
  const [claimed, stated] = [clausesOf(claim), sources.flatMap(clausesOf)];
  return deniesWhatIsStated(claimed, stated) || deniesWhatIsStated(stated, claimed);
}
