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
