import { ListTree, MessageCircle } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { StoredEvent } from "../../../../widget/src/shared/transcript.js";
import type { Uploader } from "../../../../widget/src/shared/tray.js";
import { upload, urlOf } from "../../api/index.js";
import { Composer } from "../../conversation/composer.js";
import { FileAddress } from "../../conversation/files.js";
import { SidePanel } from "../../conversation/side-panel.js";
import { Thread } from "../../conversation/thread.js";
import { Button, Empty } from "../../kit/index.js";
import { TypedReview } from "../reviews/typed.js";
import { Pretended, Waiting } from "./pretended.js";
import { ReadAloud } from "./read-aloud.js";
import { useChatStrings } from "./strings.js";
import type { TrialHandle } from "./use-trial.js";
import { Reasons } from "./why.js";

interface TalkProps extends TrialHandle {
  agentName: string;
  /** Stands above the conversation. */
  children: ReactNode;
}

export function Talk({
  agentName,
  trial,
  transcript,
  change,
  send,
  children,
}: TalkProps): ReactNode {
  const t = useChatStrings();
  const [picked, setPicked] = useState<string>();
  const [typed, setTyped] = useState<string>();
  const explained = trial?.turns.find(({ id }) => id === picked) ?? trial?.turns.at(-1);

  const say: TrialHandle["send"] = (message, shown) => {
    setPicked(undefined);
    setTyped(message.text || undefined);
    return send(message, shown);
  };

  const uploadFile: Uploader = (file, onProgress) =>
    change((params) =>
      upload(
        "POST /api/v1/trials/{id}/attachments",
        { params, query: { name: file.name } },
        file,
        onProgress,
      ),
    );

  const addressOf = (file: string): string =>
    urlOf("GET /api/v1/trials/{id}/attachments/{file}", { params: { id: trial?.id ?? "", file } });

  const extras = ({ role, turn, text }: StoredEvent): ReactNode =>
    role === "agent" &&
    text && (
      <>
        {turn && (
          <Button
            kind="quiet"
            icon={ListTree}
            aria-pressed={turn === explained?.id}
            onClick={() => setPicked(turn)}
          >
            {t.why}
          </Button>
        )}
        <ReadAloud text={text} />
      </>
    );

  const after = (event: StoredEvent): ReactNode =>
    trial && (
      <>
        <Pretended trial={trial} event={event} />
        {event === trial.events.at(-1) && <Waiting trial={trial} change={change} />}
      </>
    );

  return (
    <div className="panes">
      <div className="pane">
        {children}
        <FileAddress value={addressOf}>
          <Thread
            transcript={transcript}
            side="customer"
            extras={extras}
            after={after}
            onChoose={({ id, label }) => say({ choice: id }, label)}
            empty={
              <Empty icon={MessageCircle} title={t.emptyTitle(agentName)} hint={t.emptyHint} />
            }
          />
        </FileAddress>
        <Composer
          label={t.message}
          files={uploadFile}
          onSend={(text, files) => say({ text, files }, text || t.files)}
        />
      </div>
      <SidePanel
        title={t.whyTitle}
        requested={picked !== undefined}
        onClose={() => setPicked(undefined)}
      >
        <TypedReview text={typed} />
        {explained ? <Reasons turn={explained} /> : <p className="muted">{t.whyHint}</p>}
      </SidePanel>
    </div>
  );
}
