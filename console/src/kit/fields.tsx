import { Search } from "lucide-react";
import { type ComponentProps, type ReactNode, useId } from "react";
import { Button } from "./button.js";
import { useKitStrings } from "./strings.js";

interface Labelled {
  label: string;
  hint?: string;
  /** Shown in place of the hint. */
  error?: string;
  /** The label is for screen readers alone. */
  bare?: boolean;
}

type Control = (attributes: {
  id: string;
  "aria-describedby": string | undefined;
  "aria-invalid": true | undefined;
}) => ReactNode;

function Frame({
  label,
  hint,
  error,
  bare,
  children,
}: Labelled & { children: Control }): ReactNode {
  const id = useId();
  const note = error ?? hint;
  const noteId = note && `${id}-note`;
  return (
    <div className="field">
      <label htmlFor={id} className={bare ? "visually-hidden" : undefined}>
        {label}
      </label>
      {children({ id, "aria-describedby": noteId, "aria-invalid": error ? true : undefined })}
      {note && (
        <p id={noteId} className={error ? "field-error" : "muted small"}>
          {note}
        </p>
      )}
    </div>
  );
}

export function Field({
  label,
  hint,
  error,
  bare,
  ...rest
}: Labelled & ComponentProps<"input">): ReactNode {
  return (
    <Frame {...{ label, hint, error, bare }}>
      {(own) => <input className="control" {...own} {...rest} />}
    </Frame>
  );
}

export function TextArea({
  label,
  hint,
  error,
  bare,
  ...rest
}: Labelled & ComponentProps<"textarea">): ReactNode {
  return (
    <Frame {...{ label, hint, error, bare }}>
      {(own) => <textarea className="control" rows={4} {...own} {...rest} />}
    </Frame>
  );
}

/** `options` maps each value to its label. */
export function Select({
  label,
  hint,
  error,
  bare,
  options,
  ...rest
}: Labelled & ComponentProps<"select"> & { options: Record<string, string> }): ReactNode {
  return (
    <Frame {...{ label, hint, error, bare }}>
      {(own) => (
        <select className="control" {...own} {...rest}>
          {Object.entries(options).map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Frame>
  );
}

export function Checkbox({
  label,
  hint,
  ...rest
}: { label: string; hint?: string } & ComponentProps<"input">): ReactNode {
  const hintId = useId();
  const box = (
    <label className="checkbox">
      <input type="checkbox" aria-describedby={hint && hintId} {...rest} />
      {label}
    </label>
  );
  if (!hint) return box;
  return (
    <div className="field">
      {box}
      <p id={hintId} className="muted small">
        {hint}
      </p>
    </div>
  );
}

interface SearchProps {
  label: string;
  value: string;
  onSearch(text: string): void;
}

export function SearchBox({ label, value, onSearch }: SearchProps): ReactNode {
  const t = useKitStrings();
  return (
    <search>
      <form
        className="row"
        onSubmit={(event) => {
          event.preventDefault();
          onSearch(String(new FormData(event.currentTarget).get("text")).trim());
        }}
      >
        <input
          className="control grow"
          type="search"
          name="text"
          aria-label={label}
          placeholder={label}
          defaultValue={value}
          onChange={(event) => event.target.value === "" && onSearch("")}
        />
        <Button type="submit" icon={Search}>
          {t.search}
        </Button>
      </form>
    </search>
  );
}
