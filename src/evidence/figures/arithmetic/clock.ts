import type { Fact } from "../sources/row.js";
import { kindOf, measure, supports } from "../values/same-value.js";
import type { Stated } from "../values/types.js";
import { figuresAround } from "./calendar.js";
import type { Derivation } from "./operands.js";

type TimeFigure = Extract<Stated, { type: "time" }>;

const MINUTES_A_DAY = 1440;
const MOST_LENGTHS = 3;
/** With # for the time. */
const BE_THERE = /\b(?:by|arrive|check[ -]in|be (?:here|there))\b.*#|#.{0,2}(?:前|[报報]到|到)/i;
const ENDS =
  /\b(?:ends?|finish\w*|done|over|until|out|arrives?|lands?)\b.*#|[到至]#|#.{0,3}(?:[结結]束|散[场場]|下[课課]|到[达達])/i;
const IN_ADVANCE = /\b(?:early|before|ahead|prior|advance)\b|提[前早]|前/i;

function minutesOf(period: Stated): number[] {
  if (period.type !== "quantity" || kindOf(period) !== "second") return [];
  const unit = period.unit ?? period.implied[0];
  const minutes = unit ? measure(period.amount, unit)[1] / 60 : 0;
  return minutes > 0 && minutes < MINUTES_A_DAY ? [minutes] : [];
}

function isInAdvance({ row, label }: Fact): boolean {
  return IN_ADVANCE.test(label || `${row.titles[0]} ${row.details[0]}`);
}

/** "Be here by 1:55" takes off the sources' "15 minutes early", and "it ends at 3" adds a length. */
function shiftsImplied({ subject, conversation, rival }: Derivation): number[] {
  if (rival && subject.named.length > 1) return [];
  const clause = `${subject.claim.clause.near}#${subject.claim.clause.tail}`;
  const periods = conversation.facts.filter((fact) => !fact.isIdiom);
  const lengths = (inAdvance: boolean): number[] => {
    const found = periods.flatMap((fact) =>
      minutesOf(fact).filter(() => isInAdvance(fact) === inAdvance),
    );
    return found.length <= MOST_LENGTHS ? found : [];
  };
  return [
    ...(BE_THERE.test(clause) ? lengths(true).map((length) => -length) : []),
    ...(ENDS.test(clause) ? lengths(false) : []),
  ];
}

/** Whether a time of day is one in view, moved by a length of time in view. */
export function isDerivedTime(derivation: Derivation, figure: TimeFigure): boolean {
  const starts = figuresAround(derivation, ({ type }) => type === "time").filter(
    (start) => start.type === "time",
  );
  const spoken = figuresAround(derivation, (stated) => kindOf(stated) === "second");
  const shifts = spoken.flatMap(minutesOf).flatMap((length) => [length, -length]);
  const implied = shiftsImplied(derivation);
  // Opening hours in running text are no appointment that could start or end.
  const isAppointment = (start: Stated): boolean =>
    !derivation.conversation.stating(start).some(({ row }) => row.form === "prose");
  return starts.some((start) =>
    [...shifts, ...(isAppointment(start) ? implied : [])].some((shift) => {
      const ofDay = (start.hour * 60 + start.minute + shift + MINUTES_A_DAY) % MINUTES_A_DAY;
      const moved = { ...figure, hour: Math.floor(ofDay / 60), minute: ofDay % 60 };
      // "From seven" may be the evening, and then so is the end.
      const isOpen = start.ambiguous && !start.text.includes(":");
      return supports(
        { ...moved, ambiguous: false },
        { ...figure, ambiguous: figure.ambiguous || isOpen },
      );
    }),
  );
}
