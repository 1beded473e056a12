import { Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, Checkbox, Field, IconButton, Select } from "../../../kit/index.js";
import { inWords } from "../forms/form/names.js";
import { useFormStrings } from "./form-strings.js";
import { toolOptions } from "./tool-options.js";
import type { Answer, Listed, Scenario } from "./types.js";

interface AnswersProps {
  scenario: Scenario;
  tools: string[];
  others: Listed[];
  onChange(part: Partial<Scenario>): void;
}

/** An answer under `tools` is one for any arguments, which comes last. */
function answersOf({ answers, tools }: Scenario): Answer[] {
  return [...answers, ...Object.entries(tools).map(([tool, gives]) => ({ tool, when: {}, gives }))];
}

export function AnswersEditor({ scenario, tools, others, onChange }: AnswersProps): ReactNode {
  const t = useFormStrings();
  const answers = answersOf(scenario);
  const lenders = others.filter((other) => answersOf(other.scenario).length > 0);
  const [tool, setTool] = useState<string>();
  const [lenderId, setLenderId] = useState<string>();
  const lender = (lenders.find(({ id }) => id === lenderId) ?? lenders[0])?.scenario;
  const adding = tool ?? tools[0];
  const set = (next: Answer[]): void => onChange({ answers: next, tools: {} });
  if (!adding && answers.length === 0) return null;

  return (
    <details className="scenario-answers">
      <summary>{t.answers(answers.length)}</summary>
      <div className="stack">
        <p className="muted small">{t.answersHint}</p>
        {answers.map((answer, index) => (
          <AnswerEditor
            key={`${answers.length}:${index}:${answer.tool}`}
            answer={answer}
            onChange={(next) => set(answers.with(index, next))}
            onRemove={() => set(answers.toSpliced(index, 1))}
          />
        ))}
        {adding && (
          <div className="row">
            <Select
              bare
              label={t.tool}
              options={toolOptions(tools)}
              value={adding}
              onChange={(event) => setTool(event.target.value)}
            />
            <Button
              icon={Plus}
              onClick={() => set([...answers, { tool: adding, when: {}, gives: {} }])}
            >
              {t.addAnswer}
            </Button>
          </div>
        )}
        {lender && answers.length === 0 && (
          <div className="row">
            <Select
              bare
              label={t.answersFrom}
              options={Object.fromEntries(lenders.map(({ id, scenario }) => [id, scenario.name]))}
              value={lenderId}
              onChange={(event) => setLenderId(event.target.value)}
            />
            <Button onClick={() => onChange({ answers: answersOf(lender), now: lender.now })}>
              {t.borrow}
            </Button>
          </div>
        )}
      </div>
    </details>
  );
}

interface AnswerProps {
  answer: Answer;
  onChange(answer: Answer): void;
  onRemove(): void;
}

function AnswerEditor({ answer, onChange, onRemove }: AnswerProps): ReactNode {
  const t = useFormStrings();
  const name = inWords(answer.tool);
  const parts =
    answer.refuses === undefined ? (["when", "gives"] as const) : (["when", "refuses"] as const);
  return (
    <fieldset className="scenario-box">
      <legend>
        {name} {answer.after && <span className="muted">{t.after(inWords(answer.after))}</span>}
      </legend>
      {parts.map((part) => (
        <fieldset key={part} className="scenario-fields">
          <legend className="muted small">{t[part]}</legend>
          <ValueEditor
            name={t[part]}
            value={answer[part]}
            onChange={(value) => onChange({ ...answer, [part]: value })}
            isRoot
          />
        </fieldset>
      ))}
      <div className="row end">
        <IconButton icon={Trash2} label={t.removeAnswer(name)} onClick={onRemove} />
      </div>
    </fieldset>
  );
}

interface ValueProps {
  name: string;
  value: unknown;
  isRoot?: boolean;
  onChange(value: unknown): void;
}

/** A field for each value in data of any shape. */
function ValueEditor({ name, value, isRoot, onChange }: ValueProps): ReactNode {
  if (typeof value === "boolean") {
    return (
      <Checkbox label={name} checked={value} onChange={(event) => onChange(event.target.checked)} />
    );
  }
  if (typeof value !== "object" || value === null) return <Leaf {...{ name, value, onChange }} />;
  const withEntry = (key: string, inner: unknown): unknown =>
    Array.isArray(value) ? value.with(Number(key), inner) : { ...value, [key]: inner };
  return (
    <>
      {Object.entries(value).map(([key, inner]) => {
        const own = Array.isArray(value) ? String(Number(key) + 1) : key;
        return (
          <ValueEditor
            key={key}
            name={isRoot ? own : `${name} › ${own}`}
            value={inner}
            onChange={(next) => onChange(withEntry(key, next))}
          />
        );
      })}
      {isRoot && !Array.isArray(value) && (
        <AddField onAdd={(key) => key in value || onChange(withEntry(key, ""))} />
      )}
    </>
  );
}

/** Digits become a number, unless the field held text, as a postcode does. */
function Leaf({ name, value, onChange }: ValueProps): ReactNode {
  const [isText] = useState(typeof value === "string" && value !== "");
  const [typed, setTyped] = useState(String(value ?? ""));
  function change(text: string): void {
    setTyped(text);
    onChange(!isText && /^-?(?:0|[1-9]\d{0,11})(?:\.\d+)?$/.test(text) ? Number(text) : text);
  }
  return <Field label={name} value={typed} onChange={(event) => change(event.target.value)} />;
}

function AddField({ onAdd }: { onAdd(key: string): void }): ReactNode {
  const t = useFormStrings();
  const [key, setKey] = useState("");
  function add(): void {
    onAdd(key.trim());
    setKey("");
  }
  return (
    <div className="scenario-line">
      <Field
        bare
        label={t.fieldName}
        placeholder={t.fieldName}
        value={key}
        onChange={(event) => setKey(event.target.value)}
      />
      <IconButton icon={Plus} label={t.addField} disabled={!key.trim()} onClick={add} />
    </div>
  );
}
