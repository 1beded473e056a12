import { CircleHelp, Languages } from "lucide-react";
import type { ReactNode } from "react";
import type { StoredEvent } from "../../../widget/src/shared/transcript.js";
import { isWaitingDraft } from "../conversation/drafts.js";
import { Badge, Dialog, DialogButton } from "../kit/index.js";
import { Why } from "../pages/chat/why.js";
import { useAssistStrings } from "./strings.js";
import { lastMessageOffset, type Subject } from "./subject.js";
import type { TranslatedMessage } from "./use-translations.js";

interface MessageHelpProps {
  subject: Subject;
  event: StoredEvent;
  translation: TranslatedMessage | undefined;
}

/** Beneath a message: its translation, what its author wrote before translation, and its reasons. */
export function MessageHelp({ subject, event, translation }: MessageHelpProps): ReactNode {
  const t = useAssistStrings();
  const { turn, untranslated, offset } = event;
  const isStale =
    isWaitingDraft(event, subject.events) && lastMessageOffset(subject.events, "customer") > offset;
  return (
    <>
      {untranslated && <Aside label={t.wrote}>{untranslated}</Aside>}
      {translation && <Translated translation={translation} />}
      {isStale && <Badge tone="warning">{t.stale}</Badge>}
      {turn && (
        <DialogButton kind="quiet" icon={CircleHelp} label={t.why}>
          {(close) => (
            <Dialog title={t.whyTitle} onClose={close}>
              <Why conversation={subject.id} turn={turn} />
            </Dialog>
          )}
        </DialogButton>
      )}
    </>
  );
}

function Translated({ translation }: { translation: TranslatedMessage }): ReactNode {
  const t = useAssistStrings();
  if (translation.status === "same" || translation.status === "skipped") return null;
  if (translation.status !== "translated") {
    return <Aside label={translation.status === "pending" ? t.translating : t.notTranslated} />;
  }
  const { text, changed } = translation;
  return (
    <Aside label={t.translation}>
      {text}
      {changed.length > 0 && <span className="differs">{t.differs(changed.join(" · "))}</span>}
    </Aside>
  );
}

function Aside({ label, children }: { label: string; children?: ReactNode }): ReactNode {
  return (
    <div className="message-aside">
      <span className="muted">
        <Languages aria-hidden /> {label}
      </span>
      {children && <p className="wrap">{children}</p>}
    </div>
  );
}
