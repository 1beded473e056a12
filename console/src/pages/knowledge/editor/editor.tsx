import "./editor.css";
import { type ChangeEvent, type ReactNode, useDeferredValue, useState } from "react";
import {
  Button,
  Checkbox,
  Dialog,
  Field,
  Form,
  Markdown,
  Notice,
  Segmented,
  TextArea,
} from "../../../kit/index.js";
import { DocumentView } from "../document-view.js";
import { useKnowledgeStrings } from "../strings.js";
import { Conflict } from "./conflict.js";
import { type Drafted, type Editing, isUnsaved, save, setEditing, useEditing } from "./editing.js";
import type { Entry } from "./entry.js";
import { useEditorStrings } from "./strings.js";

const close = (): void => setEditing(undefined);

/** The one editor of articles and pins. `writeNew` and `editStored` open it, from any page. */
export function KnowledgeEditor(): ReactNode {
  const t = useEditorStrings();
  const editing = useEditing();
  if (!editing) return null;
  if (!editing.isSaved || !editing.stored) return <EditorDialog editing={editing} />;
  return (
    <Dialog wide title={editing.stored.title} onClose={close}>
      <Notice tone="warning">{t.savedWithNotices}</Notice>
      <DocumentView document={editing.stored} />
    </Dialog>
  );
}

function EditorDialog({ editing }: { editing: Editing }): ReactNode {
  const t = useEditorStrings();
  const [isLeaving, setLeaving] = useState(false);
  const leave = (): void => (isUnsaved(editing) ? setLeaving(true) : close());
  const change = (part: Partial<Entry>): void =>
    setEditing({ ...editing, entry: { ...editing.entry, ...part } });
  const { entry, stored, drafted, conflict } = editing;

  // Escape has closed the editor's own dialog by now, so this one stands in its place.
  if (isLeaving) {
    return (
      <Dialog key="leaving" title={t.leaveTitle} onClose={() => setLeaving(false)}>
        <p>{t.leaveHint}</p>
        <div className="row end">
          <Button kind="danger" onClick={close}>
            {t.discard}
          </Button>
          <Button kind="primary" onClick={() => setLeaving(false)}>
            {t.keepEditing}
          </Button>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog key="editor" wide title={(stored ? t.edit : t.write)[entry.kind]} onClose={leave}>
      <Form
        submit={conflict === "clashes" ? t.saveMine : t.save[entry.kind]}
        onSubmit={() => save(editing)}
        onCancel={leave}
      >
        {drafted && !stored && (
          <>
            <DraftedFrom {...drafted} hasAnswer={editing.opened.text !== ""} />
            <div>
              <Segmented
                label={t.kind}
                options={t.kinds}
                value={entry.kind}
                onChange={(kind) => change({ kind })}
              />
            </div>
          </>
        )}
        <Conflict {...editing} />
        <EntryFields entry={entry} wasStaffOnly={stored?.staffOnly ?? false} onChange={change} />
      </Form>
    </Dialog>
  );
}

function DraftedFrom({ source, replies, hasAnswer }: Drafted & { hasAnswer: boolean }): ReactNode {
  const t = useEditorStrings();
  return (
    <Notice>
      {hasAnswer ? t.drafted[source] : t.notDrafted}
      {replies.length > 0 && (
        <details className="small">
          <summary>{t.replies(replies.length)}</summary>
          <ul className="drafted-from">
            {replies.map((reply) => (
              <li key={reply}>{reply}</li>
            ))}
          </ul>
        </details>
      )}
    </Notice>
  );
}

interface FieldsProps {
  entry: Entry;
  wasStaffOnly: boolean;
  onChange(part: Partial<Entry>): void;
}

function EntryFields({ entry, wasStaffOnly, onChange }: FieldsProps): ReactNode {
  const t = useEditorStrings();
  const marks = useKnowledgeStrings();
  const { kind, staffOnly } = entry;
  const previewed = useDeferredValue(entry.text);
  const bound = (name: Exclude<keyof Entry, "kind" | "staffOnly">) => ({
    value: entry[name],
    onChange: (event: ChangeEvent<{ value: string }>) => onChange({ [name]: event.target.value }),
  });
  return (
    <>
      <Field label={t.title[kind]} required {...bound("title")} />
      <div className="entry-columns">
        <TextArea
          label={t.text[kind]}
          hint={t.textHint[kind]}
          rows={kind === "pin" ? 6 : 14}
          required
          {...bound("text")}
        />
        <section className="entry-preview" aria-label={t.preview}>
          <strong>{t.preview}</strong>
          <div className="passage">
            {previewed ? <Markdown text={previewed} /> : <p className="muted">{t.nothingYet}</p>}
          </div>
        </section>
      </div>
      <div className="entry-marks">
        <Field label={marks.scope} placeholder={marks.filters.all} {...bound("scope")} />
        <Field label={marks.validFrom} type="date" {...bound("validFrom")} />
        <Field
          label={marks.validUntil}
          type="date"
          min={entry.validFrom}
          {...bound("validUntil")}
        />
        <Checkbox
          label={marks.staffOnly}
          checked={staffOnly}
          onChange={() => onChange({ staffOnly: !staffOnly })}
        />
      </div>
      {wasStaffOnly && !staffOnly && <Notice tone="warning">{marks.publishing}</Notice>}
    </>
  );
}
