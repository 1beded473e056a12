import { type ReactNode, useState } from "react";
import { api } from "../../../api/index.js";
import { Button, Dialog, Notice } from "../../../kit/index.js";
import { ScenarioForm } from "./scenario-form.js";
import { useScenarioStrings } from "./strings.js";
import type { Listed, Scenario } from "./types.js";

const BLANK: Scenario = {
  name: "",
  tools: {},
  answers: [],
  steps: [{ say: "", expect: {} }],
  expect: {},
};

export function createScenario(scenario: Scenario): Promise<unknown> {
  return api("POST /api/v1/scenarios", { body: { scenario } });
}

export function NewScenario({ from, onClose }: { from?: Scenario; onClose(): void }): ReactNode {
  const t = useScenarioStrings();
  const save = (scenario: Scenario) => createScenario(scenario).then(onClose);
  return (
    <Dialog wide title={t.add} onClose={onClose}>
      <ScenarioForm initial={from ?? BLANK} onSave={save} onCancel={onClose} />
    </Dialog>
  );
}

interface EditProps extends Pick<Listed, "id" | "scenario"> {
  saved: NonNullable<Listed["saved"]>;
  onClose(): void;
}

/** A colleague's change arrives in the props, and the form keeps what was typed until one is chosen. */
export function EditScenario({ id, scenario, saved, onClose }: EditProps): ReactNode {
  const t = useScenarioStrings();
  const [version, setVersion] = useState(saved.version);
  const isConflict = saved.version !== version;

  async function save(edited: Scenario): Promise<void> {
    const input = { params: { id }, body: { version, scenario: edited } };
    await (isConflict ? createScenario(edited) : api("PUT /api/v1/scenarios/{id}", input));
    onClose();
  }

  const loadTheirs = <Button onClick={() => setVersion(saved.version)}>{t.loadTheirs}</Button>;
  return (
    <Dialog wide title={t.editTitle} onClose={onClose}>
      <ScenarioForm
        key={version}
        initial={scenario}
        submit={isConflict ? t.keepBoth : t.save}
        onSave={save}
        onCancel={onClose}
      >
        {isConflict && (
          <Notice tone="warning" action={loadTheirs}>
            {t.conflict(saved.updatedBy)}
          </Notice>
        )}
      </ScenarioForm>
    </Dialog>
  );
}
