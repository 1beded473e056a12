import type { ReactNode } from "react";
import { api, useAction, useApi } from "../../api/index.js";
import { Badge, Button, Dialog, Loaded, Problem, Steady } from "../../kit/index.js";
import { useKnowledgeStrings } from "./strings.js";

/** Grouping is rough, so each wording of a group can be dealt with alone. */
export function WordingsDialog({ group, onClose }: { group: string; onClose(): void }): ReactNode {
  const t = useKnowledgeStrings();
  const action = useAction();
  const query = useApi("GET /api/v1/fixes/wordings", { query: { group } });
  const splitOff = (turns: string[]) => api("POST /api/v1/fixes/split", { body: { turns } });
  const dismiss = (turns: string[]) => api("POST /api/v1/fixes/dismiss", { body: { turns } });
  return (
    <Dialog wide title={t.wordingsTitle} onClose={onClose}>
      <p className="muted">{t.wordingsHint}</p>
      <Loaded query={query}>
        {({ wordings }) => (
          <Steady rows={wordings.map(({ text }) => text)}>
            <ul className="list">
              {wordings.map(({ text, turns }) => (
                <li key={text} className="row">
                  <span className="grow wrap">
                    {text} <Badge>{t.times(turns.length)}</Badge>
                  </span>
                  <Button kind="quiet" onClick={() => action.run(() => dismiss(turns))}>
                    {t.dismiss}
                  </Button>
                  <Button
                    disabled={wordings.length === 1}
                    onClick={() => action.run(() => splitOff(turns))}
                  >
                    {t.splitOff}
                  </Button>
                </li>
              ))}
            </ul>
          </Steady>
        )}
      </Loaded>
      <Problem error={action.error} />
    </Dialog>
  );
}
