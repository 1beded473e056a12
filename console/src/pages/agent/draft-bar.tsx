import { FlaskConical } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { api } from "../../api/index.js";
import { Badge, Button, FormDialog, Problem, useParam } from "../../kit/index.js";
import { type Draft, useDraft } from "./draft.js";
import { PublishDialog } from "./publish-dialog.js";
import { useSettingNames } from "./setting-names.js";
import { useAgentStrings } from "./strings.js";

/** What is live and what is not, above every tab. */
export function DraftBar(): ReactNode {
  const t = useAgentStrings();
  const { draft, canEdit } = useDraft();
  const [, setTab] = useParam("tab");
  const [isPublishing, setPublishing] = useState(false);
  // The draft as it was when asked about, so that a colleague's later edit is not discarded unseen.
  const [toDiscard, setToDiscard] = useState<Draft>();
  const { unpublished, problem } = draft;
  const whyNot = draft.locked ? t.locked : t.adminsOnly;
  return (
    <>
      <section className={unpublished ? "draft-bar unpublished" : "draft-bar"} aria-label={t.draft}>
        <div className="grow" role="status">
          <div className="row">
            {unpublished && <strong>{t.unpublished(draft.changes.length)}</strong>}
            <Badge tone="good">{t.liveVersion(draft.liveVersion)}</Badge>
            {!unpublished && (
              <span className="muted">{canEdit ? t.nothingUnpublished : whyNot}</span>
            )}
          </div>
          {unpublished && <Summary draft={draft} />}
        </div>
        {unpublished && canEdit && (
          <div className="row">
            <Button kind="quiet" onClick={() => setToDiscard(draft)}>
              {t.discard}
            </Button>
            <Button icon={FlaskConical} disabled={problem !== null} onClick={() => setTab("test")}>
              {t.test}
            </Button>
            <Button kind="primary" onClick={() => setPublishing(true)}>
              {t.review}
            </Button>
          </div>
        )}
      </section>
      <DraftProblem />
      {isPublishing && <PublishDialog onClose={() => setPublishing(false)} />}
      {toDiscard && (
        <FormDialog
          title={t.discardTitle}
          submit={t.discard}
          danger
          onClose={() => setToDiscard(undefined)}
          onSubmit={() =>
            api("POST /api/v1/settings/draft/discard", { body: { revision: toDiscard.revision } })
          }
        >
          <p>{t.discardHint}</p>
          <Summary draft={toDiscard} />
        </FormDialog>
      )}
    </>
  );
}

function Summary({ draft: { changes, authors } }: { draft: Draft }): ReactNode {
  const t = useAgentStrings();
  const names = useSettingNames();
  const sections = changes.map(({ file, path }) => names.setting({ file, path: path.slice(0, 1) }));
  return <p className="muted small wrap">{t.summary([...new Set(sections)], authors)}</p>;
}

function DraftProblem(): ReactNode {
  const t = useAgentStrings();
  const { problem } = useDraft().draft;
  if (!problem) return null;
  const { file } = problem;
  const link = file && (
    <Link href={`/agent?${new URLSearchParams({ tab: "yaml", file })}`}>{t.showLine}</Link>
  );
  return <Problem error={{ ...problem, code: "draft_broken" }} action={link} />;
}
