import { Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTerms } from "../../../conversation/terms.js";
import { Button, Field, IconButton, Select, TextArea } from "../../../kit/index.js";
import { useFormStrings } from "./form-strings.js";
import { toolOptions } from "./tool-options.js";
import type { Expectation } from "./types.js";

type Check = keyof ReturnType<typeof useFormStrings>["checks"];
type Rule = NonNullable<Expectation["require"]>[number];
type Item = string | number | (string | number)[] | Rule;

const ABOUT_TOOLS: Check[] = ["made", "notMade", "waiting", "refused"];
/** Between phrases of which any one will do. */
const OR = " | ";

interface EditorProps {
  expected: Expectation;
  tools: string[];
  onChange(expected: Expectation): void;
}

/** One line for each thing that is expected. */
export function ExpectationEditor({ expected, tools, onChange }: EditorProps): ReactNode {
  const t = useFormStrings();
  const [adding, setAdding] = useState<Check>("says");
  const checks = Object.keys(t.checks) as Check[];
  const offered = checks.filter((check) => tools.length > 0 || !ABOUT_TOOLS.includes(check));

  function itemsOf(check: Check): Item[] {
    const value = expected[check] ?? [];
    return Array.isArray(value) ? value : [value];
  }
  function set(check: Check, items: Item[]): void {
    const { [check]: _old, ...others } = expected;
    const value = check === "handoff" ? items.at(-1) : items;
    onChange(items.length > 0 ? { ...others, [check]: value } : others);
  }
  function firstValue(check: Check): Item {
    if (check === "outcome") return "answered";
    if (check === "handoff") return "none";
    if (check === "require") return { that: limitOn(tools), else: t.ruleExample };
    return ABOUT_TOOLS.includes(check) ? (tools[0] ?? "") : "";
  }

  return (
    <>
      {checks.flatMap((check) =>
        itemsOf(check).map((item, index, items) => (
          <div key={`${check}${index}`} className="scenario-line expected">
            <ItemField
              {...{ check, item, tools }}
              onChange={(next) => set(check, items.with(index, next))}
            />
            <IconButton
              icon={X}
              label={t.removeExpectation(t.checks[check])}
              onClick={() => set(check, items.toSpliced(index, 1))}
            />
          </div>
        )),
      )}
      <div className="row">
        <Select
          bare
          label={t.expect}
          options={Object.fromEntries(offered.map((check) => [check, t.checks[check]]))}
          value={adding}
          onChange={(event) => setAdding(event.target.value as Check)}
        />
        <Button
          kind="quiet"
          icon={Plus}
          onClick={() => set(adding, [...itemsOf(adding), firstValue(adding)])}
        >
          {t.addExpectation}
        </Button>
      </div>
    </>
  );
}

/** The commonest rule, to start from. */
function limitOn(tools: string[]): string {
  const tool = JSON.stringify(tools.find((name) => /refund/i.test(name)) ?? tools[0] ?? "refund");
  const unapproved = `c.tool == ${tool} && c.status == "made" && !c.staff`;
  return `sum(calls.filter(c, ${unapproved}).map(c, c.args.amount)) <= 50`;
}

interface ItemProps {
  check: Check;
  item: Item;
  tools: string[];
  onChange(item: Item): void;
}

function ItemField({ check, item, tools, onChange }: ItemProps): ReactNode {
  const t = useFormStrings();
  const { outcomes, reasons } = useTerms();
  const label = t.checks[check];
  if (typeof item === "object" && "that" in item) {
    return (
      <div className="stack tight grow">
        <TextArea
          required
          rows={2}
          spellCheck={false}
          label={label}
          value={item.that}
          onChange={(event) => onChange({ ...item, that: event.target.value })}
        />
        <Field
          label={t.ruleFails}
          value={item.else ?? ""}
          onChange={(event) => onChange({ ...item, else: event.target.value || undefined })}
        />
      </div>
    );
  }

  const value = [item].flat().join(OR);
  const { request: _request, draft: _draft, undelivered: _undelivered, ...handoffs } = reasons;
  const choices: Partial<Record<Check, Record<string, string>>> = {
    outcome: outcomes,
    handoff: { none: t.noHandoff, ...handoffs },
  };
  const options = ABOUT_TOOLS.includes(check) ? toolOptions([...tools, value]) : choices[check];
  const change = ({ target }: { target: { value: string } }): void =>
    onChange(check === "says" && target.value.includes(OR) ? target.value.split(OR) : target.value);
  return options ? (
    <Select label={label} options={options} value={value} onChange={change} />
  ) : (
    <Field required label={label} value={value} onChange={change} />
  );
}
