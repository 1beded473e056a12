import type { ReactNode } from "react";
import { Field, Select, useParam } from "../../kit/index.js";
import type { Review } from "./outcome.js";
import { useReviewStrings } from "./strings.js";

export interface Filter {
  scope?: string;
  from?: string;
  to?: string;
  status?: Review["status"];
}

/** The filter lives in the address, so that a view can be shared. */
export function useFilter(): Filter {
  const [[scope], [from], [to], [status]] = [
    useParam("scope"),
    useParam("from"),
    useParam("to"),
    useParam("status"),
  ];
  return Object.fromEntries(
    Object.entries({ scope, from, to, status }).filter(([, value]) => value),
  );
}

export function Filters({ scopes }: { scopes: string[] }): ReactNode {
  const t = useReviewStrings();
  const scopeNames = Object.fromEntries(scopes.map((scope) => [scope, scope]));
  return (
    <div className="review-fields">
      <Select label={t.status} options={{ "": t.all, ...t.statuses }} {...useControl("status")} />
      <Select label={t.scope} options={{ "": t.all, ...scopeNames }} {...useControl("scope")} />
      <Field label={t.from} type="date" {...useControl("from")} />
      <Field label={t.to} type="date" {...useControl("to")} />
    </div>
  );
}

function useControl(name: keyof Filter) {
  const [value, set] = useParam(name);
  return { value, onChange: (event: { target: { value: string } }) => set(event.target.value) };
}
