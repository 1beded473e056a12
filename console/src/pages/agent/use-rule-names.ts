import { language } from "../../i18n.js";
import { useDraft } from "./draft.js";
import { type RuleNames, ruleNamesOf } from "./rule-names.js";

/** As the draft has them: in this agent's file, or in any agent's. */
export function useRuleNames(file?: string): RuleNames {
  const agents = Object.entries(useDraft().draft.values)
    .filter(([name]) => (file ? name === file : name.startsWith("agents/")))
    .map(([, agent]) => agent);
  return ruleNamesOf(agents, language.use());
}
