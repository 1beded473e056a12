import type { ReactNode } from "react";
import { useAction } from "../api/index.js";
import { Button } from "./button.js";
import { Problem } from "./states.js";
import { useKitStrings } from "./strings.js";

/** A field's text by its `name`; empty where there is none. */
export type Values = (name: string) => string;

export interface FormProps {
  submit: string;
  danger?: boolean;
  onSubmit(value: Values): unknown;
  onCancel?: () => void;
  children?: ReactNode;
}

/** A failure is shown in the form, which keeps what was typed. */
export function Form({ submit, danger, onSubmit, onCancel, children }: FormProps): ReactNode {
  const t = useKitStrings();
  const action = useAction();
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        void action.run(() => onSubmit((name) => String(data.get(name) ?? "")));
      }}
    >
      {children}
      <Problem error={action.error} />
      <div className="row end">
        {onCancel && <Button onClick={onCancel}>{t.cancel}</Button>}
        <Button type="submit" kind={danger ? "danger" : "primary"} disabled={action.busy}>
          {submit}
        </Button>
      </div>
    </form>
  );
}
