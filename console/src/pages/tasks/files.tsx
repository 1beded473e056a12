import { FileText } from "lucide-react";
import type { ReactNode } from "react";
import { urlOf, useApi } from "../../api/index.js";
import { Card, Dialog, DialogButton, Loaded } from "../../kit/index.js";
import { FileView, type Pictures } from "./file-view.js";
import type { Task } from "./status.js";
import { useTaskStrings } from "./strings.js";

type TaskFile = Task["files"][number];

const isPicture = ({ mediaType }: TaskFile) => mediaType.startsWith("image/");
/** A page or a recording is opened by the browser. */
const isText = ({ mediaType }: TaskFile) => /^text\/(?!html)|json$/.test(mediaType);

function addressOf({ id }: Task, { path, version }: TaskFile): string {
  return urlOf("GET /api/v1/tasks/{id}/file", { params: { id }, query: { path, version } });
}

export function picturesOf(task: Task): Pictures {
  return new Map(task.files.filter(isPicture).map((file) => [file.path, addressOf(task, file)]));
}

export function TaskFiles({ task }: { task: Task }): ReactNode {
  const t = useTaskStrings();
  if (task.files.length === 0) return null;
  return (
    <Card title={t.files}>
      <div className="row task-files">
        {task.files.map((file) => (
          <span key={file.path} className="row">
            {isText(file) ? (
              <DialogButton label={file.path} icon={FileText}>
                {(close) => <FileDialog task={task} file={file} onClose={close} />}
              </DialogButton>
            ) : (
              <a className="link" target="_blank" rel="noopener" href={addressOf(task, file)}>
                {file.path}
              </a>
            )}
            {file.version > 1 && <span className="muted small">{t.version(file.version)}</span>}
          </span>
        ))}
      </div>
      {[...picturesOf(task)].map(([path, src]) => (
        <img key={path} className="task-picture" src={src} alt={path} />
      ))}
    </Card>
  );
}

function FileDialog(props: { task: Task; file: TaskFile; onClose(): void }): ReactNode {
  const { task, file, onClose } = props;
  const t = useTaskStrings();
  const { path, version } = file;
  const query = useApi("GET /api/v1/tasks/{id}/text", {
    params: { id: task.id },
    query: { path, version },
  });
  return (
    <Dialog wide title={path} onClose={onClose}>
      <Loaded query={query}>
        {({ text, diff }) => (
          <FileView path={path} text={text} diff={diff} pictures={picturesOf(task)} />
        )}
      </Loaded>
      <div className="row end">
        <a className="link" download={path.split("/").at(-1)} href={addressOf(task, file)}>
          {t.download}
        </a>
      </div>
    </Dialog>
  );
}
