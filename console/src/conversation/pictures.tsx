import { type ReactNode, useState } from "react";
import {
  type Source,
  type SourcePicture,
  sourceLabel,
} from "../../../widget/src/shared/transcript.js";

export function Pictures({ sources }: { sources: Source[] }): ReactNode {
  return sources.flatMap((source) =>
    (source.pictures ?? []).map((picture) => (
      <Picture key={picture.url} {...picture} alt={picture.alt || sourceLabel(source)} />
    )),
  );
}

function Picture({ url, alt, width, height }: SourcePicture): ReactNode {
  // Its document may have been withdrawn since the reply was written.
  const [isGone, setGone] = useState(false);
  if (isGone) return null;
  return (
    <a className="cited-picture" href={url} target="_blank" rel="noreferrer">
      <img src={url} alt={alt} width={width} height={height} onError={() => setGone(true)} />
    </a>
  );
}
