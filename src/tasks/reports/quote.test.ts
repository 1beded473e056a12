import { expect, it } from "vitest";
import { quoteAsHtml, quoteAsMarkdown } from "./quote.js";

it.each([
  ["~~$699~~ $599\nEnds soon.", "<del>$699</del> $599<br>Ends soon.", "~~$699~~ $599 / Ends soon."],
  ["- 3-year warranty", "3-year warranty", "3-year warranty"],
  ["-5 °C at night", "-5 °C at night", "\\-5 °C at night"],
  ["Flex | Load: 80 kg", "Flex · Load: 80 kg", "Flex · Load: 80 kg"],
  ["~~It was free.", "<del>It was free.</del>", "~~It was free.~~"],
  ["It was free.~~ Now $5.", "<del>It was free.</del> Now $5.", "~~It was free.~~ Now $5."],
  ["~~<b>~~ *a*", "<del>&lt;b&gt;</del> *a*", "~~\\<b\\>~~ \\*a\\*"],
])("prints the quote %j", (quote, html, markdown) => {
  expect([quoteAsHtml(quote), quoteAsMarkdown(quote)]).toEqual([`“${html}”`, `“${markdown}”`]);
});
