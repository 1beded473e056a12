import { createRequire } from "node:module";
import type * as Re2 from "re2js";
import { messageOf } from "../errors.js";
import type { Range } from "../text/index.js";

const load: (name: string) => typeof Re2 = createRequire(import.meta.url);

/** RE2 never backtracks, so no pattern that a team writes can stall a turn. */
export function compilePattern(source: string, matchCase: boolean): (text: string) => Range[] {
  const { RE2JS } = load("re2js");
  const flags = RE2JS.MULTILINE | (matchCase ? 0 : RE2JS.CASE_INSENSITIVE);
  const pattern = RE2JS.compile(RE2JS.translateRegExp(source), flags);
  return (text) => {
    const found: Range[] = [];
    const matcher = pattern.matcher(text);
    while (matcher.find()) found.push({ start: matcher.start(), end: matcher.end() });
    return found;
  };
}

export function patternProblem(source: string): string | undefined {
  if (/(?<!\\)(?:\(\?<?[=!]|\\[1-9]|\\k<)/.test(source)) {
    return "uses a look-around or a back-reference, which can take unbounded time. List the exceptions under `allowed` instead";
  }
  try {
    const matchesNothing = compilePattern(source, false)("").length > 0;
    return matchesNothing ? "matches an empty text, so it would hit everywhere" : undefined;
  } catch (error) {
    return `is not a valid regular expression (${messageOf(error)})`;
  }
}
