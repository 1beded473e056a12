import { type ReactNode, useState } from "react";
import { api, type Result, upload, useApi } from "../../api/index.js";
import { ImportHistory, PreviewedUpload, RowNotes, useImportStrings } from "../../imports/index.js";
import { Card, Field, Notice, Select, Table } from "../../kit/index.js";
import { useFindingStrings } from "./finding-strings.js";
import { useReviewStrings } from "./strings.js";

type Report = Result<"POST /api/v1/reviews/files">;

const SHOWN_CHARACTERS = 80;

export function Import(): ReactNode {
  const t = useReviewStrings();
  const shared = useImportStrings();
  const imports = useApi("GET /api/v1/reviews/imports", {}).data?.imports ?? [];
  const [undone, setUndone] = useState<Result<"POST /api/v1/reviews/imports/{id}/undo">>();
  const options = (
    <>
      <Field label={t.scope} name="scope" />
      <Select label={t.audience} name="audience" options={t.audiences} />
      <Field label={t.textColumn} name="text" placeholder={t.byName} />
      <Field label={t.starsColumn} name="stars" placeholder={t.byName} />
      <Field
        label={t.scale}
        name="scale"
        type="number"
        min={2}
        max={100}
        placeholder={t.fiveOrTen}
      />
      <Select label={shared.dates} name="dates" options={shared.dateOrders} />
    </>
  );
  return (
    <div className="stack">
      <Card>
        <PreviewedUpload<Report>
          hint={t.uploadHint}
          options={options}
          send={(query, file, onProgress) =>
            upload("POST /api/v1/reviews/files", { query }, file, onProgress)
          }
          summarize={({ added, updated, known }) => t.imported(added, updated, known)}
        >
          {(report) => <Preview report={report} />}
        </PreviewedUpload>
      </Card>
      {undone && <Notice>{t.undone(undone.removed, undone.restored, undone.kept)}</Notice>}
      <ImportHistory
        imports={imports}
        describe={({ added, updated }) => t.brought(added, updated)}
        warning={t.undoWarning}
        undo={({ id }) =>
          api("POST /api/v1/reviews/imports/{id}/undo", { params: { id } }).then(setUndone)
        }
      />
    </div>
  );
}

function Preview({ report: { sample, skipped, unread, unlisted } }: { report: Report }): ReactNode {
  const t = useReviewStrings();
  const shared = useImportStrings();
  const words = useFindingStrings();
  const problems = unread.map(({ line, code, cell, isKept }) =>
    t.line(line, words.unread[code](cell) + (isKept ? words.keptWithout : "")),
  );
  const shorten = (text: string): string =>
    text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;
  return (
    <>
      <Table
        label={shared.sample}
        rows={sample}
        rowKey={(row) => String(sample.indexOf(row))}
        columns={[
          { title: t.text, cell: ({ text }) => <span className="wrap">{shorten(text)}</span> },
          { title: t.given, cell: ({ given }) => given ?? "–" },
          { title: t.date, cell: ({ date }) => <span className="import-day">{date ?? "–"}</span> },
          { title: t.scope, minor: true, cell: ({ scope }) => scope ?? "–" },
        ]}
      />
      <RowNotes
        title={t.leftOut}
        rows={skipped.map(({ line, reason }) => t.line(line, t.skipReasons[reason]))}
      />
      <RowNotes title={t.unread} rows={problems} />
      {unread.some(({ code }) => code === "ambiguous_date" || code === "off_scale") && (
        <p>{t.setOptions}</p>
      )}
      {unlisted > 0 && <p className="muted">{t.unlisted(unlisted)}</p>}
    </>
  );
}
