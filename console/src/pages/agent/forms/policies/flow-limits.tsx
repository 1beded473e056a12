import type { ReactNode } from "react";
import { language } from "../../../../i18n.js";
import { Card } from "../../../../kit/index.js";
import {
  bestTextIn,
  listOf,
  NumberSetting,
  PartProblem,
  type Path,
  recordOf,
  textOf,
  useSettings,
} from "../form/index.js";
import { inWords } from "../form/names.js";
import { usePolicyStrings } from "./strings.js";

const SIDES = ["above", "below"] as const;

/** A bound in the `approval` of a flow's own step, such as `{ amount: { above: 1000 } }`. */
export interface FlowLimit {
  flow: string;
  step: number;
  name: string;
  side: (typeof SIDES)[number];
  /** Staff are asked only if the step's other conditions hold as well. */
  isOneOfSeveral: boolean;
}

export function flowLimitsOf(flows: unknown): FlowLimit[] {
  return Object.entries(recordOf(flows)).flatMap(([flow, written]) =>
    listOf(recordOf(written).steps).flatMap((each, step) => {
      const tests = Object.entries(recordOf(recordOf(each).approval));
      const bounds = tests.flatMap(([name, test]) =>
        SIDES.filter((side) => side in recordOf(test)).map((side) => ({ name, side })),
      );
      const isOneOfSeveral = tests.length > 1 || bounds.length > 1;
      return bounds.map((bound) => ({ flow, step, isOneOfSeveral, ...bound }));
    }),
  );
}

export function FlowLimitSetting({ file, limit }: { file: string; limit: FlowLimit }): ReactNode {
  const t = usePolicyStrings();
  const shownIn = language.use();
  const { get } = useSettings();
  const { flow, step, name, side, isOneOfSeveral } = limit;
  const slot = recordOf(get([file, "flows", flow, "slots", name]));
  const path: Path = [file, "flows", flow, "steps", step, "approval", name];
  const subject = bestTextIn(slot.label, shownIn) || inWords(name);
  return (
    <Card title={bestTextIn(get([file, "flows", flow, "title"]), shownIn)} hint={t.ofFlow}>
      <div className="flow-limit">
        <NumberSetting
          path={[...path, side]}
          label={t.flowLimit(
            subject,
            t.comparisons[side === "above" ? ">" : "<"],
            textOf(slot.unit),
          )}
          hint={isOneOfSeveral ? t.oneOfSeveral : undefined}
          step="any"
        />
        <PartProblem path={path} />
      </div>
    </Card>
  );
}
