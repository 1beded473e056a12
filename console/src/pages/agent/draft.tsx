import { createContext, type ReactNode, use, useState } from "react";
import type { Edit, Path, Side } from "../../../../src/versions/types.js";
import { api, RequestError, type Result, refresh, useApi } from "../../api/index.js";
import { Loaded } from "../../kit/index.js";
import { useSession } from "../../shell/session.js";
import { ConflictDialog } from "./conflict-dialog.js";
import { useAgentStrings } from "./strings.js";

export type { Edit, Path };
export type Draft = Result<"GET /api/v1/settings/draft">;
type Refusal = Result<"PATCH /api/v1/settings/draft">;

export interface DraftHandle {
  draft: Draft;
  /** False for an operator, and where the settings are changed in files only. */
  canEdit: boolean;
  /** As the file has it, so undefined where a default applies. */
  valueAt(file: string, path: Path): unknown;
  /**
   * Saves to the draft, and asks which side to keep if a colleague changed the same setting.
   * `revision` is the one on the screen when the typing began. Resolves with the new one.
   */
  edit(edits: Edit[], revision?: number): Promise<number>;
}

interface Question {
  conflicts: Refusal["conflicts"];
  answer(keep: Side | undefined): void;
}

const DraftContext = createContext<DraftHandle | undefined>(undefined);

export function useDraft(): DraftHandle {
  const handle = use(DraftContext);
  if (!handle) throw new Error("useDraft needs a DraftProvider above it.");
  return handle;
}

/** Shows its children once the draft has loaded, and keeps up with colleagues' edits. */
export function DraftProvider({ children }: { children: ReactNode }): ReactNode {
  const t = useAgentStrings();
  const { role } = useSession();
  const query = useApi("GET /api/v1/settings/draft", {}, { everyMs: 5000 });
  const [question, setQuestion] = useState<Question>();

  async function save(
    edits: Edit[],
    revision: number,
    resolve?: { revision: number; keep: Side },
  ): Promise<number> {
    try {
      const saved = await api("PATCH /api/v1/settings/draft", {
        body: { revision, edits, resolve },
      });
      await refresh("GET /api/v1/settings/draft");
      return saved.revision;
    } catch (error) {
      if (!(error instanceof RequestError) || error.code !== "draft_conflict") throw error;
      const { conflicts, revision: seen }: Refusal = JSON.parse(error.body);
      const keep = await new Promise<Side | undefined>((answer) =>
        setQuestion({ conflicts, answer }),
      );
      setQuestion(undefined);
      if (!keep) throw error;
      return save(edits, revision, { revision: seen, keep });
    }
  }

  const handleOf = (draft: Draft): DraftHandle => ({
    draft,
    canEdit: role === "admin" && !draft.locked,
    valueAt: (file, path) => path.reduce(childOf, draft.values[file]),
    edit: (edits, revision = draft.revision) => save(edits, revision),
  });

  return (
    <Loaded query={query}>
      {(draft) => (
        <DraftContext value={handleOf(draft)}>
          {children}
          {question && (
            <ConflictDialog
              words={t.conflicts.colleague}
              conflicts={question.conflicts}
              onKeep={question.answer}
              onClose={() => question.answer(undefined)}
            />
          )}
        </DraftContext>
      )}
    </Loaded>
  );
}

function childOf(value: unknown, key: string | number): unknown {
  const has = typeof value === "object" && value !== null && Object.hasOwn(value, key);
  return has ? Reflect.get(value, key) : undefined;
}
