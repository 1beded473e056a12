import "./knowledge.css";
import { Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { Badge, Button, Details, Markdown, Notice, Problem } from "../../kit/index.js";
import { editStored } from "./editor/editing.js";
import type { StoredDocument } from "./editor/entry.js";
import { MarkBadges } from "./mark-badges.js";
import { PageLink } from "./page-link.js";
import { isWritten, placeOf } from "./place.js";
import { useKnowledgeStrings } from "./strings.js";

type Passage = StoredDocument["content"][number];

interface DocumentViewProps {
  document: StoredDocument;
  /** The passages under this heading are marked, and the first is brought into view. */
  cited?: string | undefined;
}

function reveal(list: HTMLElement | null): void {
  requestAnimationFrame(() => list?.querySelector(".cited")?.scrollIntoView({ block: "nearest" }));
}

/** A document as the agent reads it. */
export function DocumentView({ document, cited }: DocumentViewProps): ReactNode {
  const t = useKnowledgeStrings();
  const { id, title, origin, source, content, failure, notices } = document;
  return (
    <div ref={reveal} className="stack">
      <div className="stack tight">
        <div className="row spread">
          <div className="row">
            <Badge>{t.origins[origin]}</Badge>
            <MarkBadges {...document} />
            <span className="muted small">{t.readAs(content.length)}</span>
          </div>
          {isWritten(origin) && (
            <Button icon={Pencil} onClick={() => editStored(source)}>
              {t.edit}
            </Button>
          )}
        </div>
        {!isWritten(origin) && (
          <p className="muted small wrap">
            {origin === "site" ? <PageLink url={source} /> : placeOf(source)}
            <br />
            {t.changedAt[origin]}
          </p>
        )}
      </div>
      <Problem error={failure} />
      {notices.length > 0 && (
        <Notice>
          {t.leftOut}
          <Details lines={notices.map((notice) => notice.replaceAll(id, title))} />
        </Notice>
      )}
      <div className="stack tight">
        {content.map((passage, at) => (
          <div key={passage.id} className="stack tight">
            {passage.heading && passage.heading !== content[at - 1]?.heading && (
              <h3 className="passage-heading wrap">{passage.heading}</h3>
            )}
            <div className={cited && passage.heading === cited ? "passage cited" : "passage"}>
              {passage.rows ? <Rows rows={passage.rows} /> : <Markdown text={passage.text} />}
            </div>
          </div>
        ))}
      </div>
    </div>
  );
}

/** Each cell is stored after its column's name, and an empty one is not stored at all. */
function Rows({ rows }: { rows: NonNullable<Passage["rows"]> }): ReactNode {
  const widest = rows.toSorted((a, b) => b.length - a.length);
  const columns = [...new Set(widest.flat().map(({ column }) => column))];
  const cellsOf = (row: (typeof rows)[number]): string[] =>
    columns.map((name) =>
      row
        .filter(({ column }) => column === name)
        .map(({ value }) => value)
        .join("; "),
    );
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  const lines = [columns, columns.map(() => "---"), ...rows.map(cellsOf)].map(line);
  return <Markdown text={lines.join("\n")} />;
}
