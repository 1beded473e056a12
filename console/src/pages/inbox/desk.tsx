import { BookPlus } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { StoredEvent } from "../../../../widget/src/shared/transcript.js";
import { api, useApi } from "../../api/index.js";
import { useAssist } from "../../assist/use-assist.js";
import { Composer, type ComposerHandle } from "../../conversation/composer.js";
import { ReplyWindow, useDeliveries } from "../../conversation/deliveries.js";
import { SidePanel } from "../../conversation/side-panel.js";
import { Thread } from "../../conversation/thread.js";
import { useReplyFiles } from "../../conversation/use-reply-files.js";
import { useTranscript } from "../../conversation/use-transcript.js";
import { Button, Loaded, Segmented } from "../../kit/index.js";
import { writeNew } from "../knowledge/editor/editing.js";
import { Controls } from "./controls.js";
import { Details } from "./details.js";
import { drafts } from "./drafts.js";
import { focusOn, useShortcuts } from "./shortcuts.js";
import { useInboxStrings } from "./strings.js";
import { Writing } from "./writing.js";

interface DeskProps {
  conversation: string;
  /** False while the keys act on a selection in the list. */
  hasKeys: boolean;
}

export function Desk({ conversation: id, hasKeys }: DeskProps): ReactNode {
  const t = useInboxStrings();
  const summary = useApi("GET /api/v1/conversations/{id}/triage", { params: { id } });
  const brief = useApi("GET /api/v1/conversations/{id}/brief", { params: { id } });
  const transcript = useTranscript(id);
  const [mode, setMode] = useState<"reply" | "note">(drafts.get(id)?.isNote ? "note" : "reply");
  const [wantsBrief, setWantsBrief] = useState(false);

  const deliveries = useDeliveries(id, transcript);
  const files = useReplyFiles(id, mode, deliveries);
  const assist = useAssist(id, transcript.events, mode);
  const composer = useRef<ComposerHandle>(null);

  const send = (text: string, files: string[], untranslated?: string) =>
    mode === "note"
      ? api("POST /api/v1/conversations/{id}/notes", { params: { id }, body: { text } })
      : api("POST /api/v1/conversations/{id}/replies", {
          params: { id },
          body: { text, files, untranslated },
        });

  function replyWith(draft: string): void {
    setMode("reply");
    composer.current?.insert(draft);
  }

  function write(wanted: typeof mode): void {
    // A key never turns a half-written note into a reply.
    const isEmpty = document.querySelector(".composer textarea:placeholder-shown") !== null;
    if (isEmpty || wanted === "note") setMode(wanted);
    focusOn(".composer textarea");
  }
  useShortcuts({ r: () => write("reply"), n: () => write("note") });
  useSeeingMention(id);

  async function pinReply(offset: number): Promise<void> {
    const input = { params: { id }, query: { offset } };
    const { question, answer, fixes } = await api("GET /api/v1/conversations/{id}/entry", input);
    const drafted = { source: "local" as const, replies: [] };
    writeNew({ kind: "pin", title: question, text: answer }, { drafted, fixes });
  }

  const extras = ({ type, role, text, offset }: StoredEvent): ReactNode =>
    type === "message" &&
    role === "operator" &&
    text && (
      <Button kind="quiet" icon={BookPlus} aria-haspopup="dialog" onClick={() => pinReply(offset)}>
        {t.toEntry}
      </Button>
    );

  return (
    <Loaded query={summary}>
      {(row) => (
        <>
          <div className="pane">
            <Controls
              row={row}
              inCrisis={brief.data?.inCrisis ?? false}
              hasKeys={hasKeys}
              onDetails={() => setWantsBrief(true)}
            />
            <Thread
              transcript={transcript}
              side="staff"
              extras={(event) => (
                <>
                  {extras(event)}
                  {assist.beneath(event)}
                </>
              )}
              deliveries={deliveries}
              onUseDraft={replyWith}
            />
            <Writing row={row} isNote={mode === "note"}>
              <Composer
                label={t.placeholders[mode]}
                key={id}
                ref={composer}
                files={files}
                help={assist.composer}
                onSend={send}
              >
                {mode === "reply" && <ReplyWindow of={deliveries} />}
                {assist.notices}
                <div className="row spread">
                  <Segmented label={t.mode} options={t.modes} value={mode} onChange={setMode} />
                  {assist.buttons}
                </div>
              </Composer>
            </Writing>
          </div>
          <SidePanel title={t.details} requested={wantsBrief} onClose={() => setWantsBrief(false)}>
            <Loaded query={brief}>
              {(loaded) => <Details row={row} brief={loaded} assist={assist} />}
            </Loaded>
          </SidePanel>
        </>
      )}
    </Loaded>
  );
}

/** A mention counts as seen once its conversation is open in a window that has the focus. */
function useSeeingMention(id: string): void {
  const calls = useApi("GET /api/v1/inbox/attention", {}).data?.calls;
  const mention = calls?.find(
    ({ kind, conversation }) => kind === "mention" && conversation === id,
  )?.key;
  useEffect(() => {
    if (!mention) return;
    const see = () => api("DELETE /api/v1/conversations/{id}/mention", { params: { id } });
    if (document.hasFocus()) return void see();
    addEventListener("focus", see, { once: true });
    return () => removeEventListener("focus", see);
  }, [id, mention]);
}
