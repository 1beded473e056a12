import "./conversation.css";
import { Fragment, type ReactNode, useLayoutEffect, useRef } from "react";
import {
  awaitsAgent,
  openQuestionIn,
  type StoredEvent,
} from "../../../widget/src/shared/transcript.js";
import { labelOf } from "../i18n.js";
import { Markdown, Notice } from "../kit/index.js";
import { isWaitingDraft } from "./drafts.js";
import { Message, type MessageActions } from "./message.js";
import { withoutRepeatedRatings } from "./ratings.js";
import { useThreadStrings } from "./strings.js";
import { useTerms } from "./terms.js";
import type { LiveTranscript } from "./use-transcript.js";

const NEAR_END_PX = 80;

interface ThreadProps extends MessageActions {
  transcript: LiveTranscript;
  /** Whose messages stand on the right. */
  side: "customer" | "staff";
  /** Shown beneath a message. */
  extras(event: StoredEvent): ReactNode;
  /** Shown after any event, apart from its message. */
  after?(event: StoredEvent): ReactNode;
  empty?: ReactNode;
}

export function Thread({
  transcript,
  side,
  extras,
  after,
  empty,
  onChoose,
  ...actions
}: ThreadProps): ReactNode {
  const t = useThreadStrings();
  const { events, draft, connected } = transcript;
  const asking = openQuestionIn(transcript);
  const ref = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);
  const lastTop = useRef(0);
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return;
    // It fires once after each render, and again when a phone's keyboard takes the room.
    const resizes = new ResizeObserver(() => {
      if (isAtEnd.current) box.scrollTop = box.scrollHeight;
    });
    resizes.observe(box);
    return () => resizes.disconnect();
  });
  return (
    <div
      ref={ref}
      className={`thread as-${side}`}
      role="log"
      aria-label={t.conversation}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      onScroll={({ currentTarget: box }) => {
        const isNear = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END_PX;
        // A message or a notice may arrive before this event does, so only scrolling up leaves the end.
        if (isNear || box.scrollTop < lastTop.current) isAtEnd.current = isNear;
        lastTop.current = box.scrollTop;
      }}
    >
      {events.length === 0 && empty}
      {withoutRepeatedRatings(events).map((event) => (
        <Fragment key={event.id}>
          {event.role === "system" ? (
            <Change event={event} />
          ) : (
            <Message
              event={event}
              isWaitingDraft={isWaitingDraft(event, events)}
              onChoose={event === asking ? onChoose : undefined}
              {...actions}
            >
              {extras(event)}
            </Message>
          )}
          {after?.(event)}
        </Fragment>
      ))}
      {(draft || awaitsAgent(transcript)) && (
        <div className="message from-agent" aria-hidden>
          <div className="bubble muted">
            <Markdown text={draft || t.writing} />
          </div>
        </div>
      )}
      {!connected && <Notice tone="warning">{t.reconnecting}</Notice>}
    </div>
  );
}

function Change({
  event: { type, text, author = "", reason, score },
}: {
  event: StoredEvent;
}): ReactNode {
  const t = useThreadStrings();
  const { reasons } = useTerms();
  if (type === "notice") return text && <p className="change">{text}</p>;
  if (type === "rating") return <p className="change wrap">{t.rated(score, text)}</p>;
  return (
    <p className="change">
      {reason ? t.handoff(reasons[reason]) : labelOf(t.changes(author), type)}
    </p>
  );
}
