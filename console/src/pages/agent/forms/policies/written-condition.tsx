import type { ReactNode } from "react";
import { useApi } from "../../../../api/index.js";
import { useDraft } from "../../draft.js";
import { policyOf } from "../../rule-names.js";
import { useRuleNames } from "../../use-rule-names.js";
import { conditionsIn, type Purpose, subjectsOf } from "./conditions.js";
import { conditionInWords, USUAL_DAYS } from "./sentences.js";
import { usePolicyStrings } from "./strings.js";

interface WrittenProps {
  file: string;
  tool: string;
  purpose: Purpose;
  expression: string | boolean;
  /** Whether its totals count back as far as the draft's do. */
  hasDraftDays: boolean | undefined;
}

/** A policy's condition in the form's own sentence, or as written where no sentence says it. */
export function WrittenCondition(props: WrittenProps): ReactNode {
  const { file, tool, purpose, expression, hasDraftDays } = props;
  const t = usePolicyStrings();
  const { valueAt } = useDraft();
  const names = useRuleNames(file);
  const { data, error } = useApi("GET /api/v1/tools", {});
  if (typeof expression === "boolean") return <p>{t.waits[expression ? "always" : "never"]}</p>;
  if (!data && !error) return null;

  const subjects = subjectsOf(data?.tools.find(({ name }) => name === tool));
  const days = policyOf(valueAt(file, []), tool).totalDays ?? valueAt(file, ["tools", "totalDays"]);
  const vocabulary = {
    subjects,
    names,
    days: hasDraftDays ? Number(days ?? USUAL_DAYS) : undefined,
  };
  const when = conditionsIn(expression, subjects, purpose)?.map((condition) =>
    conditionInWords(condition, vocabulary, t),
  );
  if (!when)
    return (
      <p className="setting-text wrap">
        <code>{expression}</code>
      </p>
    );
  return <p className="wrap">{purpose === "approval" ? t.waitsWhen(when) : when}</p>;
}
