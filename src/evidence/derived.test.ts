import { expect, it } from "vitest";
import { figuresNotDerived, splitWorking } from "./derived.js";

const quarters = "quarter | revenue\nQ2 | 48200\nQ3 | 42030";

it.each([
  [quarters, "Revenue fell from $48,200 to $42,030, down 12.8%.", []],
  [quarters, "Revenue fell from $48,200 to $42,030, down 13.8%.", ["13.8%"]],
  [quarters, "Revenue was down 12.8%.", []],
  [quarters, "Revenue was down 12.9%.", ["12.9%"]],
  [quarters, "Revenue was down 13% [= (48200 - 42030) / 48200].", []],
  [quarters, "Revenue was down 16% [= (50000 - 42030) / 50000].", ["16%"]],
  [quarters, "From $48,200 to $42,030 is a drop of $6,170.", []],
  [quarters, "From $48,200 to $42,030 is a drop of $6,270.", ["$6,270"]],
  [quarters, "| Revenue | 48,200 | 42,030 | -12.8% |", []],
  [quarters, "营收从 48,200 元降至 42,030 元，下降 12.8%。", []],
  [quarters, "Revenue was about $42,000.", []],
  [quarters, "Revenue was $42,000.", ["$42,000"]],
  ["-0.12800829", "It is down 12.8%.", []],
  ["1234.5678", "The mean is $1,234.57.", []],
  ["1234.5678", "The mean is $1,234.67.", ["$1,234.67"]],
  ["Due 2027-03-05", "It is due on March 5, not March 19.", ["March 19"]],
])("given %j, “%s” leaves %j", (source, written, expected) => {
  const { text, working } = splitWorking(written);
  const figures = figuresNotDerived(text, { sources: [source], working });
  expect(figures.map((figure) => figure.text)).toEqual(expected);
});

const monthly = JSON.stringify(["07", "08", "09", "10", "11", "12"].map((m) => [`2026-${m}`, 500]));
const today = "Today is Friday, 2027-01-01.";

it.each([
  [monthly, "The six months were level.", []],
  [monthly, "这6个月持平，2026年9月也一样。", []],
  [monthly, "The seven months were level.", ["seven months"]],
  [monthly, "| 2026-11 | 500 |\n| 2026-12 | 500 |", []],
  [monthly, "It took six weeks.", ["six weeks"]],
  [monthly, "September 2026 was level.", []],
  [monthly, "September 2025 and June 2026 were level.", ["September 2025", "June 2026"]],
  [monthly, "It covers 1 July to 31 December 2026.", []],
  [monthly, "The last order came on 30 September.", ["30 September"]],
  ["Nov 500, Dec 600, Jan 700", "Sales rose for three months.", []],
  ["Mar 500, Jun 600, Dec 700", "Sales rose for three months.", ["three months"]],
  ["2026-05-30 a\n2026-05-31 b\n2026-06-01 c", "Over 3 days.", []],
  ["2026-05-04 a\n2026-05-11 b\n2026-05-18 c", "Over 3 weeks, or 3 days.", ["3 days"]],
  ["2024: 500\n2025: 600\n2026: 700", "Three years, not four years.", ["four years"]],
  ["Order A-2026-09", "It came in September 2026.", ["September 2026"]],
  ["", "Orders from 31 December are missing.", []],
  ["", "Orders from 31 December 2025 are missing.", ["31 December 2025"]],
  ["", "Orders from 29 December are missing.", ["29 December"]],
  ["", "Last month was December 2026.", []],
  ["", "Last quarter ran from 1 October to 31 December.", []],
  ["", "Last quarter ran from 2 October to 31 December.", ["2 October"]],
  ["", "The shop opened on 1 October.", ["1 October"]],
  ["Sum up the last 30 days", "From 2 December to 31 December.", []],
])("on 1 January 2027, given %j, “%s” leaves %j", (source, text, expected) => {
  const moment = { now: Date.UTC(2026, 11, 31, 14), timeZone: "Pacific/Auckland" };
  const figures = figuresNotDerived(text, { sources: [today, source], moment });
  expect(figures.map((figure) => figure.text)).toEqual(expected);
});

it("lets no unsourced date through in a text with too many figures to check", () => {
  const text = `The sale ends on 14 March 2027. ${"It costs $5. ".repeat(300)}`;
  const refused = figuresNotDerived(text, { sources: ["It costs $5."] });
  expect(refused.map((figure) => figure.text)).toEqual(["14 March 2027"]);
});
