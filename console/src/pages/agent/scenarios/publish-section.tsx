import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { useAction, useApi } from "../../../api/index.js";
import { Button, Problem } from "../../../kit/index.js";
import { NotRun, Tally } from "./result.js";
import { Progress, startBatch, useBatch, useCostInWords } from "./running.js";
import { ScenarioRow } from "./scenario-row.js";
import { useScenarioStrings } from "./strings.js";

const ON_DRAFT = { settings: "draft", repeat: 1 } as const;

/** What the scenarios make of the draft, or what it will cost to find out. */
export function ScenariosBeforePublish(): ReactNode {
  const t = useScenarioStrings();
  const listing = useApi("GET /api/v1/scenarios", {}).data;
  const latest = useBatch("draft", "all");
  if (!listing || listing.scenarios.length === 0) return null;

  const batch = latest?.isCurrent ? latest : undefined;
  const notable = batch?.results.filter((one) => one.status === "failed" || one.holdsPublishing);
  const isHeld = notable?.some(({ holdsPublishing }) => holdsPublishing);
  return (
    <section className="stack tight">
      <h3>{t.title}</h3>
      {batch?.state === "running" && <Progress batch={batch} />}
      {batch?.state === "done" && !isHeld && <p>{t.noneBroken}</p>}
      {batch && <Tally batch={batch} />}
      {batch && <NotRun batch={batch} />}
      <Problem error={batch?.error} />
      {batch && (
        <ul className="scenarios">
          {notable?.map((played) => (
            <ScenarioRow key={played.id} name={played.name} played={played} repeat={batch.repeat} />
          ))}
        </ul>
      )}
      {batch?.state !== "running" && (batch?.state !== "done" || isHeld) && (
        <RunNow isDue={batch?.state !== "done"} />
      )}
    </section>
  );
}

function RunNow({ isDue }: { isDue: boolean }): ReactNode {
  const t = useScenarioStrings();
  const costInWords = useCostInWords();
  const action = useAction();
  const estimate = useApi("GET /api/v1/scenario-batches/estimate", { query: ON_DRAFT }).data;
  return (
    <>
      <div className="row spread">
        <p className="muted grow">
          {isDue && t.willRun} {estimate && estimate.modelCalls > 0 && costInWords(estimate)}
        </p>
        <Button
          icon={Play}
          disabled={!estimate || action.busy}
          onClick={() => action.run(() => startBatch(ON_DRAFT))}
        >
          {isDue ? t.runNow : t.runAgain}
        </Button>
      </div>
      <Problem error={action.error} />
    </>
  );
}
