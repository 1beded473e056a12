import { parseDocument } from "yaml";
import { z } from "zod";

const staffRule = z.object({ path: z.string().min(1), staffOnly: z.literal(true) });
const withPaths = z.object({ knowledge: z.object({ paths: z.array(z.unknown()) }) });

/** What a refused rapport.yaml plainly marks staff-only. A typo elsewhere must not keep it public. */
export function staffPathsIn(yaml: string): string[] {
  const rules = withPaths.safeParse(parseDocument(yaml).toJS()).data?.knowledge.paths ?? [];
  return rules.flatMap((rule) => staffRule.safeParse(rule).data?.path ?? []);
}
