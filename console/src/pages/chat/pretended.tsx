import { FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import type { StoredEvent } from "../../../../widget/src/shared/transcript.js";
import { api, useAction } from "../../api/index.js";
import { useTopicLabels } from "../../conversation/topics.js";
import { Button, Fields, Problem, Steady } from "../../kit/index.js";
import { useChatStrings } from "./strings.js";
import type { Trial, TrialHandle } from "./use-trial.js";

/** What a real conversation would have done outside, at this point. */
export function Pretended({ trial, event }: { trial: Trial; event: StoredEvent }): ReactNode {
  const t = useChatStrings();
  const labels = useTopicLabels();
  const here = trial.pretended.filter(({ after }) => after === event.offset);
  return (
    <>
      {event.type === "handoff" && <Aside title={t.wouldHandOver} />}
      {here.map((each, index) =>
        each.kind === "call" ? (
          <Aside key={index} title={t.wouldCall(labels.action(each.tool))}>
            <Fields value={each.args} />
          </Aside>
        ) : (
          <Aside key={index} title={t.wouldMail(each.to)}>
            <p>{each.text ?? t.mailForAdmins}</p>
          </Aside>
        ),
      )}
    </>
  );
}

/** What waits for staff, whom the tester plays. */
export function Waiting({
  trial,
  change,
}: { trial: Trial } & Pick<TrialHandle, "change">): ReactNode {
  const t = useChatStrings();
  const labels = useTopicLabels();
  const action = useAction();
  const decide = (id: string, approve: boolean) => () =>
    action.run(() =>
      change((params) =>
        api("POST /api/v1/trials/{id}/decisions", { params, body: { id, approve } }),
      ),
    );
  const buttons = (id: string, words: { yes: string; no: string }): ReactNode => (
    <div className="row">
      <Button kind="primary" disabled={action.busy} onClick={decide(id, true)}>
        {words.yes}
      </Button>
      <Button disabled={action.busy} onClick={decide(id, false)}>
        {words.no}
      </Button>
    </div>
  );
  const { approvals, requests } = trial;
  if (approvals.length + requests.length === 0) return null;
  return (
    <Steady rows={[...approvals, ...requests].map(({ id }) => id)}>
      {approvals.map(({ id, action: tool, args, basis }) => (
        <Aside key={id} title={t.wouldWait(labels.action(tool))}>
          <Fields value={args} />
          {basis && (
            <p>
              {t.rule} <code>{basis.rule}</code>
            </p>
          )}
          {buttons(id, t.approval)}
        </Aside>
      ))}
      {requests.map(({ id, title, text }) => (
        <Aside key={id} title={t.wouldFile(title)}>
          <p>{text}</p>
          {buttons(id, t.request)}
        </Aside>
      ))}
      <Problem error={action.error} />
    </Steady>
  );
}

function Aside({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="pretended small">
      <FlaskConical aria-hidden />
      <div className="stack tight wrap">
        <strong>{title}</strong>
        {children}
      </div>
    </div>
  );
}
