import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, Field, IconButton, Select, TextArea } from "../../../../kit/index.js";
import { type Path, textOf, useProblem, useSettings } from "../form/index.js";
import {
  type Condition,
  comparisonsFor,
  conditionsIn,
  expressionOf,
  firstCondition,
  type Purpose,
} from "./conditions.js";
import { subjectInWords, type Vocabulary } from "./sentences.js";
import { usePolicyStrings } from "./strings.js";

interface ConditionProps extends Vocabulary {
  path: Path;
  purpose: Purpose;
}

/** An expression: as a sentence where one says exactly the same, and otherwise as it was written. */
export function ConditionSetting({ path, purpose, ...vocabulary }: ConditionProps): ReactNode {
  const t = usePolicyStrings();
  const { get, set } = useSettings();
  const problem = useProblem(path);
  // It must not turn into a sentence under the hands of someone who is typing.
  const [wantsExpression, setWantsExpression] = useState(false);
  const expression = textOf(get(path));
  const conditions = conditionsIn(expression, vocabulary.subjects, purpose);
  const write = (changed: Condition[]): void => set(path, expressionOf(changed, purpose));

  if (!conditions || wantsExpression) {
    return (
      <div className="stack tight expression">
        <TextArea
          bare
          rows={1}
          label={t.expression}
          hint={t.expressionHint}
          spellCheck={false}
          error={problem}
          value={expression}
          onChange={({ target }) => {
            setWantsExpression(true);
            set(path, target.value);
          }}
        />
        {conditions && <Aside onClick={() => setWantsExpression(false)}>{t.asSentence}</Aside>}
      </div>
    );
  }
  const [first] = vocabulary.subjects;
  return (
    <div className="stack tight">
      {[...conditions.entries()].map(([index, condition]) => (
        <div key={index} className="sentence">
          {index > 0 && <span>{t.or}</span>}
          <Sentence
            {...{ ...vocabulary, condition, purpose }}
            error={problem && condition.value === "" ? t.needsValue : undefined}
            onChange={(changed) => write(conditions.with(index, changed))}
          />
          {conditions.length > 1 && (
            <IconButton
              icon={X}
              label={t.removeCondition}
              onClick={() => write(conditions.toSpliced(index, 1))}
            />
          )}
        </div>
      ))}
      {problem && conditions.every(({ value }) => value) && (
        <p className="field-error">{problem}</p>
      )}
      <div className="row">
        {purpose === "approval" && first && (
          <Aside onClick={() => write([...conditions, firstCondition(first, purpose)])}>
            {t.addCondition}
          </Aside>
        )}
        <Aside onClick={() => setWantsExpression(true)}>{t.asExpression}</Aside>
      </div>
    </div>
  );
}

function Aside(props: { onClick(): void; children: ReactNode }): ReactNode {
  return <Button className="link small sentence-link" {...props} />;
}

interface SentenceProps extends Vocabulary {
  condition: Condition;
  purpose: Purpose;
  error: string | undefined;
  onChange(condition: Condition): void;
}

function Sentence({
  condition,
  purpose,
  error,
  onChange,
  ...vocabulary
}: SentenceProps): ReactNode {
  const t = usePolicyStrings();
  const { subjects } = vocabulary;
  const { subject, comparison, value } = condition;
  const comparisons = comparisonsFor(subject);
  const choices =
    subject.type === "boolean"
      ? t.truth
      : subject.options && Object.fromEntries(subject.options.map((each) => [each, each]));
  const valueControl = {
    bare: true,
    label: t.value,
    error,
    value,
    onChange: ({ target }: { target: { value: string } }) =>
      onChange({ ...condition, value: target.value }),
  };

  function chooseSubject(next = subject): void {
    const keepsValue = next.type === "number" && subject.type === "number";
    onChange(keepsValue ? { ...condition, subject: next } : firstCondition(next, purpose));
  }
  return (
    <>
      <Select
        bare
        label={t.subject}
        options={Object.fromEntries(
          subjects.map((each) => [each.source, subjectInWords(each, vocabulary, t)]),
        )}
        value={subject.source}
        onChange={({ target }) => chooseSubject(subjects[target.selectedIndex])}
      />
      <Select
        bare
        label={t.comparison}
        options={Object.fromEntries(comparisons.map((each) => [each, t.comparisons[each]]))}
        value={comparison}
        onChange={({ target }) =>
          onChange({ ...condition, comparison: comparisons[target.selectedIndex] ?? comparison })
        }
      />
      {choices ? (
        <Select {...valueControl} options={choices} />
      ) : (
        <Field {...valueControl} type={subject.type} step="any" />
      )}
    </>
  );
}
