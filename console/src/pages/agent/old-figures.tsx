import type { ReactNode } from "react";
import { Link } from "wouter";
import { sourceLabel } from "../../../../widget/src/shared/transcript.js";
import { useApi } from "../../api/index.js";
import { Notice, Problem } from "../../kit/index.js";
import { SourceButton } from "../knowledge/source.js";
import { useAgentStrings } from "./strings.js";

/** A reminder of what still tells customers a figure that the draft changes. It holds nothing back. */
export function OldFigures({ onLeave }: { onLeave(): void }): ReactNode {
  const t = useAgentStrings().oldFigures;
  const { data, error } = useApi("GET /api/v1/settings/draft/old-figures", {});
  if (error) return <Problem tone="warning" title={t.unchecked} error={error} />;
  if (!data) return <p className="muted small">{t.checking}</p>;
  if (data.statements.length === 0) return null;
  return (
    <Notice tone="warning">
      <strong>{t.title}</strong> {t.hint}
      <ul className="old-figures">
        {data.statements.map(({ figure, sentence, agent, source }, index) => (
          <li key={index}>
            <Marked text={sentence} part={figure} />
            {source ? (
              <SourceButton source={source}>{sourceLabel(source)}</SourceButton>
            ) : (
              <Link
                href={`/agent?${new URLSearchParams({ tab: "persona", agent })}`}
                onClick={onLeave}
              >
                {t.instructions}
              </Link>
            )}
          </li>
        ))}
      </ul>
    </Notice>
  );
}

function Marked({ text, part }: { text: string; part: string }): ReactNode {
  const at = text.indexOf(part);
  return (
    <p>
      {text.slice(0, at)}
      <strong>{part}</strong>
      {text.slice(at + part.length)}
    </p>
  );
}
