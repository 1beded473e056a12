import { Tags } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, type Result } from "../../api/index.js";
import {
  Checkbox,
  DialogButton,
  type Edits,
  Field,
  FormDialog,
  Notice,
  type Values,
} from "../../kit/index.js";
import { isWritten } from "./place.js";
import { useKnowledgeStrings } from "./strings.js";

export type Document = Result<"GET /api/v1/knowledge/documents">["documents"][number];

export function MarksButton(document: Document): ReactNode {
  const t = useKnowledgeStrings();
  const { origin, staffOnly } = document;
  if (isWritten(origin) || (origin === "folder" && !staffOnly)) return null;
  return (
    <DialogButton iconOnly icon={Tags} label={t.marks}>
      {(close) => <MarksDialog document={document} onClose={close} />}
    </DialogButton>
  );
}

function MarksDialog({ document, onClose }: { document: Document; onClose(): void }): ReactNode {
  const t = useKnowledgeStrings();
  const { id, title, origin, scope, validFrom, validUntil } = document;
  const [ticked, setTicked] = useState<boolean>();
  const staffOnly = ticked ?? document.staffOnly;
  const isSynced = origin === "folder";

  /** Sends only what was changed here, so that a mark that a colleague has just set stays. */
  async function save(_: Values, edited: Edits): Promise<void> {
    function changed(name: "scope" | "validFrom" | "validUntil"): string | null | undefined {
      const written = edited(name)?.trim();
      return written === "" ? null : written;
    }
    const body = {
      scope: changed("scope"),
      validFrom: changed("validFrom"),
      validUntil: changed("validUntil"),
      staffOnly: ticked,
    };
    await api("PATCH /api/v1/knowledge/documents/{id}", { params: { id }, body });
  }

  return (
    <FormDialog title={t.marksTitle(title || id)} submit={t.save} onClose={onClose} onSubmit={save}>
      <p className="muted">{isSynced ? t.folderMarksHint : t.marksHint}</p>
      {!isSynced && (
        <>
          <Field label={t.scope} hint={t.scopeHint} name="scope" defaultValue={scope ?? ""} />
          <Field label={t.validFrom} type="date" name="validFrom" defaultValue={validFrom ?? ""} />
          <Field
            label={t.validUntil}
            type="date"
            name="validUntil"
            defaultValue={validUntil ?? ""}
          />
        </>
      )}
      <Checkbox
        label={t.staffOnly}
        hint={t.staffOnlyHint}
        checked={staffOnly}
        onChange={() => setTicked(!staffOnly)}
      />
      {document.staffOnly && !staffOnly && <Notice tone="warning">{t.publishing}</Notice>}
    </FormDialog>
  );
}
