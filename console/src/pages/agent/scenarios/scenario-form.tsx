import { type ReactNode, useState } from "react";
import { useApi } from "../../../api/index.js";
import { Field, Form, Segmented, Select, TextArea } from "../../../kit/index.js";
import { AnswersEditor } from "./answers-editor.js";
import { ExpectationEditor } from "./expectation-editor.js";
import { useFormStrings } from "./form-strings.js";
import { StepsEditor } from "./steps-editor.js";
import { useScenarioStrings } from "./strings.js";
import type { Scenario } from "./types.js";

type Customer = NonNullable<Scenario["customer"]>;

const NO_CUSTOMER: Customer = { goal: "", knows: [], turns: 12 };

interface FormProps {
  initial: Scenario;
  submit?: string;
  onSave(scenario: Scenario): Promise<unknown>;
  onCancel(): void;
  children?: ReactNode;
}

/** What it has no field for is saved as it came. */
export function ScenarioForm({
  initial,
  submit,
  onSave,
  onCancel,
  children,
}: FormProps): ReactNode {
  const t = useFormStrings();
  const { save } = useScenarioStrings();
  const { agents = [], scenarios = [] } = useApi("GET /api/v1/scenarios", {}).data ?? {};
  const [scenario, setScenario] = useState(initial);
  const [mode, setMode] = useState<"steps" | "simulated">(initial.customer ? "simulated" : "steps");
  const change = (part: Partial<Scenario>): void => setScenario({ ...scenario, ...part });
  const agent = agents.find(({ id }) => id === (scenario.agent ?? "default")) ?? agents[0];
  const tools = agent?.tools ?? [];
  const customer = scenario.customer ?? NO_CUSTOMER;

  function finished(): Scenario {
    const knows = customer.knows.filter((line) => line.trim());
    const played = { ...customer, knows, manner: customer.manner?.trim() || undefined };
    const conversation =
      mode === "steps"
        ? { steps: scenario.steps }
        : { steps: initial.customer ? initial.steps : [], customer: played };
    const parts = [scenario, ...conversation.steps];
    if (!parts.some((part) => "expect" in part && Object.keys(part.expect).length > 0)) {
      throw new Error(t.needsExpectation);
    }
    return { ...scenario, agent: agent?.id, customer: undefined, ...conversation };
  }

  return (
    <Form submit={submit ?? save} onSubmit={() => onSave(finished())} onCancel={onCancel}>
      <Field
        required
        label={t.name}
        value={scenario.name}
        onChange={(event) => change({ name: event.target.value })}
      />
      {agents.length > 1 && (
        <Select
          label={t.agent}
          options={Object.fromEntries(agents.map(({ id, name }) => [id, name]))}
          value={agent?.id}
          onChange={(event) => change({ agent: event.target.value })}
        />
      )}
      <div className="row">
        <span>{t.customerIs}</span>
        <Segmented label={t.customerIs} options={t.modes} value={mode} onChange={setMode} />
      </div>
      {mode === "steps" ? (
        <StepsEditor steps={scenario.steps} tools={tools} onChange={(steps) => change({ steps })} />
      ) : (
        <CustomerEditor customer={customer} onChange={(next) => change({ customer: next })} />
      )}
      <fieldset className="scenario-box">
        <legend>{t.inTheEnd}</legend>
        <ExpectationEditor
          expected={scenario.expect}
          tools={tools}
          onChange={(expect) => change({ expect })}
        />
      </fieldset>
      <AnswersEditor scenario={scenario} tools={tools} others={scenarios} onChange={change} />
      {children}
    </Form>
  );
}

function CustomerEditor(props: { customer: Customer; onChange(next: Customer): void }): ReactNode {
  const t = useFormStrings();
  const { customer } = props;
  const change = (part: Partial<Customer>): void => props.onChange({ ...customer, ...part });
  return (
    <>
      <TextArea
        required
        rows={2}
        label={t.goal}
        hint={t.goalHint}
        value={customer.goal}
        onChange={(event) => change({ goal: event.target.value })}
      />
      <TextArea
        rows={2}
        label={t.manner}
        value={customer.manner ?? ""}
        onChange={(event) => change({ manner: event.target.value })}
      />
      <TextArea
        rows={3}
        label={t.knows}
        hint={t.knowsHint}
        value={customer.knows.join("\n")}
        onChange={(event) => change({ knows: event.target.value.split("\n") })}
      />
      <div className="row">
        <Field
          required
          type="number"
          min={1}
          max={40}
          label={t.turns}
          value={customer.turns || ""}
          onChange={(event) => change({ turns: Number(event.target.value) })}
        />
        <Select
          label={t.staff}
          options={t.staffDoes}
          value={customer.staff ?? ""}
          onChange={({ target }) =>
            change({ staff: (target.value || undefined) as Customer["staff"] })
          }
        />
      </div>
    </>
  );
}
