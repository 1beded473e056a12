import { ArrowLeft, Check, Hand, Info, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { api, useAction } from "../../api/index.js";
import { Button, IconButton, Notice, Problem } from "../../kit/index.js";
import { SaveAsScenario } from "../agent/scenarios/index.js";
import { useInboxAddress } from "./address.js";
import { isDanger, isResolved } from "./marks.js";
import { useCustomerName } from "./row.js";
import { useShortcuts } from "./shortcuts.js";
import { useInboxStrings } from "./strings.js";
import { TriageButtons } from "./triage.js";
import type { Change, Summary } from "./types.js";

interface ControlsProps {
  row: Summary;
  inCrisis: boolean;
  hasKeys: boolean;
  onDetails(): void;
}

/** The bar above the open conversation. */
export function Controls({ row, inCrisis, hasKeys, onDetails }: ControlsProps): ReactNode {
  const t = useInboxStrings();
  const { go } = useInboxAddress();
  const name = useCustomerName()(row);
  const action = useAction();
  const params = { id: row.id };
  const change = (body: Change) => api("PATCH /api/v1/conversations/{id}/triage", { params, body });
  const take = (step: "claim" | "hand-back" | "resolve") => () =>
    action.run(() => api(`POST /api/v1/conversations/{id}/${step}`, { params }));

  const mayClaim = row.status !== "claimed";
  const isWithStaff = row.status !== "agent";
  const mayResolve = isWithStaff || !isResolved(row.outcome);
  // A slip of a finger must not end a crisis.
  const isInDanger = inCrisis || isDanger(row);
  useShortcuts({
    c: hasKeys && mayClaim && take("claim"),
    e: hasKeys && mayResolve && !isInDanger && take("resolve"),
  });

  return (
    <div className="pane-bar stack tight">
      <div className="row">
        <div className="desk-title">
          <IconButton
            className="button icon quiet desk-back"
            icon={ArrowLeft}
            label={t.back}
            onClick={() => go({ conversation: "" })}
          />
          <h2 className="grow clip">{name}</h2>
          <TriageButtons rows={[row]} onChange={change} hasKeys={hasKeys} />
          <SaveAsScenario
            capture={() => api("POST /api/v1/conversations/{id}/scenario", { params })}
          />
          <IconButton
            className="button icon quiet desk-brief"
            icon={Info}
            label={t.details}
            onClick={onDetails}
          />
        </div>
        <div className="row">
          {mayClaim && (
            <Button kind="primary" icon={Hand} disabled={action.busy} onClick={take("claim")}>
              {t.claim}
            </Button>
          )}
          {isWithStaff && (
            <Button icon={Undo2} disabled={action.busy} onClick={take("hand-back")}>
              {t.handBack}
            </Button>
          )}
          {mayResolve && (
            <Button icon={Check} disabled={action.busy} onClick={take("resolve")}>
              {t.resolve}
            </Button>
          )}
        </div>
      </div>
      {inCrisis && <Notice tone="danger">{t.inCrisis}</Notice>}
      <Problem error={action.error} />
    </div>
  );
}
