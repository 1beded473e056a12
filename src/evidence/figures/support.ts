import { isAttributed } from "./attribution.js";
import { amongCounts, isCheckedCount } from "./counts.js";
import { correctsGuess, isIdentifier, isOwnDetail } from "./customer.js";
import type { Doubt } from "./refusal.js";
import { type Fact, labelWords } from "./sources/row.js";
import type { Claim } from "./subjects/reply.js";
import { rivalOf } from "./subjects/rivals.js";
import type { Subject, Subjects } from "./subjects/subject.js";
import { CALCULATES, namingWords } from "./subjects/words.js";
import { isClaim, isSmallCount } from "./values/stated.js";

/** A value that stands in more rows than this, such as a common price, tells no row apart. */
const MOST_ROWS = 60;
/** Fewer digits make a name such as B12 or COVID-19, and not a number to be quoted back. */
const LONG_CODE = /(?:\d\D*){3}/;
const EXAMPLE = /(?:\be\.g\.|\bexample|\bsuch as|\blike|\bformat|例如|比如|格式)[^\d]{0,16}$/i;

function isChecked(claim: Claim, subjects: Subjects): boolean {
  const { figure } = claim;
  const { text } = subjects.reply;
  if (figure.type === "code") {
    return (
      LONG_CODE.test(figure.text) &&
      !EXAMPLE.test(text.slice(Math.max(0, figure.start - 32), figure.start))
    );
  }
  return (
    isClaim(text, figure) || (isSmallCount(figure) && isCheckedCount(claim, subjects.conversation))
  );
}

/** What the sources say of a value: nothing, that it is right, or that it is another row's. */
function placeOf(
  subject: Subject,
  stating: Fact[],
): "missing" | "right" | NonNullable<Doubt["misplaced"]> {
  if (stating.length > MOST_ROWS) return "right";
  let misplaced: Doubt["misplaced"];
  for (const fact of stating) {
    const rival = rivalOf(fact, subject);
    if (!rival) return "right";
    misplaced ??= { fact, rival };
  }
  return misplaced ?? "missing";
}

/** An earlier reply supports a total that it worked out, but not for another row than it named. */
function wasSaid(
  { claim }: Subject,
  { conversation }: Subjects,
  misplaced: Doubt["misplaced"],
): boolean {
  const { fact, rival } = misplaced ?? {};
  const about = (each?: Fact): string[] =>
    each ? [...each.row.names.flat(), ...labelWords(each)] : [];
  const [own, other] = [about(fact), about(rival)];
  return conversation.agent.flat().some(({ figure, clause }) => {
    if (!conversation.states(figure, claim.figure)) return false;
    if (!misplaced) return true;
    const words = namingWords(`${clause.lead} ${clause.tail}`);
    const namesRival = words.some((word) => other.includes(word) && !own.includes(word));
    return namesRival || (CALCULATES.test(clause.lead) && CALCULATES.test(claim.clause.lead));
  });
}

/** Why a figure cannot stand as it is. Nothing if a source or the conversation states it. */
export function doubtOf(claim: Claim, subjects: Subjects): Doubt | undefined {
  if (!isChecked(claim, subjects)) return undefined;
  const { reply, conversation } = subjects;
  const subject = subjects.of(claim);
  const stating = amongCounts(claim, conversation.stating(claim.figure), conversation);
  const place = placeOf(subject, stating);
  if (place === "right") return undefined;
  const misplaced = place === "missing" ? undefined : place;

  const said = conversation.saidByCustomer(claim.figure);
  const isTheirs =
    said.length > 0 &&
    (isIdentifier(reply.text, claim) ||
      isAttributed(reply, claim) ||
      said.some(({ sentence }) => isOwnDetail(subject, sentence)));
  if (!misplaced && correctsGuess(claim, conversation.customer.at(-1))) return undefined;
  if (isTheirs || wasSaid(subject, subjects, misplaced)) return undefined;
  return { subject, misplaced, fromCustomer: said.length > 0 };
}
