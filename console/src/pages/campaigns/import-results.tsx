import type { ReactNode } from "react";
import { api, type Result, upload, useApi } from "../../api/index.js";
import { formatNumber } from "../../format.js";
import { ImportHistory, PreviewedUpload, RowNotes, useImportStrings } from "../../imports/index.js";
import { Card, Field, Notice, Select, Table } from "../../kit/index.js";
import { useResultStrings } from "./result-strings.js";
import { useCampaignStrings } from "./strings.js";

type Report = Result<"POST /api/v1/results/files">;
type Row = Report["sample"][number];

const COUNTS = [
  "impressions",
  "clicks",
  "conversions",
  "engagements",
  "opens",
  "spend",
  "revenue",
] as const;

export function ImportResults(): ReactNode {
  const t = { ...useCampaignStrings(), ...useResultStrings() };
  const shared = useImportStrings();
  const imports = useApi("GET /api/v1/results/imports", {}).data?.imports ?? [];
  const options = (
    <>
      <Select label={shared.dates} name="dates" options={shared.dateOrders} />
      <Field label={t.firstDay} name="from" type="date" />
      <Field label={t.lastDay} name="to" type="date" />
    </>
  );
  return (
    <>
      <Card>
        <PreviewedUpload<Report>
          hint={t.importHint}
          options={options}
          send={(query, file, onProgress) =>
            upload("POST /api/v1/results/files", { query }, file, onProgress)
          }
          summarize={({ imported, replaced, skipped }) =>
            t.imported(imported, replaced, skipped.length)
          }
        >
          {(report) => <Preview report={report} />}
        </PreviewedUpload>
      </Card>
      <ImportHistory
        imports={imports}
        describe={({ rows }) => t.rows(rows)}
        warning={t.undoWarning}
        undo={({ id }) => api("POST /api/v1/results/imports/{id}/undo", { params: { id } })}
      />
    </>
  );
}

function Preview({ report: { sample, skipped, warnings } }: { report: Report }): ReactNode {
  const t = { ...useCampaignStrings(), ...useResultStrings() };
  const shared = useImportStrings();
  const titles = { impressions: t.impressions, ...t.rewards, ...t.returns };
  const counts = COUNTS.filter((name) => sample.some((row) => name in row)).map((name) => ({
    title: titles[name],
    cell: (row: Row) => (row[name] === undefined ? "–" : formatNumber(row[name])),
  }));
  const daysOf = ({ start, end }: Row): string => (start === end ? start : `${start} – ${end}`);
  return (
    <>
      <Table
        label={shared.sample}
        rows={sample}
        rowKey={(row) => String(sample.indexOf(row))}
        columns={[
          { title: t.variant, cell: ({ variant }) => <span className="wrap">{variant}</span> },
          { title: t.days, cell: daysOf },
          ...counts,
        ]}
      />
      <RowNotes title={t.rowsLeftOut} rows={skipped.map(({ row, reason }) => t.row(row, reason))} />
      {warnings.length > 0 && <Notice tone="warning">{warnings.join(" ")}</Notice>}
    </>
  );
}
