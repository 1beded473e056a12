export { COUNTED_IN, COUNTING_METHODS, type CountingMethod, countLength } from "./counting.js";
export { describeBrand, describeRules } from "./describe.js";
export { type LintResult, lintFile, MOST_CHARACTERS_CHECKED } from "./lint.js";
export { compilePattern, patternProblem } from "./pattern.js";
export { checkThenRewrite, type Rewritten } from "./rewrite.js";
export { compileRules, type Rules } from "./rules.js";
export { type BrandSettings, brandSettings, type RuleSet, ruleSetSettings } from "./settings.js";
export type { CheckOptions, CheckResult, Level, Violation } from "./types.js";
