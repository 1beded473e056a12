import { TextSearch } from "lucide-react";
import type { ReactNode } from "react";
import { sourceLabel } from "../../../../widget/src/shared/transcript.js";
import { type Result, useApi } from "../../api/index.js";
import { formatPercent } from "../../format.js";
import { Badge, Card, Empty, Loaded, Markdown, SearchBox, useParam } from "../../kit/index.js";
import { WriteButton } from "./editor/buttons.js";
import { SourceButton } from "./source.js";
import { useKnowledgeStrings } from "./strings.js";

export function Search(): ReactNode {
  const t = useKnowledgeStrings();
  const [q, search] = useParam("q");
  const query = useApi("GET /api/v1/knowledge/search", q ? { query: { q } } : null);
  return (
    <Card>
      <SearchBox label={t.ask} value={q} onSearch={search} />
      {q ? (
        <Loaded query={query}>{(found) => <Results question={q} {...found} />}</Loaded>
      ) : (
        <Empty icon={TextSearch} title={t.ask} hint={t.askHint} />
      )}
    </Card>
  );
}

function Results({
  question,
  hits,
  answerable,
  confidence,
}: Result<"GET /api/v1/knowledge/search"> & { question: string }): ReactNode {
  const t = useKnowledgeStrings();
  return (
    <>
      <div className="row spread">
        <p className="row" role="status">
          <Badge tone={answerable ? "good" : "warning"}>
            {answerable ? t.answerable : t.unanswerable}
          </Badge>
          <span className="muted small">{t.confidence(formatPercent(confidence))}</span>
        </p>
        <WriteButton kind="pin" title={question} />
      </div>
      <ol className="list">
        {hits.map((hit) => (
          <li key={hit.id} className="stack tight">
            <div className="row">
              <SourceButton source={hit}>{sourceLabel(hit)}</SourceButton>
              {hit.pinned && <Badge tone="good">{t.origins.pin}</Badge>}
              {hit.scope && <Badge tone="info">{hit.scope}</Badge>}
            </div>
            <Markdown text={hit.text} />
          </li>
        ))}
      </ol>
    </>
  );
}
