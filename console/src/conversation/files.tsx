import { FileText, FileX } from "lucide-react";
import { createContext, type ReactNode, use, useState } from "react";
import { formatSize } from "../../../widget/src/shared/file-strings.js";
import type { Attachment, StoredEvent } from "../../../widget/src/shared/transcript.js";
import { urlOf } from "../api/index.js";
import { useFileStrings, useThreadStrings } from "./strings.js";
import "./files.css";

/** Where a file's bytes are. A trial keeps its own apart. */
export const FileAddress = createContext((id: string): string =>
  urlOf("GET /api/v1/attachments/{id}", { params: { id } }),
);

/** A message's files, and those that its sender tried to send. */
export function Files({ files = [], refused = [] }: Pick<StoredEvent, "files" | "refused">) {
  const { problems } = useFileStrings();
  if (files.length + refused.length === 0) return null;
  const views = { photo: Photo, voice: VoiceNote, document: Download };
  return (
    <div className="files">
      {files.map((file) => {
        const View = views[file.kind];
        return <View key={file.id} {...file} />;
      })}
      {refused.map(({ name, because }, index) => (
        <p key={index} className="file-chip muted">
          <FileX aria-hidden />
          <span className="wrap">
            {name} · {problems[because]}
          </span>
        </p>
      ))}
    </div>
  );
}

export function Photo(photo: Pick<Attachment, "id" | "name" | "width" | "height">): ReactNode {
  const t = useThreadStrings();
  const addressOf = use(FileAddress);
  const [isGone, setGone] = useState(false);
  if (isGone) return <p className="file-chip muted">{t.photoGone}</p>;
  const { id, name, width, height } = photo;
  return (
    <a className="photo" href={addressOf(id)} target="_blank" rel="noreferrer">
      <img
        src={addressOf(id)}
        alt={name}
        width={width}
        height={height}
        loading="lazy"
        onError={() => setGone(true)}
      />
    </a>
  );
}

function VoiceNote(file: Attachment): ReactNode {
  const t = useThreadStrings();
  const addressOf = use(FileAddress);
  const [isPlayable, setPlayable] = useState(() => new Audio().canPlayType(file.mediaType) !== "");
  if (isPlayable) {
    const source = { src: addressOf(file.id), onError: () => setPlayable(false) };
    return <audio controls preload="none" aria-label={t.voiceNote} {...source} />;
  }
  return (
    <div>
      <Download {...file} />
      <p className="muted small">{t.cannotPlay}</p>
    </div>
  );
}

function Download({ id, name, size }: Attachment): ReactNode {
  const addressOf = use(FileAddress);
  return (
    <a className="file-chip" href={addressOf(id)} download={name}>
      <FileText aria-hidden />
      <span className="clip">{name}</span>
      <span className="muted small">{formatSize(size)}</span>
    </a>
  );
}
