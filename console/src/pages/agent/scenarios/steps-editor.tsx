import { Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button, Field, IconButton, Select, TextArea } from "../../../kit/index.js";
import { ExpectationEditor } from "./expectation-editor.js";
import { useFormStrings } from "./form-strings.js";
import type { Step } from "./types.js";

interface StepsProps {
  steps: Step[];
  tools: string[];
  onChange(steps: Step[]): void;
}

export function StepsEditor({ steps, tools, onChange }: StepsProps): ReactNode {
  const t = useFormStrings();
  const additions: [string, Step][] = [
    [t.addMessage, { say: "", expect: {} }],
    [t.addDecision, { staff: "approve", expect: {} }],
    [t.addPause, { wait: "1d" }],
  ];
  return (
    <>
      {steps.map((step, index) => (
        <fieldset key={index} className="scenario-box">
          <legend>{t.step(index + 1)}</legend>
          <div className="scenario-line">
            <StepFields step={step} onChange={(next) => onChange(steps.with(index, next))} />
            <IconButton
              icon={Trash2}
              label={t.removeStep(index + 1)}
              disabled={steps.length === 1}
              onClick={() => onChange(steps.toSpliced(index, 1))}
            />
          </div>
          {"expect" in step && (
            <ExpectationEditor
              expected={step.expect}
              tools={tools}
              onChange={(expect) => onChange(steps.with(index, { ...step, expect }))}
            />
          )}
        </fieldset>
      ))}
      <div className="row">
        <span className="muted small">{t.addStep}</span>
        {additions.map(([label, step]) => (
          <Button key={label} icon={Plus} onClick={() => onChange([...steps, step])}>
            {label}
          </Button>
        ))}
      </div>
    </>
  );
}

function StepFields({ step, onChange }: { step: Step; onChange(step: Step): void }): ReactNode {
  const t = useFormStrings();
  if ("say" in step) {
    return (
      <TextArea
        required
        rows={2}
        label={t.says}
        value={step.say}
        onChange={(event) => onChange({ ...step, say: event.target.value })}
      />
    );
  }
  if ("staff" in step) {
    const { approve, refuse } = t.staffDoes;
    return (
      <Select
        label={t.staff}
        options={{ approve, refuse }}
        value={step.staff}
        onChange={(event) => onChange({ ...step, staff: event.target.value as typeof step.staff })}
      />
    );
  }
  if ("clear" in step) return <p className="grow">{t.cleared}</p>;
  const [count, unit] = [step.wait.slice(0, -1), step.wait.slice(-1)];
  return (
    <>
      <Field
        required
        type="number"
        min={1}
        max={9999}
        label={t.wait}
        value={count}
        onChange={(event) => onChange({ wait: event.target.value + unit })}
      />
      <Select
        label={t.unit}
        options={t.units}
        value={unit}
        onChange={(event) => onChange({ wait: count + event.target.value })}
      />
    </>
  );
}
