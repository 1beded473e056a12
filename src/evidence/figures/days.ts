import { type DateSpan, findDates, fold, type Moment, partsOf } from "../../text/index.js";
import { daysIn, daysWorkedOut } from "./arithmetic/calendar.js";
import { type Doubt, notInSources, type UnsupportedFigure } from "./refusal.js";
import type { Claim } from "./subjects/reply.js";
import type { Subjects } from "./subjects/subject.js";
import { figureOf } from "./values/stated.js";
import type { Stated } from "./values/types.js";

const DAY_AHEAD = /\b(?:tomorrow|next)\b|^(?:明[天日早晚]|大?后天|下)/;
const WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" ");
const WEEKDAY =
  "(mon|tue|wed|thu|fri|sat|sun)(?:s|sday|nesday|rs|rsday|urday|day)?\\b|(?:周|星期|礼拜)([一二三四五六日天])";
const WEEKDAY_BEFORE = new RegExp(`(?<![a-z])(?:${WEEKDAY})[.,* (]*(?:the )?$`);
const WEEKDAY_AFTER = new RegExp(`^(?:\\** ?\\(|,?(?=[周星礼]))(?:${WEEKDAY})(?![至到])`);

/** The weekday that is written beside a date, with Monday as 0. */
function weekdayBeside({ clause, figure, sentence }: Claim): number | undefined {
  const after = sentence.text.slice(figure.end - sentence.start).slice(0, 14);
  const [, english, chinese] =
    WEEKDAY_AFTER.exec(fold(after)) ?? WEEKDAY_BEFORE.exec(fold(clause.lead)) ?? [];
  if (english) return WEEKDAYS.findIndex((name) => fold(name).startsWith(english));
  return chinese ? Math.min("一二三四五六日天".indexOf(chinese), 6) : undefined;
}

/** "Friday, May 20" is wrong if the 20th is a Monday, unless a source calls it a Friday. */
function wrongWeekday(
  claim: Claim,
  { conversation }: Subjects,
  moment: Moment,
): UnsupportedFigure[] {
  const { figure } = claim;
  const written = figure.type === "date" && figure.day ? weekdayBeside(claim) : undefined;
  if (figure.type !== "date" || written === undefined) return [];
  const stating = conversation.stating(figure);
  const years = [figure, ...stating].flatMap(
    (each: Stated) => (each.type === "date" && each.year) || [],
  );
  // Without a year in the reply or a source, there is no telling which day is meant.
  const weekdays = years.map(
    (year) => partsOf(daysIn(`${year}-${figure.month}-${figure.day}`, moment)[0] ?? 0).weekday,
  );
  const named = stating.some(
    ({ row }) =>
      row.form !== "record" &&
      new RegExp(WEEKDAY).test(fold([...row.titles, ...row.details].join(" "))),
  );
  if (weekdays.length === 0 || weekdays.includes(written) || named) return [];
  const instruction = `"${figure.text}" is a ${WEEKDAYS[weekdays[0] ?? 0]}, not a ${WEEKDAYS[written]}.`;
  return [{ ...figureOf(figure), fromCustomer: false, instruction }];
}

/** "We open again tomorrow at 9" tells the opening hours, and "tomorrow, in 1 day" a period. */
function followsFromFigures(
  day: DateSpan,
  subjects: Subjects,
  doubts: readonly Doubt[],
  moment: Moment,
): boolean {
  const { reply, conversation } = subjects;
  const settled = reply.claims.filter(
    (claim) => !doubts.some(({ subject }) => subject.claim === claim),
  );
  const beside = settled.filter(
    ({ sentence }) => sentence.start <= day.start && day.start < sentence.end,
  );
  const isTimetable = ({ figure }: Claim): boolean =>
    figure.type === "time" && conversation.stating(figure).some(({ row }) => row.form !== "record");
  if (beside.some(isTimetable)) return true;
  const [claim] = beside;
  const [meant = 0] = daysIn(day.date, moment);
  return (
    claim !== undefined &&
    daysWorkedOut({ subject: subjects.of(claim), reply, conversation, settled }).includes(meant)
  );
}

function inventedDays(
  subjects: Subjects,
  doubts: readonly Doubt[],
  moment: Moment,
): UnsupportedFigure[] {
  const { reply, conversation } = subjects;
  const named = findDates(reply.text, moment).filter((day) => DAY_AHEAD.test(fold(day.text)));
  if (named.length === 0) return [];
  const { sources, customerSaid = [], agentSaid = [] } = conversation.grounds;
  const known = new Set(
    [...sources, ...customerSaid, ...agentSaid].flatMap((text) =>
      findDates(text, moment).map(({ date }) => date),
    ),
  );
  return named
    .filter((day) => !known.has(day.date) && !followsFromFigures(day, subjects, doubts, moment))
    .map(({ date, ...span }) => ({
      ...span,
      type: "date",
      fromCustomer: false,
      instruction: notInSources(span.text),
    }));
}

/** Days that are named in words and have no source: "next Friday", or a date's wrong weekday. */
export function unsupportedDays(subjects: Subjects, doubts: readonly Doubt[]): UnsupportedFigure[] {
  const { moment } = subjects.conversation.grounds;
  if (!moment) return [];
  return [
    ...subjects.reply.claims.flatMap((claim) => wrongWeekday(claim, subjects, moment)),
    ...inventedDays(subjects, doubts, moment),
  ];
}
