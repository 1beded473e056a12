import { allMatches } from "../../../text/index.js";
import { type Fact, Row } from "./row.js";

/** An ISO time with its offset, or a field of seconds or milliseconds since 1970. */
const INSTANT =
  /\d{4}-\d\d-\d\dT\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?(?:Z|[+-]\d\d:\d\d)|(?<=": ?)1[5-9]\d{8}(?:\d{3})?(?=[,}\s])/g;
const MOST_INSTANTS = 200;

function millisecondsOf(written: string): number {
  return written.includes("T") ? Date.parse(written) : Number(written.padEnd(13, "0"));
}

/** A tool gives 02:30 UTC, and the reply rightly tells the customer's own day and hour. */
export function localTimesIn(source: string, timeZone: string): Fact[] {
  const instants = allMatches(source, INSTANT).slice(0, MOST_INSTANTS);
  if (instants.length === 0) return [];
  const numeric = {
    year: "numeric",
    month: "numeric",
    day: "numeric",
    hour: "numeric",
    minute: "numeric",
  } as const;
  const format = new Intl.DateTimeFormat("en-US", { timeZone, hourCycle: "h23", ...numeric });
  return instants.flatMap(([text]) => {
    const at = millisecondsOf(text);
    if (Number.isNaN(at)) return [];
    const parts = format.formatToParts(at);
    const part = (type: string): number => Number(parts.find((each) => each.type === type)?.value);
    const common = { text, start: 0, end: 0, ambiguous: false, implied: [] };
    const row = new Row("record");
    return [
      row.add(
        { ...common, type: "date", year: part("year"), month: part("month"), day: part("day") },
        "",
        "",
      ),
      row.add({ ...common, type: "time", hour: part("hour"), minute: part("minute") }, "", ""),
    ];
  });
}
