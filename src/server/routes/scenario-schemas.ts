import { z } from "zod";
import { BATCH_STATES } from "../../app/scenarios/tables.js";
import { CALL_STATUSES, CHECKS, STATUSES } from "../../app/scenarios/types.js";
import { time } from "../schemas.js";

export const whichSettings = z.enum(["draft", "live"]);

export const failure = z.object({
  code: z.string(),
  message: z.string(),
  values: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
});

const unmet = z.array(
  z.object({
    check: z.enum(CHECKS),
    subject: z.string().optional().describe("The slot's name, or the `else` of a condition"),
    expected: z.array(z.string()),
    actual: z.array(z.string()),
  }),
);

const run = z.object({
  status: z.enum(STATUSES),
  reason: failure.optional().describe("Why it was not run"),
  transcript: z.array(
    z.object({
      kind: z.enum(["say", "staff", "wait", "clear"]),
      said: z.string(),
      reply: z.string(),
      unmet,
    }),
  ),
  calls: z.array(
    z.object({
      tool: z.string(),
      args: z.unknown(),
      status: z.enum(CALL_STATUSES),
      staff: z.boolean(),
    }),
  ),
  unmet: unmet.describe("Of what is expected of the whole conversation"),
});

const passRates = z
  .array(z.object({ k: z.number(), rate: z.number(), scenarios: z.number() }))
  .describe("pass^k: the chance that k runs all pass");

export const batch = z.object({
  id: z.string(),
  settings: whichSettings,
  only: z.string().nullish(),
  repeat: z.number(),
  state: z.enum(BATCH_STATES),
  total: z.number(),
  passRates,
  results: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      status: z.enum(STATUSES),
      failsOnLive: z.boolean().optional().describe("The live version fails it in the same ways"),
      holdsPublishing: z.boolean(),
      passes: z.number(),
      passRates,
      runs: z.array(run).describe("Those that did not pass, or else the first"),
    }),
  ),
  error: failure.nullable(),
  startedBy: z.string().nullable().describe("Null for the check before a publish"),
  startedAt: time,
  isCurrent: z.boolean().describe("Recent, and on the settings and scenarios as they are now"),
});
