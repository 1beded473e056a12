/** Where JSON starts, as against a brace or a citation such as [1] in prose. */
const OPENING = /\{\s*["}]|\[\s*[{"\]]/g;
const TOKEN = /"(?:[^"\\]|\\.)*"?|[{}[\]]/gs;

/**
 * The JSON texts among fences and prose, longest first. Nothing is taken from inside a broken one:
 * its parts could pass a lenient schema, and a failure would look like an empty success.
 */
export function findJson(text: string): string[] {
  if (isJson(text)) return [text];
  const found: string[] = [];
  const opening = new RegExp(OPENING);
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    opening.lastIndex = endOfValue(text, match.index);
    found.push(text.slice(match.index, opening.lastIndex));
  }
  const longestFirst = found.sort((a, b) => b.length - a.length);
  const broken = longestFirst.findIndex((candidate) => !isJson(candidate));
  return broken < 0 ? longestFirst : longestFirst.slice(0, broken);
}

export function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function endOfValue(text: string, start: number): number {
  let depth = 0;
  for (const { 0: token, index } of text.slice(start).matchAll(TOKEN)) {
    if (token === "{" || token === "[") depth++;
    if (token === "}" || token === "]") depth--;
    if (depth === 0) return start + index + 1;
  }
  return text.length;
}
