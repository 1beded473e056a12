import { FlaskConical } from "lucide-react";
import { Fragment, type ReactNode, useState } from "react";
import { Link } from "wouter";
import { type Result, useAction } from "../../../api/index.js";
import { Dialog, IconButton, Notice, Problem } from "../../../kit/index.js";
import { createScenario } from "./edit-dialogs.js";
import { ScenarioForm } from "./scenario-form.js";
import { useScenarioStrings } from "./strings.js";

type Captured = Result<"POST /api/v1/conversations/{id}/scenario">;

/** Shows a conversation as the scenario that it would become. Nothing is stored until it is saved. */
export function SaveAsScenario({ capture }: { capture(): Promise<Captured> }): ReactNode {
  const t = useScenarioStrings();
  const action = useAction();
  const [stage, setStage] = useState<"closed" | "open" | "saved">("closed");
  const [captured, setCaptured] = useState<Captured>();
  const close = (): void => setStage("closed");

  function open(): void {
    setCaptured(undefined);
    setStage("open");
    void action.run(async () => setCaptured(await capture()));
  }

  return (
    <>
      <IconButton
        icon={FlaskConical}
        label={t.saveAs}
        aria-haspopup="dialog"
        disabled={stage === "closed" && action.busy}
        onClick={open}
      />
      {stage === "saved" && (
        <Dialog title={t.saveAs} onClose={close}>
          <Notice tone="good">{t.saved}</Notice>
          <Link href="/agent?tab=scenarios">{t.seeAll}</Link>
        </Dialog>
      )}
      {stage === "open" && (
        <Dialog wide title={t.saveAs} onClose={close}>
          {action.busy && (
            <p className="loading muted" role="status">
              {t.reading}
            </p>
          )}
          <Problem error={action.error} />
          {captured && (
            <>
              <Replaced {...captured} />
              <ScenarioForm
                initial={captured.scenario}
                onSave={(scenario) => createScenario(scenario).then(() => setStage("saved"))}
                onCancel={close}
              />
            </>
          )}
        </Dialog>
      )}
    </>
  );
}

function Replaced({ replaced, readByModel, endsEarly }: Captured): ReactNode {
  const t = useScenarioStrings();
  return (
    <>
      <Notice tone={readByModel ? "info" : "warning"}>
        {readByModel ? t.checkRead : t.checkUnread} {endsEarly && t.endsEarly[endsEarly]}
      </Notice>
      <h3>{t.replaced}</h3>
      {replaced.length === 0 && <p className="muted">{t.nothingReplaced}</p>}
      <dl className="facts small wrap">
        {[...new Set(replaced.map(({ kind }) => kind))].map((kind) => (
          <Fragment key={kind}>
            <dt>{t.kinds[kind]}</dt>
            <dd className="scenario-replaced">
              {replaced
                .filter((one) => one.kind === kind)
                .map(({ original, standIn }) => (
                  <span key={original}>
                    <del>{original}</del> <ins>{standIn}</ins>
                  </span>
                ))}
            </dd>
          </Fragment>
        ))}
      </dl>
    </>
  );
}
