// Usage: tsx scripts/grounding/measure.ts ENGLISH_DOCS.jsonl CHINESE_DOCS.jsonl [FIRST_ROW]
// The files hold the same passages in the same order, so each is a true source for the other.
import { readFileSync } from "node:fs";
import { checkGrounding } from "../../src/evidence/index.js";

const [englishPath = "", chinesePath = "", firstRow = "0"] = process.argv.slice(2);

function passagesIn(path: string): string[] {
  const lines = readFileSync(path, "utf8").trim().split("\n");
  return lines.slice(Number(firstRow)).map((line) => JSON.parse(line).text);
}

function changeDigit(figure: string): string {
  return figure.replace(/\d(?=\D*$)/, (digit) => String((Number(digit) + 3) % 10));
}

function measure(texts: string[], sources: string[]): Record<string, number> {
  const totals = { figures: 0, refused: 0, changed: 0, caught: 0 };
  for (const [index, text] of texts.entries()) {
    const grounds = { sources: sources.slice(index, index + 1) };
    const figures = checkGrounding(text, { sources: [] });
    const refused = checkGrounding(text, grounds);
    totals.figures += figures.length;
    totals.refused += refused.length;
    for (const { text: figure, start, end } of figures) {
      if (!/\d/.test(figure) || refused.some((each) => each.start === start)) continue;
      const changed = text.slice(0, start) + changeDigit(figure) + text.slice(end);
      const found = checkGrounding(changed, grounds);
      totals.changed++;
      if (found.some((each) => each.start < end && start < each.end)) totals.caught++;
    }
  }
  return totals;
}

const [english, chinese] = [passagesIn(englishPath), passagesIn(chinesePath)];
console.table({
  "English text, English source": measure(english, english),
  "Chinese text, Chinese source": measure(chinese, chinese),
  "English text, Chinese source": measure(english, chinese),
  "Chinese text, English source": measure(chinese, english),
});
