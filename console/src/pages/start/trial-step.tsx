import { type ReactNode, useState } from "react";
import { sourceLabel } from "../../../../widget/src/shared/transcript.js";
import { api, type Result } from "../../api/index.js";
import { Card, Field, Form, Markdown, Notice, type Values } from "../../kit/index.js";
import { Readiness } from "./readiness.js";
import { Onward, type StepProps } from "./step.js";
import { useStartStrings } from "./strings.js";

type Trial = Result<"POST /api/v1/trials/{id}/messages">;

export function TrialStep({ agent, onDone }: StepProps): ReactNode {
  const t = useStartStrings();
  const [trial, setTrial] = useState<Trial | "asking">();

  // Each question has a trial of its own, so that two misses do not end in a handoff.
  async function ask(value: Values): Promise<void> {
    setTrial("asking");
    try {
      const { id } = await api("POST /api/v1/trials", {
        body: { settings: "live", agent: agent.id },
      });
      setTrial(
        await api("POST /api/v1/trials/{id}/messages", {
          params: { id },
          body: { text: value("question") },
        }),
      );
    } catch (error) {
      setTrial(undefined);
      throw error;
    }
  }
  return (
    <>
      <Readiness />
      <Card title={t.trial.title} hint={t.trial.hint}>
        <Form submit={t.trial.ask} onSubmit={ask}>
          <Field
            label={t.trial.question}
            placeholder={t.trial.example}
            name="question"
            autoComplete="off"
            required
          />
        </Form>
        <div className="stack" aria-live="polite">
          {trial === "asking" ? (
            <p className="muted">{t.trial.asking}</p>
          ) : (
            trial && <Answer {...trial} />
          )}
        </div>
      </Card>
      <Onward isReady={typeof trial === "object"} onDone={onDone}>
        {t.next}
      </Onward>
    </>
  );
}

function Answer({ events }: Trial): ReactNode {
  const t = useStartStrings().trial;
  const reply = events.findLast(({ type, role }) => type === "message" && role === "agent");
  const sources = new Map(reply?.sources?.map((source) => [sourceLabel(source), source.url]));
  return (
    <>
      <div className="start-answer stack tight">
        <Markdown text={reply?.text ?? ""} />
        {[...sources].map(([label, url]) => (
          <p key={label} className="muted small">
            {t.source}
            {url ? (
              <a href={url} target="_blank" rel="noreferrer">
                {label}
              </a>
            ) : (
              label
            )}
          </p>
        ))}
      </div>
      {sources.size === 0 && <Notice>{t.uncited}</Notice>}
    </>
  );
}
