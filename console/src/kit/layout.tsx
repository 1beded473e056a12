import type { ReactNode } from "react";

interface Titled {
  title: string;
  hint?: string;
  actions?: ReactNode;
  children?: ReactNode;
}

/** With `fill`, the page takes the window's height and its parts scroll. */
export function Page({
  title,
  hint,
  actions,
  fill,
  children,
}: Titled & { fill?: boolean }): ReactNode {
  return (
    <div className={fill ? "page fill" : "page"}>
      <title>{`${title} · Rapport`}</title>
      <header className="row spread">
        <div>
          <h1 className="wrap">{title}</h1>
          {hint && <p className="muted page-hint">{hint}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

export function Card({ title, hint, actions, children }: Partial<Titled>): ReactNode {
  return (
    <section className="card stack">
      {title && (
        <div className="row spread">
          <div>
            <h2>{title}</h2>
            {hint && <p className="muted small">{hint}</p>}
          </div>
          {actions && <div className="row">{actions}</div>}
        </div>
      )}
      {children}
    </section>
  );
}

export type Tone = "neutral" | "good" | "info" | "warning" | "danger";

export function Badge({
  tone = "neutral",
  children,
}: {
  tone?: Tone;
  children: ReactNode;
}): ReactNode {
  return <span className={`badge tone-${tone}`}>{children}</span>;
}
