// Which source may speak for which claim.
import { figuresMissingFrom } from "../../evidence/index.js";
import { fold } from "../../text/index.js";
import { subjectOf } from "./facts.js";
import type { ReadClaim } from "./read.js";
import type { Dossier, Doubt, Fact } from "./types.js";

interface Cited {
  claim: ReadClaim;
  sentence: string;
  facts: Fact[];
}

const isOurs = (fact: Fact): boolean => subjectOf(fact) !== "other";

/** The model's word that a claim concerns something else counts only if the sentence names that. */
function namesOther({ claim, sentence }: Cited, product: string): boolean {
  const [name, ours] = [fold(claim.other).trim(), fold(product)];
  return (
    name !== "" && fold(sentence).includes(name) && !name.includes(ours) && !ours.includes(name)
  );
}

function pricesIn(text: string): string[] {
  return figuresMissingFrom("", text)
    .filter((figure) => figure.type === "money" || /[%％折]/.test(figure.text))
    .map((figure) => figure.text);
}

/** A document may give the usual price that an offer is measured from, but not the price to pay. */
function bypassesOffer({ claim, facts }: Cited, dossier: Dossier): boolean {
  const offer = dossier.facts.find(({ kind, source }) => kind === "brief" && source === "offer");
  const prices = pricesIn(claim.words);
  if (!offer || prices.length === 0 || pricesIn(offer.text).length === 0) return false;
  // A delivery fee or a members' discount is the business's, whatever is on offer.
  if (facts.every((fact) => subjectOf(fact) === "business")) return false;
  if (!facts.some(({ kind }) => kind === "brief")) return true;
  const statedBy = (price: string, wanted: Fact["kind"]): boolean =>
    facts.some(({ kind, text }) => kind === wanted && figuresMissingFrom(text, price).length === 0);
  const isDerived = claim.working.length > 0;
  return (
    !isDerived && prices.every((price) => statedBy(price, "document") && !statedBy(price, "brief"))
  );
}

function mayTestify(fact: Fact, { kind, about }: ReadClaim): boolean {
  if (fact.kind !== "review") return true;
  return kind === "testimony" && (subjectOf(fact) === "product" || about === "business");
}

/** Those of the cited facts that may support the claim, or why none may. */
export function admitted(cited: Cited, dossier: Dossier): Fact[] | Doubt {
  const { claim, facts } = cited;
  const isNamed = namesOther(cited, dossier.product);
  if (claim.about === "other" && isNamed) return facts;

  const own = facts.filter((fact) => isOurs(fact) && mayTestify(fact, claim));
  if (own.length === 0) return whyNoneMay(cited);
  if (claim.kind === "offer" && bypassesOffer({ ...cited, facts: own }, dossier)) {
    return { code: "not_the_offer", reason: "The price to pay must come from the brief's offer." };
  }
  // A comparison takes the other side's figure from the other side's source.
  return isNamed ? [...own, ...facts.filter((fact) => !isOurs(fact))] : own;
}

function whyNoneMay({ claim, facts }: Cited): Doubt {
  if (facts.some(({ kind }) => kind === "web")) {
    return { code: "wrong_source", reason: "A web page cannot support a claim about us." };
  }
  if (claim.kind !== "testimony" && facts.some(({ kind }) => kind === "review")) {
    return { code: "wrong_source", reason: "A review shows only what a customer said." };
  }
  return { code: "other_product", reason: "Its evidence is not about this product." };
}
