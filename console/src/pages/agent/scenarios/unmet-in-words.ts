import type { CheckFault } from "../../../../../src/versions/types.js";
import { useTerms } from "../../../conversation/terms.js";
import { labelOf } from "../../../i18n.js";
import { useRuleNames } from "../use-rule-names.js";
import { useResultStrings } from "./result-strings.js";
import type { Unmet } from "./types.js";

const ABOUT_CALLS = ["made", "notMade", "waiting", "refused"];

/** Gives a sentence for an expectation that was not met. */
export function useUnmetInWords(): (unmet: CheckFault["unmet"][number]) => string {
  const t = useResultStrings();
  const names = useRuleNames();
  const { outcomes, reasons, intents } = useTerms();
  return ({ check, subject = "", expected, actual }) => {
    const isCall = ABOUT_CALLS.includes(check);
    const labels = { outcome: outcomes, handoff: reasons, intent: intents }[check] ?? {};
    function named(value: string): string {
      if (value === "none") return t.none;
      if (isCall || check === "calls") return `“${value.split(", ").map(names.tool).join(t.and)}”`;
      return `“${check === "flow" ? names.flow(value) : labelOf(labels, value)}”`;
    }
    if (check === "flow" && expected.join() === "none")
      return t.stillOpen(actual.map(named).join());
    const was = actual.map((value) => (isCall ? labelOf(t.statuses, value) : named(value)));
    const about = check === "slots" ? names.detail(subject) : subject;
    return t.unmet[check as Unmet["check"]](expected.map(named).join(t.or), was.join(t.and), about);
  };
}
