import { findDates, replaceRanges } from "../../text/index.js";

const PERIOD =
  /\b(last|this|next) (week|month|year)\b(?!')|([上这這本下])[个個]?([周週月]|星期|[礼禮]拜)(?!末)|([去今明])(年)/gi;
const STEPS: Record<string, number> = { last: -1, 上: -1, 去: -1, next: 1, 下: 1, 明: 1 };

function periodFrom(today: string, which: string, unit: string): string {
  const steps = STEPS[which] ?? 0;
  const day = new Date(today);
  const isChinese = !/[a-z]/.test(unit);
  if (/year|年/.test(unit)) {
    const year = day.getUTCFullYear() + steps;
    return isChinese ? `${year}年` : `in ${year}`;
  }
  if (/month|月/.test(unit)) {
    day.setUTCMonth(day.getUTCMonth() + steps, 1);
    const [year, month] = [day.getUTCFullYear(), day.getUTCMonth() + 1];
    return isChinese ? `${year}年${month}月` : `in ${day.toISOString().slice(0, 7)}`;
  }
  day.setUTCDate(day.getUTCDate() - ((day.getUTCDay() + 6) % 7) + 7 * steps);
  const monday = day.toISOString().slice(0, 10);
  return isChinese ? `${monday}那周` : `in the week of ${monday}`;
}

/** Writes "next Wednesday" and 下个月 as dates, since they will be read at another time. */
export function withDates(text: string, now: number, timeZone: string): string {
  const withDays = replaceRanges(text, findDates(text, { now, timeZone }), ({ date }) => date);
  return withDays.replace(PERIOD, (phrase, ...groups: (string | undefined)[]) => {
    const [which = "", unit = ""] = groups.slice(0, 6).filter((group) => group !== undefined);
    const [today] = findDates("today", { now, timeZone });
    return today ? periodFrom(today.date, which.toLowerCase(), unit.toLowerCase()) : phrase;
  });
}
