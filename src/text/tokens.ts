/** In twelfths of a token, so that sums are exact: four letters, two digits or one Han character. */
const TOKEN = 12;

function costOf(unit: number): number {
  if (unit >= 0x2e80) return TOKEN;
  const isDigit = unit >= 0x30 && unit <= 0x39;
  return isDigit || unit > 0x7f ? TOKEN / 2 : TOKEN / 4;
}

/** A guess for budgets that needs no tokenizer, since every model has another. */
export function estimateTokens(text: string): number {
  let cost = 0;
  for (let index = 0; index < text.length; index++) cost += costOf(text.charCodeAt(index));
  return Math.ceil(cost / TOKEN);
}

/** The start of the text that fits, never ending inside a character, nor inside a short word. */
export function truncateTokens(text: string, maxTokens: number): string {
  let cost = 0;
  for (let index = 0; index < text.length; index++) {
    cost += costOf(text.charCodeAt(index));
    if (cost <= Math.floor(maxTokens) * TOKEN) continue;
    const head = text.slice(0, index).replace(/[\ud800-\udbff]$/, "");
    const insideWord = /\w/.test(text.charAt(index));
    return (insideWord ? head.replace(/(?<=\W)\w{1,24}$/, "") : head).trimEnd();
  }
  return text;
}
