import "./policies.css";
import { ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { useApi } from "../../../../api/index.js";
import { Empty, Loaded } from "../../../../kit/index.js";
import { ForAgent, listOf, recordOf, SettingsForm, useSettings } from "../form/index.js";
import type { Tool } from "./conditions.js";
import { FlowLimitSetting, flowLimitsOf } from "./flow-limits.js";
import { Policy } from "./policy.js";
import { usePolicyStrings } from "./strings.js";

export function PoliciesTab(): ReactNode {
  const query = useApi("GET /api/v1/tools", {});
  return (
    <ForAgent>
      {({ file }) => (
        <Loaded query={query}>
          {({ tools }) => (
            <SettingsForm name="policies">
              <Policies file={file} tools={tools} />
            </SettingsForm>
          )}
        </Loaded>
      )}
    </ForAgent>
  );
}

function Policies({ file, tools }: { file: string; tools: Tool[] }): ReactNode {
  const t = usePolicyStrings();
  // As saved, so that nothing leaves the list while it is being typed in.
  const agent = recordOf(useSettings().getSaved([file]));
  const limits = flowLimitsOf(agent.flows);
  const names = toolNamesOf(agent, tools);
  if (names.length + limits.length === 0)
    return <Empty icon={ShieldCheck} title={t.none} hint={t.noneHint} />;
  return (
    <>
      <p className="muted">{t.hint}</p>
      {limits.map((limit) => (
        <FlowLimitSetting key={JSON.stringify(limit)} file={file} limit={limit} />
      ))}
      {names.map((name) => (
        <Policy
          key={`${file} ${name}`}
          file={file}
          name={name}
          tool={tools.find((tool) => tool.name === name)}
        />
      ))}
    </>
  );
}

/** Those that change things come first. A policy is shown even while its tool's server is down. */
function toolNamesOf(agent: Record<string, unknown>, tools: Tool[]): string[] {
  const { use, policies } = recordOf(agent.tools);
  const governed = Object.keys(recordOf(policies));
  const steps = Object.values(recordOf(agent.flows)).flatMap((flow) =>
    listOf(recordOf(flow).steps),
  );
  const named = [
    ...governed,
    ...listOf(use),
    ...steps.map(recordOf).map(({ call, lookup }) => call ?? lookup),
  ];
  const used = tools
    .filter(({ name }) => named.some((each) => name === each || name.startsWith(`${each}__`)))
    .toSorted((a, b) => Number(a.onlyReads) - Number(b.onlyReads));
  return [...new Set([...used.map(({ name }) => name), ...governed])];
}
