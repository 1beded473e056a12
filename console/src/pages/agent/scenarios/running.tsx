import { type ReactNode, useState } from "react";
import { api, useAction, useApi } from "../../../api/index.js";
import { formatCost, formatNumber } from "../../../format.js";
import { Button, FormDialog, Problem } from "../../../kit/index.js";
import { useScenarioStrings } from "./strings.js";
import type { Batch, Which } from "./types.js";

interface Request {
  settings: Which;
  repeat: number;
  only?: string;
}

interface Estimate {
  modelCalls: number;
  cost: number | null;
}

export function useBatch(settings: Which, of: "any" | "all"): Batch | null | undefined {
  const [everyMs, setEveryMs] = useState(3000);
  const query = useApi(
    "GET /api/v1/scenario-batches/latest",
    { query: { settings, of } },
    { everyMs },
  );
  const wanted = query.data?.batch?.state === "running" ? 700 : 3000;
  if (wanted !== everyMs) setEveryMs(wanted);
  return query.data?.batch;
}

export function useCostInWords(): (estimate: Estimate) => string {
  const t = useScenarioStrings();
  return ({ modelCalls, cost }) => t.cost(formatNumber(modelCalls), cost ? formatCost(cost) : null);
}

export function startBatch(body: Request): Promise<unknown> {
  return api("POST /api/v1/scenario-batches", { body });
}

/** Starts at once where it is free, and otherwise asks first. Render `feedback`. */
export function useStart(): { start(request: Request): void; feedback: ReactNode } {
  const t = useScenarioStrings();
  const costInWords = useCostInWords();
  const action = useAction();
  const [asked, setAsked] = useState<{ request: Request; estimate: Estimate }>();

  async function start(request: Request): Promise<void> {
    const estimate = await api("GET /api/v1/scenario-batches/estimate", { query: request });
    if (estimate.modelCalls > 0) setAsked({ request, estimate });
    else await startBatch(request);
  }

  const feedback = (
    <>
      <Problem error={action.error} />
      {asked && (
        <FormDialog
          title={t.costTitle}
          submit={t.run}
          onClose={() => setAsked(undefined)}
          onSubmit={() => startBatch(asked.request)}
        >
          <p>{costInWords(asked.estimate)}</p>
          <p className="muted small">{t.costHint}</p>
        </FormDialog>
      )}
    </>
  );
  return { start: (request) => void action.run(() => start(request)), feedback };
}

export function Progress({ batch }: { batch: Batch }): ReactNode {
  const t = useScenarioStrings();
  const action = useAction();
  const label = t.progress(batch.results.length, batch.total);
  const stop = () => api("POST /api/v1/scenario-batches/{id}/stop", { params: { id: batch.id } });
  return (
    <div className="row">
      <div className="stack tight grow">
        <span className="small muted">{label}</span>
        <progress aria-label={label} value={batch.results.length} max={batch.total} />
      </div>
      <Button disabled={action.busy} onClick={() => action.run(stop)}>
        {t.stop}
      </Button>
      <Problem error={action.error} />
    </div>
  );
}
