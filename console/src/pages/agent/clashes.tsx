import type { ReactNode } from "react";
import type { Conflict, Side } from "../../../../src/versions/types.js";
import { api, useApi } from "../../api/index.js";
import { DialogButton, Notice } from "../../kit/index.js";
import { useSession } from "../../shell/session.js";
import { ConflictDialog } from "./conflict-dialog.js";
import { useDraft } from "./draft.js";
import { type ConflictWords, useAgentStrings } from "./strings.js";

/** Where the files or the draft disagree with the live version, until an admin chooses. */
export function Clashes(): ReactNode {
  const t = useAgentStrings();
  const { revision, clashes } = useDraft().draft;
  const withFiles = useApi("GET /api/v1/settings/live", {}, { everyMs: 5000 }).data?.conflict;
  return (
    <>
      {withFiles && (
        <Clash
          words={t.conflicts.files}
          conflicts={withFiles.conflicts}
          settle={(side) =>
            api("POST /api/v1/settings/live/settle", {
              body: { id: withFiles.id, keep: side === "mine" ? "files" : "live" },
            })
          }
        />
      )}
      {clashes.length > 0 && (
        <Clash
          words={t.conflicts.draft}
          conflicts={clashes}
          settle={(keep) => api("POST /api/v1/settings/draft/settle", { body: { revision, keep } })}
        />
      )}
    </>
  );
}

interface ClashProps {
  words: ConflictWords;
  conflicts: Conflict[];
  settle(side: Side): Promise<unknown>;
}

function Clash({ words, conflicts, settle }: ClashProps): ReactNode {
  const t = useAgentStrings();
  const isAdmin = useSession().role === "admin";
  const compare = (
    <DialogButton label={t.compare}>
      {(close) => (
        <ConflictDialog
          words={words}
          conflicts={conflicts}
          onKeep={isAdmin ? (side) => settle(side).then(close) : undefined}
          onClose={close}
        />
      )}
    </DialogButton>
  );
  return (
    <Notice tone="warning" action={compare}>
      {words.title}
    </Notice>
  );
}
