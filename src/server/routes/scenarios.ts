import { z } from "zod";
import type { Batch } from "../../app/scenarios/batches.js";
import { holdsPublishing } from "../../app/scenarios/compare.js";
import type { SavedScenario } from "../../app/scenarios/library.js";
import { countOf, passRates } from "../../app/scenarios/pass-rate.js";
import { type Scenario, scenarioSettings } from "../../app/scenarios/settings.js";
import type { Agent } from "../../conversations/index.js";
import { InputError, reportOf } from "../../errors.js";
import { route } from "../route.js";
import { plainText, time } from "../schemas.js";
import { batch, failure, whichSettings } from "./scenario-schemas.js";

const MAX_BYTES = 1024 * 1024;

const version = z
  .int()
  .min(1)
  .max(2 ** 31)
  .describe("The version that you read");

const listed = z.object({
  id: z.string(),
  file: z.string().describe("Its path in the folder, or `console`"),
  scenario: scenarioSettings,
  saved: z
    .object({ version: z.number(), updatedBy: z.string(), updatedAt: time })
    .nullable()
    .describe("Null for one in a file, which cannot be changed here"),
});

const repeat = z.int().min(1).max(20);
const only = plainText.max(400).optional().describe("A scenario's id. Default: all");

function fromFile({ id, file, ...scenario }: Scenario): z.input<typeof listed> {
  return { id, file, scenario, saved: null };
}

function fromConsole({ version, updatedBy, updatedAt, ...rest }: SavedScenario) {
  return { ...fromFile(rest), saved: { version, updatedBy, updatedAt } };
}

function toolsOf({ tools, flows }: Agent): string[] {
  const called = Object.entries(flows).flatMap(([name, { steps }]) =>
    steps.flatMap((step) => ("call" in step && step.call) || ("desk" in step ? name : [])),
  );
  return [...new Set([...tools.use, ...Object.keys(tools.policies), ...called])];
}

function viewOf({ results, ...rest }: Batch): z.input<typeof batch> {
  const shown = results.map((result) => {
    const unpassed = result.runs.filter(({ status }) => status !== "passed");
    return {
      ...result,
      holdsPublishing: holdsPublishing(result),
      passes: countOf(result.runs, "passed"),
      passRates: passRates([result]),
      runs: unpassed.length > 0 ? unpassed : result.runs.slice(0, 1),
    };
  });
  return { ...rest, results: shown, passRates: passRates(results) };
}

export const scenarioRoutes = [
  route("GET /api/v1/scenarios", {
    summary: "List the scenarios in files, and those made in the console",
    access: "operator",
    response: z.object({
      scenarios: z.array(listed),
      problem: failure.nullable().describe("Why the files' scenarios are missing"),
      agents: z.array(z.object({ id: z.string(), name: z.string(), tools: z.array(z.string()) })),
    }),
    async handle({ app }) {
      const { library } = app.scenarios;
      const inFiles = await library.inFiles().catch((error) => {
        if (error instanceof InputError) return error;
        throw error;
      });
      const isBroken = inFiles instanceof InputError;
      const saved = (await library.saved()).map(fromConsole);
      const settings = (await app.versions.draft()).settings ?? app.settings();
      return {
        scenarios: [...(isBroken ? [] : inFiles.map(fromFile)), ...saved],
        problem: isBroken ? reportOf(inFiles) : null,
        agents: [...settings.agents.values()].map((agent) => ({ ...agent, tools: toolsOf(agent) })),
      };
    },
  }),

  route("POST /api/v1/scenarios", {
    summary: "Save a scenario",
    access: "operator",
    body: z.strictObject({ scenario: scenarioSettings }),
    maxBytes: MAX_BYTES,
    response: listed,
    handle: async ({ app, caller, body }) =>
      fromConsole(await app.scenarios.library.create(body.scenario, caller.name)),
  }),

  route("PUT /api/v1/scenarios/{id}", {
    summary: "Change a scenario, unless someone else has since you read it",
    access: "admin",
    body: z.strictObject({ scenario: scenarioSettings, version }),
    maxBytes: MAX_BYTES,
    response: listed,
    async handle({ app, caller, params, body }) {
      const { library } = app.scenarios;
      return fromConsole(await library.update(params.id, body.version, body.scenario, caller.name));
    },
  }),

  route("DELETE /api/v1/scenarios/{id}", {
    summary: "Delete a scenario, unless someone has changed it since you read it",
    access: "admin",
    query: z.object({ version: z.coerce.number().pipe(version) }),
    handle: ({ app, params, query }) => app.scenarios.library.delete(params.id, query.version),
  }),

  route("GET /api/v1/scenario-batches/estimate", {
    summary: "Estimate what playing scenarios would take of the chat model",
    access: "operator",
    query: z.object({
      settings: whichSettings.default("draft"),
      only,
      repeat: z.coerce.number().pipe(repeat).default(1),
    }),
    response: z.object({
      modelCalls: z.number().describe("0 with no chat model"),
      cost: z.number().nullable().describe("Null where the model has no price"),
    }),
    handle: ({ app, query }) => app.scenarios.batches.estimate(query),
  }),

  route("POST /api/v1/scenario-batches", {
    summary: "Start playing scenarios on the draft or the live version",
    access: "operator",
    body: z.strictObject({ settings: whichSettings, only, repeat: repeat.default(1) }),
    response: z.object({ id: z.string() }),
    handle: async ({ app, caller, body }) => ({
      id: await app.scenarios.batches.start(body, caller.name),
    }),
  }),

  route("GET /api/v1/scenario-batches/latest", {
    summary: "Get the progress and results of the scenarios last played",
    access: "operator",
    query: z.object({
      settings: whichSettings.default("draft"),
      of: z.enum(["any", "all"]).default("any").describe("`all`: the last to play every scenario"),
    }),
    response: z.object({ batch: batch.nullable() }),
    async handle({ app, query }) {
      const latest = await app.scenarios.batches.latest(query.settings, {
        whole: query.of === "all",
      });
      return { batch: latest && viewOf(latest) };
    },
  }),

  route("POST /api/v1/scenario-batches/{id}/stop", {
    summary: "Stop playing scenarios, and keep the results so far",
    access: "operator",
    handle: ({ app, params }) => app.scenarios.batches.stop(params.id),
  }),
];
