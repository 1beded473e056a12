import { FileText, PencilLine } from "lucide-react";
import type { ReactNode } from "react";
import {
  type Choice,
  isForgotten,
  type StoredEvent,
  sourceLabel,
} from "../../../widget/src/shared/transcript.js";
import { useAction } from "../api/index.js";
import { formatTime } from "../format.js";
import { labelOf } from "../i18n.js";
import { Button, Markdown, Problem } from "../kit/index.js";
import { SourceButton } from "../pages/knowledge/source.js";
import { type Deliveries, DeliveryState } from "./deliveries.js";
import { Files } from "./files.js";
import { Pictures } from "./pictures.js";
import { useFileStrings, useThreadStrings } from "./strings.js";
import { useTerms } from "./terms.js";

export interface MessageActions {
  deliveries?: Deliveries | undefined;
  /** Without it, choices show what the customer was offered and cannot be pressed. */
  onChoose?: ((choice: Choice) => Promise<unknown>) | undefined;
  /** Takes the text of a reply that the agent suggests. */
  onUseDraft?: ((text: string) => void) | undefined;
}

interface MessageProps extends MessageActions {
  event: StoredEvent;
  isWaitingDraft: boolean;
  children: ReactNode;
}

export function Message({ event, isWaitingDraft, children, ...actions }: MessageProps): ReactNode {
  const t = useThreadStrings();
  const terms = useTerms();
  const { type, role, text, author = terms.customer, sources = [], choices, original } = event;
  const { deliveries, onChoose, onUseDraft } = actions;
  const kind = isWaitingDraft ? "waitingDraft" : kindOf(event);
  // A sticker's emoji is kept apart from the text, so that the agent does not read it as words.
  const isSticker = event.other === "sticker";
  const said = isSticker ? original : text;
  return (
    <div className={`message from-${role} ${type === "note" ? "note" : ""}`}>
      <p className="byline">
        <strong>{author}</strong> {kind && `· ${labelOf(t.kinds, kind)} `}· {formatTime(event.at)}
      </p>
      <Files files={event.files} refused={event.refused} />
      {said && (
        <div className="bubble">{role === "customer" ? said : <Markdown text={said} />}</div>
      )}
      {isForgotten(event) && (
        <div className="bubble">
          <em className="muted">{t.forgotten}</em>
        </div>
      )}
      {original && !isSticker && (
        <details className="original muted small">
          <summary>{t.original}</summary>
          <p>{original}</p>
        </details>
      )}
      <Pictures sources={sources} />
      {choices && <Choices choices={choices} onChoose={onChoose} />}
      {deliveries && <DeliveryState of={deliveries} offset={event.offset} />}
      <div className="row beneath">
        {sources.map((source) => (
          <SourceButton key={source.document + source.heading} source={source}>
            <FileText aria-hidden />
            <span className="clip">{sourceLabel(source)}</span>
          </SourceButton>
        ))}
        {isWaitingDraft && onUseDraft && (
          <Button icon={PencilLine} onClick={() => onUseDraft(text)}>
            {t.useDraft}
          </Button>
        )}
        {children}
      </div>
    </div>
  );
}

/** What sets it apart from an ordinary message. */
function kindOf({ type, suggested, spoken, other }: StoredEvent): string | undefined {
  if (suggested) return "suggested";
  if (spoken) return "spoken";
  return type === "message" ? other : type;
}

function Choices({ choices, onChoose }: { choices: Choice[] } & MessageActions): ReactNode {
  const t = useFileStrings();
  const action = useAction();
  return (
    <>
      <fieldset className="choices" aria-label={t.choices} disabled={!onChoose || action.busy}>
        {choices.map((choice) => (
          <Button key={choice.id} onClick={() => action.run(() => onChoose?.(choice))}>
            {choice.label}
          </Button>
        ))}
      </fieldset>
      <Problem error={action.error} />
    </>
  );
}
