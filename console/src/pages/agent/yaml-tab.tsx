import { type ReactNode, useState } from "react";
import { useAction } from "../../api/index.js";
import { Button, Card, Problem, Select, useParam } from "../../kit/index.js";
import { useDraft } from "./draft.js";
import { useAgentStrings } from "./strings.js";
import { type Mark, YamlEditor } from "./yaml-editor.js";

interface Typed {
  text: string;
  /** The draft's, when the typing began. */
  revision: number;
}

/** What is typed and not saved, by file. It outlasts a visit to another file, tab or page. */
const unsaved = new Map<string, Typed>();
addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());

export function YamlTab(): ReactNode {
  const t = useAgentStrings();
  const { files } = useDraft().draft;
  const [wanted, setFile] = useParam("file");
  const names = Object.keys(files).sort();
  const file = names.includes(wanted) ? wanted : (names[0] ?? "");
  const picker = (
    <Select
      label={t.file}
      bare
      value={file}
      options={Object.fromEntries(names.map((name) => [name, name]))}
      onChange={(event) => setFile(event.target.value)}
    />
  );
  return (
    <Card title={t.yamlTitle} hint={t.yamlHint} actions={picker}>
      <FileEditor key={file} file={file} />
    </Card>
  );
}

function FileEditor({ file }: { file: string }): ReactNode {
  const t = useAgentStrings();
  const { draft, canEdit, edit } = useDraft();
  const action = useAction();
  const [typed, setTyped] = useState(unsaved.get(file));
  // A textarea gives every line end as a line feed.
  const saved = (draft.files[file] ?? "").replace(/\r\n?/g, "\n");

  function keep(next: Typed | undefined): void {
    if (next) unsaved.set(file, next);
    else unsaved.delete(file);
    setTyped(next);
  }

  function save(): void {
    if (!typed || action.busy) return;
    void action.run(async () => {
      await edit([{ file, text: typed.text }], typed.revision);
      keep(undefined);
    });
  }

  const refusal = typed && action.error;
  const { problem } = draft;
  const marks = refusal
    ? marksIn(refusal.message, file)
    : marksIn(problem?.message ?? "", file, problem?.line);
  return (
    <>
      <YamlEditor
        label={file}
        text={typed?.text ?? saved}
        marks={marks}
        readOnly={!canEdit || action.busy}
        onChange={(text) =>
          keep(text === saved ? undefined : { revision: draft.revision, ...typed, text })
        }
        onSave={save}
      />
      <Problem
        error={
          refusal && marks.length > 0 && !isFilesOnly(refusal) ? { message: t.mendLine } : refusal
        }
      />
      {canEdit && (
        <div className="row end">
          {typed && (
            <Button kind="quiet" onClick={() => keep(undefined)}>
              {t.undoTyping}
            </Button>
          )}
          <Button kind="primary" disabled={!typed || action.busy} onClick={save}>
            {t.saveToDraft}
          </Button>
        </div>
      )}
    </>
  );
}

function isFilesOnly(error: Error): boolean {
  return "code" in error && error.code === "files_only";
}

/** The server puts each problem on a line of its own, after its file and line number. */
function marksIn(message: string, file: string, firstLine = 1): Mark[] {
  return message
    .split("\n")
    .filter((problem) => problem.startsWith(`${file}:`))
    .map((problem) => {
      const [, line = firstLine, text = ""] =
        /^:(?:(\d+):)? ?(.*)/.exec(problem.slice(file.length)) ?? [];
      return { line: Number(line), text };
    });
}
