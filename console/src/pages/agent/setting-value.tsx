import { Fragment, type ReactNode } from "react";
import type { Path, Place } from "../../../../src/versions/types.js";
import { urlOf } from "../../api/index.js";
import { WrittenCondition } from "./forms/policies/written-condition.js";
import { asHeading, type RuleNames } from "./rule-names.js";
import { useSettingNames } from "./setting-names.js";
import { useAgentStrings } from "./strings.js";
import { useRuleNames } from "./use-rule-names.js";

/** The places whose key or value is a name of the team's own. `*` is any key, and lists have none. */
const NAMED_KEYS: [string, keyof RuleNames][] = [
  ["tools.policies.*", "tool"],
  ["flows.*", "flow"],
  ["flows.*.slots.*", "detail"],
  ["flows.*.steps.approval.*", "detail"],
  ["flows.*.steps.args.*", "detail"],
];
const NAMED_VALUES: typeof NAMED_KEYS = [
  ["tools.use", "tool"],
  ["tools.policies.*.read.*.tool", "tool"],
  ["flows.*.steps.call", "tool"],
  ["flows.*.steps.lookup", "tool"],
  ["flows.*.steps.collect", "detail"],
];

function isAt(path: Path, pattern: string): boolean {
  const keys = pattern.split(".");
  return keys.length === path.length && keys.every((key, at) => key === "*" || key === path[at]);
}

function kindAt(path: Path, places: typeof NAMED_KEYS): keyof RuleNames | undefined {
  return places.find(([pattern]) => isAt(path, pattern))?.[1];
}

/** Gives the plain name of a path's last key. */
function useKeyName(file: string): (path: Path) => string {
  const names = useSettingNames();
  const rules = useRuleNames(file);
  return (path) => {
    const [kind, key] = [kindAt(path, NAMED_KEYS), String(path.at(-1))];
    return kind ? asHeading(rules[kind](key)) : names.key(key);
  };
}

export function SettingName({ file, path }: Place): ReactNode {
  const fileName = useSettingNames().file(file);
  const keyName = useKeyName(file);
  const keys = path.map((_, at) => keyName(path.slice(0, at + 1)));
  return (
    <h3 className="wrap">
      {keys.join(" › ") || fileName} <span className="muted small">{fileName}</span>
    </h3>
  );
}

interface ValueProps extends Place {
  value: unknown;
  hasDraftDays?: boolean | undefined;
}

/** A setting's value as its form shows it. */
export function SettingValue(props: ValueProps): ReactNode {
  const { file, path, value } = props;
  const t = useAgentStrings();
  const names = useSettingNames();
  const keyName = useKeyName(file);
  if (value === undefined || value === null) return <p className="muted">{t.notSet}</p>;
  if (typeof value !== "object") return <SingleValue {...props} />;
  if (Object.keys(value).length === 0) return <p className="muted">{t.empty}</p>;
  if (Array.isArray(value)) {
    return (
      <ul>
        {value.map((item, index) => (
          <li key={index}>
            <SettingValue {...props} value={item} />
          </li>
        ))}
      </ul>
    );
  }
  return (
    <dl>
      {Object.entries(value).map(([key, inner]) => (
        <Fragment key={key}>
          <dt>{keyName([...path, key])}</dt>
          <dd>
            {isWords(inner) && !kindAt([...path, key], NAMED_VALUES) ? (
              names.list(key, inner)
            ) : (
              <SettingValue {...props} path={[...path, key]} value={inner} />
            )}
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

function SingleValue({ file, path, value, hasDraftDays }: ValueProps): ReactNode {
  const t = useAgentStrings();
  const names = useSettingNames();
  const rules = useRuleNames(file);
  const text = String(value);
  const isApproval = isAt(path, "tools.policies.*.approval");
  if (isApproval || isAt(path, "tools.policies.*.require.that")) {
    return (
      <WrittenCondition
        file={file}
        tool={String(path[2])}
        purpose={isApproval ? "approval" : "requirement"}
        expression={typeof value === "boolean" ? value : text}
        hasDraftDays={hasDraftDays}
      />
    );
  }
  if (isAt(path, "widget.logo")) {
    const address = urlOf("GET /api/v1/logos/{id}", { params: { id: text } });
    return (
      <p>
        <img className="logo-setting" alt={names.key("logo")} src={address} />
      </p>
    );
  }
  if (typeof value === "boolean") return <p>{value ? t.on : t.off}</p>;
  const kind = kindAt(path, NAMED_VALUES);
  return <p className="setting-text wrap">{kind ? asHeading(rules[kind](text)) : text}</p>;
}

/** A list that is short enough for one line. */
function isWords(value: unknown): value is string[] {
  const isWord = (item: unknown): boolean => typeof item === "string" && item.length <= 24;
  return Array.isArray(value) && value.length > 0 && value.every(isWord);
}
