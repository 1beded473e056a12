import type { ReactNode } from "react";
import { useApi } from "../../api/index.js";
import { labelOf } from "../../i18n.js";
import { Badge, Card, Code, Details, Loaded, Table, type Tone } from "../../kit/index.js";
import { AddModelButton } from "../start/entrances.js";
import { useSettingsStrings } from "./strings.js";

const TONES: Record<string, Tone> = { off: "neutral", ready: "good", failed: "danger" };

const EXAMPLE = `models:
  chat:
    provider: openai-compatible
    url: http://127.0.0.1:8080/v1
    model: YOUR-MODEL`;

export function Models(): ReactNode {
  const t = useSettingsStrings();
  const query = useApi("GET /api/v1/status", {}, { everyMs: 5000 });
  return (
    <Loaded query={query}>
      {({ models }) => (
        <>
          {models.some(({ role, state }) => role === "chat" && state === "off") && (
            <Card title={t.addModel} actions={<AddModelButton />}>
              <div className="stack tight">
                <p>{t.withoutModel}</p>
                <p>{t.addModelHow}</p>
              </div>
              <Code text={EXAMPLE} />
            </Card>
          )}
          <Card>
            <Table
              label={t.models}
              rows={models}
              rowKey={({ role, model }) => `${role} ${model}`}
              columns={[
                { title: t.job, cell: ({ role }) => <span className="clip">{t.jobs[role]}</span> },
                {
                  title: t.model,
                  cell: ({ model, problem }) => (
                    <>
                      <code>{model ?? "–"}</code>
                      {problem && (
                        <div className="muted small">
                          {t.modelProblem}
                          <Details lines={[problem]} />
                        </div>
                      )}
                    </>
                  ),
                },
                {
                  title: t.state,
                  cell: ({ state }) => (
                    <Badge tone={TONES[state] ?? "info"}>{labelOf(t.states, state)}</Badge>
                  ),
                },
              ]}
            />
          </Card>
        </>
      )}
    </Loaded>
  );
}
