import { type ReactNode, useState } from "react";
import type { CheckFailure } from "../../../../src/versions/types.js";
import { api, refresh, useAction, useApi } from "../../api/index.js";
import { Button, Checkbox, Dialog, Field, Loaded, Notice, Problem } from "../../kit/index.js";
import { Changes } from "./changes.js";
import { useDraft } from "./draft.js";
import { Failures } from "./failures.js";
import { PUBLISH_SECTIONS } from "./publish-sections.js";
import { useAgentStrings } from "./strings.js";

export function PublishDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useAgentStrings();
  const { draft } = useDraft();
  const diff = useApi("GET /api/v1/settings/draft/diff", {});
  const action = useAction();
  // Only what was on the screen is published, so a later edit has to be looked at first.
  const [reviewed, setReviewed] = useState(draft.revision);
  const [failures, setFailures] = useState<CheckFailure[]>([]);
  const [override, setOverride] = useState(false);
  const [note, setNote] = useState("");
  const isOutdated = draft.revision !== reviewed;
  const label = override ? t.publishAnyway : t.publish;
  const isHeld = failures.length > 0 && !override;
  const isReady = diff.data?.revision === reviewed && !draft.problem && draft.clashes.length === 0;

  async function publish(): Promise<void> {
    const body = { revision: reviewed, note, override };
    const result = await api("POST /api/v1/settings/draft/publish", { body });
    if (result.version === null) setFailures(result.failures);
    else onClose();
  }

  function reviewAgain(): void {
    setReviewed(draft.revision);
    setFailures([]);
    setOverride(false);
    void refresh("GET /api/v1/settings/draft/diff");
    void refresh("GET /api/v1/settings/draft/old-figures");
  }

  return (
    <Dialog title={t.review} wide onClose={onClose}>
      {/* First, since the dialog focuses it, which would scroll a long diff out of sight. */}
      <Field
        label={t.note}
        maxLength={500}
        value={note}
        onChange={(event) => setNote(event.target.value)}
      />
      <Loaded query={diff}>{(found) => <Changes diff={found} isDraft />}</Loaded>
      {!draft.problem &&
        PUBLISH_SECTIONS.map((Section, index) => (
          <Section key={index} draft={draft} onLeave={onClose} />
        ))}
      <Problem error={draft.problem && { ...draft.problem, code: "draft_broken" }} />
      {draft.clashes.length > 0 && <Problem error={{ code: "draft_clashes", message: "" }} />}
      {isOutdated && !action.busy && (
        <Notice tone="warning" action={<Button onClick={reviewAgain}>{t.reviewAgain}</Button>}>
          {t.changedMeanwhile}
        </Notice>
      )}
      {failures.length > 0 && (
        <>
          <Failures title={t.held(failures.length)} failures={failures} />
          <Checkbox
            label={t.override}
            checked={override}
            onChange={(event) => setOverride(event.target.checked)}
          />
        </>
      )}
      <Problem error={action.error} />
      <p className="muted small">{t.notInFiles}</p>
      <div className="row end">
        <Button onClick={onClose}>{t.cancel}</Button>
        <Button
          kind={override ? "danger" : "primary"}
          disabled={action.busy || isOutdated || isHeld || !isReady}
          onClick={() => action.run(publish)}
        >
          {action.busy ? t.publishing : label}
        </Button>
      </div>
    </Dialog>
  );
}
