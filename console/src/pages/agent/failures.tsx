import type { ReactNode } from "react";
import type { CheckFailure, CheckFault } from "../../../../src/versions/types.js";
import { explainFailure } from "../../errors/explain.js";
import { language } from "../../i18n.js";
import { Notice } from "../../kit/index.js";
import { useUnmetInWords } from "./scenarios/index.js";
import { useAgentStrings } from "./strings.js";

/** The checks that a draft did not pass, each with why. */
export function Failures(props: { title: string; failures: CheckFailure[] }): ReactNode {
  const t = useAgentStrings();
  const chosen = language.use();
  const unmetInWords = useUnmetInWords();
  function inWords({ said, reason, unmet }: CheckFault): string {
    const opening = [said && t.afterSaying(said), reason && explainFailure(reason, chosen).text];
    return [...opening, ...unmet.map(unmetInWords)].filter(Boolean).join(" ");
  }
  return (
    <Notice tone="warning">
      <strong>{props.title}</strong>
      <ul className="check-failures">
        {props.failures.map(({ name, detail, faults }, index) => (
          <li key={index}>
            <strong>{name || t.checksFailed}</strong>
            {faults ? (
              <p>{[...new Set(faults.map(inWords))].join("\n")}</p>
            ) : (
              <p lang="en">{detail}</p>
            )}
          </li>
        ))}
      </ul>
    </Notice>
  );
}
