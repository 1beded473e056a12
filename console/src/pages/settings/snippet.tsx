import { type ReactNode, useState } from "react";
import { useApi } from "../../api/index.js";
import { useTerms } from "../../conversation/terms.js";
import { Card, Code, Loaded, Notice, Select } from "../../kit/index.js";
import { useSettingsStrings } from "./strings.js";

export function Snippet(): ReactNode {
  const t = useSettingsStrings();
  const terms = useTerms();
  const status = useApi("GET /api/v1/status", {});
  const agents = useApi("GET /api/v1/agents", {}).data?.agents ?? [];
  const [chosen, choose] = useState<string>();
  const agent = chosen ?? agents[0]?.id ?? "default";
  const options = Object.fromEntries(agents.map(({ id, name }) => [id, `${name} (${id})`]));
  return (
    <Loaded query={status}>
      {({ url, origins }) => (
        <>
          <Card
            title={t.snippet}
            hint={t.snippetHint}
            actions={
              agents.length > 1 && (
                <Select
                  bare
                  label={terms.agent}
                  options={options}
                  value={agent}
                  onChange={(event) => choose(event.target.value)}
                />
              )
            }
          >
            <Code text={`<script src="${url}/widget.js" data-agent="${agent}" async></script>`} />
          </Card>
          <Card title={t.sites} hint={t.sitesHint}>
            {origins.length === 0 && <Notice tone="warning">{t.noSites}</Notice>}
            <Code
              text={`server:\n  origins: ${JSON.stringify(origins.length > 0 ? origins : ["https://www.example.com"])}`}
            />
          </Card>
        </>
      )}
    </Loaded>
  );
}
