import { type ComponentProps, type ReactNode, useState } from "react";
import { Checkbox, Field, Select, TextArea } from "../../../../kit/index.js";
import { useProblem, useSettings } from "./context.js";
import { useFormStrings } from "./strings.js";
import { isSame, listOf, type Path, textOf } from "./values.js";

export interface SettingProps {
  path: Path;
  label: string;
  hint?: string;
  placeholder?: string;
  bare?: boolean;
}

/** With `rows` it takes several lines. Left empty, the setting's default holds. */
export function TextSetting({ path, rows, ...shown }: SettingProps & { rows?: number }): ReactNode {
  const { get, set } = useSettings();
  const control = {
    ...shown,
    error: useProblem(path),
    value: textOf(get(path)),
    onChange: ({ target }: { target: { value: string } }) => set(path, target.value || undefined),
  };
  return rows ? <TextArea rows={rows} {...control} /> : <Field {...control} />;
}

export function NumberSetting({
  path,
  ...shown
}: SettingProps & ComponentProps<"input">): ReactNode {
  const { get, set } = useSettings();
  const value = get(path);
  return (
    <Field
      {...shown}
      type="number"
      error={useProblem(path)}
      value={typeof value === "number" ? value : ""}
      onChange={({ target }) => set(path, target.value === "" ? undefined : target.valueAsNumber)}
    />
  );
}

export function SwitchSetting({
  path,
  label,
  usual,
}: SettingProps & { usual: boolean }): ReactNode {
  const { get, set } = useSettings();
  const isOn = Boolean(get(path) ?? usual);
  return <Checkbox label={label} checked={isOn} onChange={() => set(path, !isOn)} />;
}

interface ChoiceProps extends Omit<SettingProps, "placeholder"> {
  options: Record<string, string>;
  /** What holds where the file says nothing. */
  usual: string;
}

export function ChoiceSetting({ path, options, usual, ...shown }: ChoiceProps): ReactNode {
  const { get, set } = useSettings();
  const value = textOf(get(path)) || usual;
  return (
    <Select
      {...shown}
      options={Object.hasOwn(options, value) ? options : { [value]: value, ...options }}
      error={useProblem(path)}
      value={value}
      onChange={({ target }) => set(path, target.value || undefined)}
    />
  );
}

/** A list of short texts, one on each line. */
export function LinesSetting({
  path,
  required,
  ...shown
}: SettingProps & { rows?: number; required?: boolean }): ReactNode {
  const { get, set } = useSettings();
  return (
    <Lines
      {...shown}
      error={useProblem(path)}
      lines={listOf(get(path)).map(textOf)}
      onChange={(lines) => set(path, lines.length > 0 || required ? lines : undefined)}
    />
  );
}

interface LinesProps extends Omit<SettingProps, "path"> {
  rows?: number;
  error: string | undefined;
  lines: string[];
  /** Turns a line as typed into the line to keep. */
  tidy?(line: string): string;
  onChange(lines: string[]): void;
}

export function Lines({
  lines,
  onChange,
  tidy = String,
  hint,
  rows = 3,
  ...shown
}: LinesProps): ReactNode {
  const t = useFormStrings();
  // The list has no blank lines or final spaces, but the box must keep them while they are typed.
  const [typed, setTyped] = useState("");
  const linesIn = (text: string): string[] =>
    text.split("\n").flatMap((line) => (line.trim() ? tidy(line.trim()) : []));
  return (
    <TextArea
      {...shown}
      rows={rows}
      hint={[hint, t.onePerLine].filter(Boolean).join(" ")}
      value={isSame(linesIn(typed), lines) ? typed : lines.join("\n")}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(linesIn(target.value));
      }}
    />
  );
}

/** A problem with a whole part, such as a flow's step, and not with one of its fields. */
export function PartProblem({ path }: { path: Path }): ReactNode {
  const problem = useProblem(path, { exactly: true });
  return problem && <p className="field-error">{problem}</p>;
}
