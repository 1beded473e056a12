import type { ReactNode } from "react";
import { Select } from "../../../../kit/index.js";
import { asHeading } from "../../rule-names.js";
import { useRuleNames } from "../../use-rule-names.js";
import {
  AddButton,
  ListSetting,
  listOf,
  NumberSetting,
  type Path,
  recordOf,
  textOf,
  useSettings,
  WordingSetting,
} from "../form/index.js";
import { ConditionSetting } from "./condition-setting.js";
import {
  conditionsIn,
  expressionOf,
  firstCondition,
  type Purpose,
  subjectsOf,
  type Tool,
} from "./conditions.js";
import { conditionInWords, USUAL_DAYS, type Vocabulary } from "./sentences.js";
import { usePolicyStrings } from "./strings.js";

interface PolicyProps {
  file: string;
  name: string;
  tool: Tool | undefined;
}

interface PartProps extends Vocabulary {
  path: Path;
}

export function Policy({ file, name, tool }: PolicyProps): ReactNode {
  const t = usePolicyStrings();
  const { get, set } = useSettings();
  const path: Path = [file, "tools", "policies", name];
  const agentDays = Number(get([file, "tools", "totalDays"]) ?? USUAL_DAYS);
  const names = useRuleNames(file);
  const part = {
    path,
    names,
    subjects: subjectsOf(tool),
    days: Number(get([...path, "totalDays"]) ?? agentDays),
  };
  const policy = get(path);
  const title = asHeading(names.tool(name));
  const placeholders = (tool?.arguments ?? []).map((each) => `{args.${each.name}}`);
  return (
    <details className="card folded">
      <summary>
        <h2>{title}</h2>
        <p className="muted">
          {policy ? <Summary {...part} /> : t.noPolicy[tool?.needsApproval ? "staff" : "free"]}
        </p>
      </summary>
      <div className="stack">
        <p>{tool ? t.purpose(tool.purpose) : t.unreachable}</p>
        {policy ? (
          <>
            <h3>{t.approval}</h3>
            <Approval {...part} path={[...path, "approval"]} />
            {/\btotal\./.test(JSON.stringify(policy)) && (
              <NumberSetting
                path={[...path, "totalDays"]}
                label={t.totalDays}
                placeholder={String(agentDays)}
                min={1}
              />
            )}
            <h3>{t.confirmation}</h3>
            <WordingSetting
              bare
              path={[...path, "confirm"]}
              label={t.confirmation}
              hint={t.confirmationHint(placeholders)}
            />
            <h3>{t.requirements}</h3>
            <Requirements {...part} path={[...path, "require"]} />
            <h3>{t.title}</h3>
            <WordingSetting bare path={[...path, "title"]} label={t.title} />
          </>
        ) : (
          // An empty policy would let a write go ahead, so a new one starts from the tool's own rule.
          <AddButton onClick={() => set(path, { approval: tool?.needsApproval ?? true })}>
            {t.addPolicy}
          </AddButton>
        )}
      </div>
    </details>
  );
}

function Summary({ path, ...vocabulary }: PartProps): ReactNode {
  const t = usePolicyStrings();
  const { approval, confirm, require } = recordOf(useSettings().get(path));
  const conditions = conditionsIn(textOf(approval), vocabulary.subjects, "approval");
  const when = conditions?.map((condition) => conditionInWords(condition, vocabulary, t));
  const waits = when ? t.waitsWhen(when) : t.waits[approvalKindOf(approval)];
  const required = listOf(require).length;
  return [waits, confirm && t.confirms, required > 0 && t.requires(required)]
    .filter(Boolean)
    .join(t.space);
}

function approvalKindOf(approval: unknown): "never" | "always" | "sometimes" {
  if (typeof approval === "string") return "sometimes";
  return approval ? "always" : "never";
}

function firstExpression({ subjects }: Vocabulary, purpose: Purpose): string {
  return expressionOf(
    subjects.slice(0, 1).map((subject) => firstCondition(subject, purpose)),
    purpose,
  );
}

function Approval(part: PartProps): ReactNode {
  const t = usePolicyStrings();
  const { get, getSaved, set } = useSettings();
  const kind = approvalKindOf(get(part.path));
  const saved = getSaved(part.path);
  // An arrow key passes through the choices, which must not cost the team its condition.
  const condition = typeof saved === "string" ? saved : firstExpression(part, "approval");
  return (
    <>
      <div className="sentence">
        <Select
          bare
          label={t.approval}
          options={t.approvals}
          value={kind}
          onChange={({ target }) =>
            set(part.path, target.value === "sometimes" ? condition : target.value === "always")
          }
        />
      </div>
      {kind === "sometimes" && <ConditionSetting {...part} purpose="approval" />}
    </>
  );
}

function Requirements(part: PartProps): ReactNode {
  const t = usePolicyStrings();
  const blank = { that: firstExpression(part, "requirement") };
  return (
    <ListSetting path={part.path} item={t.requirement} add={t.addRequirement} blank={blank}>
      {(path) => (
        <>
          <span className="field-name">{t.onlyIf}</span>
          <ConditionSetting {...part} path={[...path, "that"]} purpose="requirement" />
          <WordingSetting path={[...path, "else"]} label={t.otherwise} />
        </>
      )}
    </ListSetting>
  );
}
