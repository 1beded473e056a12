import type { ReactNode } from "react";
import { useTerms } from "../../conversation/terms.js";
import { Badge, type Tone } from "../../kit/index.js";
import { useInboxStrings } from "./strings.js";
import type { InboxItem } from "./watch.js";

const TONES: Record<InboxItem["status"], Tone> = {
  waiting: "warning",
  claimed: "info",
  watch: "neutral",
  agent: "good",
};

export function Marks({
  item: { priority, status, operator, reason },
}: {
  item: InboxItem;
}): ReactNode {
  const t = useInboxStrings();
  const { reasons } = useTerms();
  return (
    <span className="marks">
      {priority !== "normal" && <Badge tone="danger">{t.priorities[priority]}</Badge>}
      <Badge tone={TONES[status]}>{operator ?? t.statuses[status]}</Badge>
      {reason && <Badge>{reasons[reason]}</Badge>}
    </span>
  );
}
