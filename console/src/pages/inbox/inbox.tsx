import "./inbox.css";
import { Bell, BellOff, Inbox, MessagesSquare } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Link } from "wouter";
import { api, refresh, usePaged } from "../../api/index.js";
import { conversationLink } from "../../conversation/links.js";
import { useCustomerLabel } from "../../conversation/terms.js";
import { formatAgo } from "../../format.js";
import {
  Badge,
  Button,
  Empty,
  IconButton,
  Loaded,
  Page,
  Pager,
  useParam,
} from "../../kit/index.js";
import { ApprovalsButton } from "../tasks/approvals.js";
import { Desk } from "./desk.js";
import { Marks } from "./marks.js";
import { useInboxStrings } from "./strings.js";
import { alerts, type InboxItem } from "./watch.js";

const PRESENCE_EVERY_MS = 30_000;

export function InboxPage(): ReactNode {
  const t = useInboxStrings();
  const [open] = useParam("conversation");
  const query = usePaged("GET /api/v1/inbox", {});
  const isEmpty = query.data?.items.length === 0 && !query.paging.previous;
  const nobody = <Empty icon={Inbox} title={t.emptyTitle} hint={t.emptyHint} />;
  usePresence();
  return (
    <Page
      title={t.title}
      hint={t.hint}
      fill
      actions={
        <>
          <ApprovalsButton />
          <DeskState onDuty={query.data?.onDuty} />
        </>
      }
    >
      <div className={open ? "panes inbox has-open" : "panes inbox"}>
        {!isEmpty && (
          <div className="queue">
            <Loaded query={query}>
              {({ items }) =>
                items.map((item) => (
                  <Row key={item.conversation} item={item} isOpen={item.conversation === open} />
                ))
              }
            </Loaded>
            <Pager paging={query.paging} />
          </div>
        )}
        {open && <Desk key={open} conversation={open} />}
        {!open && (isEmpty ? nobody : <Empty icon={MessagesSquare} title={t.choose} />)}
      </div>
    </Page>
  );
}

/** Having the inbox open is being at the desk. The server lets it lapse soon after. */
function usePresence(): void {
  useEffect(() => {
    const reload = (): Promise<void> => refresh("GET /api/v1/inbox");
    const beat = (): void =>
      void api("PUT /api/v1/presence", { body: { present: true } }).then(reload, reload);
    beat();
    const timer = setInterval(beat, PRESENCE_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
}

function DeskState({ onDuty }: { onDuty: boolean | undefined }): ReactNode {
  const t = useInboxStrings();
  const isOn = alerts.use() === "on";
  const [permission, setPermission] = useState(globalThis.Notification?.permission);
  return (
    <>
      {onDuty !== undefined && (
        <Badge tone={onDuty ? "good" : "neutral"}>{onDuty ? t.onDuty : t.offDuty}</Badge>
      )}
      {isOn && permission === "default" && (
        <Button onClick={() => Notification.requestPermission().then(setPermission)}>
          {t.allow}
        </Button>
      )}
      <IconButton
        icon={isOn ? Bell : BellOff}
        label={t.alerts}
        aria-pressed={isOn}
        onClick={() => alerts.set(isOn ? "off" : "on")}
      />
    </>
  );
}

function Row({ item, isOpen }: { item: InboxItem; isOpen: boolean }): ReactNode {
  const labelOf = useCustomerLabel();
  return (
    <Link
      href={conversationLink(item.conversation)}
      className="stack tight"
      aria-current={isOpen || undefined}
    >
      <span className="row">
        <strong className="grow clip">{labelOf(item.customer)}</strong>
        <span className="muted small">{formatAgo(item.since)}</span>
      </span>
      <span className="muted small clip">
        {item.lastTurns.findLast(({ role }) => role === "customer")?.text}
      </span>
      <Marks item={item} />
    </Link>
  );
}
