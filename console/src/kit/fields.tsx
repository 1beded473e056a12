import { Search } from "lucide-react";
import { type ComponentProps, type ReactNode, useId } from "react";
import { Button } from "./button.js";
import { useKitStrings } from "./strings.js";

interface Labelled {
  label: string;
  hint?: string;
  /** The label is for screen readers alone. */
  bare?: boolean;
}

type Control = (attributes: { id: string; "aria-describedby": string | undefined }) => ReactNode;

function Frame({ label, hint, bare, children }: Labelled & { children: Control }): ReactNode {
  const id = useId();
  const hintId = hint && `${id}-hint`;
  return (
    <div className="field">
      <label htmlFor={id} className={bare ? "visually-hidden" : undefined}>
        {label}
      </label>
      {children({ id, "aria-describedby": hintId })}
      {hint && (
        <p id={hintId} className="muted small">
          {hint}
        </p>
      )}
    </div>
  );
}

export function Field({
  label,
  hint,
  bare,
  ...rest
}: Labelled & ComponentProps<"input">): ReactNode {
  return (
    <Frame {...{ label, hint, bare }}>
      {(own) => <input className="control" {...own} {...rest} />}
    </Frame>
  );
}

export function TextArea({
  label,
  hint,
  bare,
  ...rest
}: Labelled & ComponentProps<"textarea">): ReactNode {
  return (
    <Frame {...{ label, hint, bare }}>
      {(own) => <textarea className="control" rows={4} {...own} {...rest} />}
    </Frame>
  );
}

/** `options` maps each value to its label. */
export function Select({
  label,
  hint,
  bare,
  options,
  ...rest
}: Labelled & ComponentProps<"select"> & { options: Record<string, string> }): ReactNode {
  return (
    <Frame {...{ label, hint, bare }}>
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
  ...rest
}: { label: string } & ComponentProps<"input">): ReactNode {
  return (
    <label className="checkbox">
      <input type="checkbox" {...rest} />
      {label}
    </label>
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
