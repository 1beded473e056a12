import { z } from "zod";
import { findOldFigures } from "../../app/old-figures/find.js";
import { settingsSchemas } from "../../app/settings.js";
import { brandSettings, compileRules } from "../../brand/index.js";
import { MAX_MESSAGE_LENGTH } from "../../conversations/index.js";
import { isRecord } from "../../records.js";
import type { Tool } from "../../tools/index.js";
import {
  FIELD_PROBLEMS,
  fieldProblemsOf,
  MAX_FILE_BYTES,
  parseYaml,
} from "../../workspace/index.js";
import { route } from "../route.js";

const values = z.record(z.string(), z.unknown()).describe("A settings file, as JSON");

const argument = z.object({
  name: z.string(),
  type: z.enum(["number", "text", "boolean"]),
  required: z.boolean(),
  options: z.array(z.string()).optional(),
});

const ARGUMENT_TYPES: Record<string, z.infer<typeof argument>["type"]> = {
  number: "number",
  integer: "number",
  string: "text",
  boolean: "boolean",
};

/** What the console's settings forms ask before they save. None of these changes anything. */
export const settingsFormRoutes = [
  route("POST /api/v1/settings/problems", {
    summary: "Check a settings file's values, and get each problem with its place",
    access: "admin",
    maxBytes: MAX_FILE_BYTES,
    body: z.strictObject({ kind: z.enum(["rapport", "brand", "agent"]), values }),
    response: z.object({
      problems: z.array(
        z.object({
          path: z.array(z.union([z.string(), z.number()])),
          kind: z.enum(FIELD_PROBLEMS),
          limit: z.number().optional(),
          message: z.string(),
        }),
      ),
    }),
    handle: async ({ body }) => ({
      problems: fieldProblemsOf(settingsSchemas[body.kind], body.values),
    }),
  }),

  route("GET /api/v1/settings/draft/old-figures", {
    summary: "Find where customers are still told a figure that the draft changes in a rule",
    access: "operator",
    response: z.object({
      statements: z.array(
        z.object({
          figure: z.string(),
          sentence: z.string(),
          agent: z.string(),
          source: z
            .object({ document: z.string(), title: z.string(), heading: z.string() })
            .nullable()
            .describe("Null for the agent's instructions"),
        }),
      ),
    }),
    async handle({ app: { versions, knowledge } }) {
      const live = (await versions.live()).settings;
      const draft = (await versions.draft()).settings ?? live;
      return { statements: await findOldFigures(knowledge, live.agents, draft.agents) };
    },
  }),

  route("POST /api/v1/brand/check", {
    summary: "Check a chat reply against the brand's rules: the live ones, or those given",
    access: "operator",
    maxBytes: MAX_FILE_BYTES,
    body: z.strictObject({ text: z.string().max(MAX_MESSAGE_LENGTH), brand: values.optional() }),
    response: z.object({
      passed: z.boolean(),
      violations: z.array(
        z.object({
          rule: z.string(),
          level: z.enum(["block", "evidence", "warn"]),
          text: z.string(),
          instruction: z.string(),
        }),
      ),
    }),
    async handle({ app, body: { text, brand } }) {
      const given = brand && parseYaml(brandSettings, JSON.stringify(brand), "brand.yaml");
      return (given ? compileRules(given) : app.brand().rules).check(text, { channel: "chat" });
    },
  }),

  route("GET /api/v1/tools", {
    summary: "List the tools, with the arguments that a policy can compare",
    access: "operator",
    response: z.object({
      tools: z.array(
        z.object({
          name: z.string(),
          purpose: z.string(),
          onlyReads: z.boolean(),
          needsApproval: z.boolean().describe("Where the tool has no policy"),
          arguments: z.array(argument),
        }),
      ),
    }),
    handle: async ({ app }) => ({
      tools: (await app.toolbox.list()).map((tool) => ({
        name: tool.name,
        purpose: tool.manual.purpose,
        onlyReads: tool.risk === "read",
        needsApproval: tool.needsApproval,
        arguments: simpleArgumentsOf(tool),
      })),
    }),
  }),
];

/** Lists and objects are left out: only an expression can speak of them. */
function simpleArgumentsOf({ parameters }: Tool): z.infer<typeof argument>[] {
  const { properties, required } = parameters;
  return Object.entries(isRecord(properties) ? properties : {}).flatMap(([name, schema]) => {
    const { type: written, enum: choices } = isRecord(schema) ? schema : {};
    const type = ARGUMENT_TYPES[String(written)];
    if (!type) return [];
    const options = z.array(z.string()).safeParse(choices).data;
    return { name, type, options, required: Array.isArray(required) && required.includes(name) };
  });
}
