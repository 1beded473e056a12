import { type ReactNode, useId } from "react";
import { Link, useLocation, useSearchParams } from "wouter";

/** One value of the address's query, so that a view can be linked to and survives a reload. */
export function useParam(name: string): [string, (value: string) => void] {
  const [params, setParams] = useSearchParams();
  function set(value: string): void {
    const changed = new URLSearchParams(location.search);
    if (value) changed.set(name, value);
    else changed.delete(name);
    setParams(changed);
  }
  return [params.get(name) ?? "", set];
}

interface Tab {
  id: string;
  label: string;
  content: ReactNode;
}

/** Each tab is a link that sets `?tab=`. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): ReactNode {
  const [path] = useLocation();
  const [params] = useSearchParams();
  const current = tabs.find(({ id }) => id === params.get("tab")) ?? tabs[0];
  const hrefOf = (tab: string): string =>
    `${path}?${new URLSearchParams({ ...Object.fromEntries(params), tab })}`;
  return (
    <>
      <nav className="tabs" aria-label={label}>
        {tabs.map((tab) => (
          <Link
            key={tab.id}
            href={hrefOf(tab.id)}
            aria-current={tab === current ? "page" : undefined}
          >
            {tab.label}
          </Link>
        ))}
      </nav>
      {current?.content}
    </>
  );
}

interface SegmentedProps<Value extends string> {
  label: string;
  options: Record<Value, string>;
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

/** One choice of a few. */
export function Segmented<Value extends string>({
  label,
  options,
  value,
  onChange,
}: SegmentedProps<Value>): ReactNode {
  const name = useId();
  return (
    <div className="segmented" role="radiogroup" aria-label={label}>
      {(Object.keys(options) as Value[]).map((option) => (
        <label key={option}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {options[option]}
        </label>
      ))}
    </div>
  );
}
