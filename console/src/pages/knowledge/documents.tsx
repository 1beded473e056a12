import { BookOpen, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, upload, useApi, usePaged } from "../../api/index.js";
import { explainFailure } from "../../errors/explain.js";
import { formatAgo } from "../../format.js";
import { language } from "../../i18n.js";
import {
  Badge,
  Card,
  Checkbox,
  DialogButton,
  Empty,
  Field,
  FormDialog,
  Loaded,
  Segmented,
  Table,
  Upload,
} from "../../kit/index.js";
import { EditButton, WriteButton } from "./editor/buttons.js";
import { MarkBadges } from "./mark-badges.js";
import { type Document, MarksButton } from "./marks.js";
import { isWritten, placeOf } from "./place.js";
import { SourceButton } from "./source.js";
import { useKnowledgeStrings } from "./strings.js";

const FILTERS = {
  all: {},
  article: { origin: "article" },
  pin: { origin: "pin" },
  failed: { failed: true },
} as const;

export function Documents(): ReactNode {
  const t = useKnowledgeStrings();
  const [filter, setFilter] = useState<keyof typeof FILTERS>("all");
  const totals = useApi("GET /api/v1/knowledge", {}).data;
  const query = usePaged("GET /api/v1/knowledge/documents", { query: FILTERS[filter] });
  return (
    <>
      <Uploads />
      <Card
        title={t.documents}
        hint={totals && t.totals(totals.documents, totals.passages)}
        actions={
          <>
            <Segmented label={t.filter} options={t.filters} value={filter} onChange={setFilter} />
            <WriteButton kind="pin" />
            <WriteButton kind="article" />
          </>
        }
      >
        <Loaded query={query}>
          {({ documents }) => (
            <Table
              label={t.documents}
              rows={documents}
              rowKey={({ id }) => id}
              paging={query.paging}
              empty={<Empty icon={BookOpen} title={t.noDocuments} />}
              columns={[
                { title: t.document, cell: (document) => <Name {...document} /> },
                {
                  title: t.origin,
                  minor: true,
                  cell: ({ origin }) => (
                    <Badge tone={origin === "pin" ? "good" : "neutral"}>{t.origins[origin]}</Badge>
                  ),
                },
                { title: t.passages, minor: true, cell: ({ passages }) => passages },
                {
                  title: t.updated,
                  minor: true,
                  cell: ({ updatedAt }) => (
                    <span className="muted clip">{formatAgo(updatedAt)}</span>
                  ),
                },
              ]}
              actions={(document) => (
                <>
                  {isWritten(document.origin) && <EditButton id={document.source} />}
                  <MarksButton {...document} />
                  {document.origin !== "folder" && <Remove {...document} />}
                </>
              )}
            />
          )}
        </Loaded>
      </Card>
    </>
  );
}

export function Uploads(): ReactNode {
  const t = useKnowledgeStrings();
  const [scope, setScope] = useState("");
  const [staffOnly, setStaffOnly] = useState(false);

  async function send(
    file: File,
    onProgress: (share: number) => void,
    notify: (notices: string[]) => void,
  ): Promise<string> {
    // What is left out here may come from the file itself, or from its earlier copy.
    const query = {
      name: file.name,
      scope: scope.trim() || undefined,
      staffOnly: staffOnly || undefined,
    };
    const { indexed, notices, failed } = await upload(
      "POST /api/v1/knowledge/documents",
      { query },
      file,
      onProgress,
    );
    notify(notices);
    if (failed[0]) throw failed[0].error;
    if (indexed.length === 0) return t.unchanged;
    return t.indexed(indexed.reduce((sum, { passages }) => sum + passages, 0));
  }

  return (
    <Card>
      <div className="row upload-options">
        <Field
          label={t.scope}
          placeholder={t.filters.all}
          value={scope}
          onChange={(event) => setScope(event.target.value)}
        />
        <Checkbox
          label={t.staffOnly}
          checked={staffOnly}
          onChange={() => setStaffOnly(!staffOnly)}
        />
      </div>
      <p className="muted small">{t.marksExplained}</p>
      <Upload hint={t.formats} send={send} />
    </Card>
  );
}

function Name(document: Document): ReactNode {
  const { id, title, origin, failure } = document;
  const t = useKnowledgeStrings();
  return (
    <>
      <div className="row">
        <SourceButton source={{ document: id, title: title || placeOf(id) }}>
          {title || placeOf(id)}
        </SourceButton>
        <MarkBadges {...document} />
      </div>
      {failure ? (
        <p className="failure small">{explainFailure(failure, language.get()).text}</p>
      ) : (
        !isWritten(origin) && <p className="muted small">{placeOf(id)}</p>
      )}
      {failure && document.passages > 0 && <p className="small">{t.lastGoodCopy}</p>}
    </>
  );
}

function Remove({ id, title }: Document): ReactNode {
  const t = useKnowledgeStrings();
  return (
    <DialogButton iconOnly icon={Trash2} label={t.remove}>
      {(close) => (
        <FormDialog
          title={t.removeTitle(title || placeOf(id))}
          submit={t.remove}
          danger
          onClose={close}
          onSubmit={() => api("DELETE /api/v1/knowledge/documents/{id}", { params: { id } })}
        >
          <p>{t.removeHint}</p>
        </FormDialog>
      )}
    </DialogButton>
  );
}
