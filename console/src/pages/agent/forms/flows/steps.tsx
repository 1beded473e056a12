import { Fragment, type ReactNode } from "react";
import { language } from "../../../../i18n.js";
import {
  bestTextIn,
  listOf,
  PartProblem,
  type Path,
  recordOf,
  useSettings,
  WordingSetting,
} from "../form/index.js";
import { useFlowStrings } from "./strings.js";

const WORDED = ["say", "confirm", "desk", "end"] as const;

/** The words of a flow's steps. Their order, branches and calls are left as they are. */
export function Steps({ path }: { path: Path }): ReactNode {
  const t = useFlowStrings();
  const shownIn = language.use();
  const flow = recordOf(useSettings().get(path));
  const steps = listOf(flow.steps).map(recordOf);
  const answers = Object.entries(recordOf(flow.slots)).map(([name, slot]) =>
    t.placeholder(name, bestTextIn(recordOf(slot).label, shownIn) || "…"),
  );

  function labelOf(kind: (typeof WORDED)[number], index: number): string {
    const alike = [...steps.keys()].filter((each) => kind in (steps[each] ?? {}));
    return alike.length > 1 ? `${t.steps[kind]} ${alike.indexOf(index) + 1}` : t.steps[kind];
  }
  return (
    <>
      {answers.length > 0 && <p className="muted small">{answers.join(" ")}</p>}
      {[...steps.entries()].map(([index, step]) => {
        const kind = WORDED.find((each) => each in step);
        const at: Path = [...path, "steps", index];
        return (
          <Fragment key={index}>
            {kind && <WordingSetting required path={[...at, kind]} label={labelOf(kind, index)} />}
            <PartProblem path={at} />
          </Fragment>
        );
      })}
      {steps.some((step) => step.goto ?? step.call ?? step.lookup) && (
        <p className="muted small">{t.otherSteps}</p>
      )}
    </>
  );
}
