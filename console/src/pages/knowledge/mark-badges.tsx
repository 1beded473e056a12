import type { ReactNode } from "react";
import { Badge } from "../../kit/index.js";
import type { Document } from "./marks.js";
import { useKnowledgeStrings } from "./strings.js";

type Marks = Pick<Document, "scope" | "staffOnly" | "validFrom" | "validUntil">;

export function MarkBadges({ scope, staffOnly, validFrom, validUntil }: Marks): ReactNode {
  const t = useKnowledgeStrings();
  return (
    <>
      {scope && <Badge tone="info">{scope}</Badge>}
      {staffOnly && <Badge tone="warning">{t.staffOnly}</Badge>}
      {validFrom && <Badge>{t.from(validFrom)}</Badge>}
      {validUntil && <Badge>{t.until(validUntil)}</Badge>}
    </>
  );
}
