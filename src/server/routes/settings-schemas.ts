import { z } from "zod";
import { ORIGINS } from "../../versions/index.js";
import { errorReport, time } from "../schemas.js";

export const count = z
  .int()
  .min(1)
  .max(2 ** 31);

export const revision = count.describe("The draft's revision that you read");

const file = z.string().min(1).max(200).describe("Such as rapport.yaml or agents/default.yaml");
const path = z.array(z.union([z.string().max(200), z.int().min(0)])).max(20);
export const place = z.object({
  file: z.string(),
  path: z.array(z.union([z.string(), z.number()])),
});
const value = z.unknown().optional();

export const edit = z.union([
  z.strictObject({ file, path, remove: z.literal(true) }),
  z.strictObject({ file, text: z.string().nullable().describe("Null deletes the file") }),
  z.strictObject({ file, path, value: z.unknown().nonoptional() }),
]);

export const side = z.enum(["mine", "theirs"]);
export const changes = z.array(place.extend({ before: value, after: value }));
export const conflicts = z.array(place.extend({ mine: value, theirs: value }));

const fault = z.object({
  said: z.string().optional().describe("The customer's words after which it happened"),
  reason: errorReport.optional().describe("Why the check could not finish"),
  unmet: z.array(
    z.object({
      check: z.string(),
      subject: z.string().optional(),
      expected: z.array(z.string()),
      actual: z.array(z.string()),
    }),
  ),
});
export const failures = z.array(
  z.object({ name: z.string(), detail: z.string(), faults: z.array(fault).optional() }),
);

export const shownFiles = z.object({
  files: z.record(z.string(), z.string()).describe("Each file's text, with secrets masked"),
  values: z.record(z.string(), z.unknown()).describe("What each file says, with no defaults"),
});

export const draft = shownFiles.extend({
  revision: z.number(),
  liveVersion: z.number(),
  locked: z.boolean().describe("Whether the settings are changed in files only"),
  unpublished: z
    .boolean()
    .describe("Whether it differs from the live version, if only in comments"),
  authors: z.array(z.string()),
  changes,
  clashes: conflicts.describe("Where the live version changed too. `mine` is the draft's value"),
  problem: errorReport
    .extend({ file: z.string().optional(), line: z.number().optional() })
    .nullable(),
});

export const diff = z.object({
  changes,
  files: z.array(
    z.object({
      file: z.string(),
      hunks: z.array(z.object({ line: z.number(), lines: z.array(z.string()) })),
    }),
  ),
});

export const version = z.object({
  number: z.number(),
  at: time,
  author: z.string().nullable(),
  origin: z.enum(ORIGINS),
  note: z.string(),
  restores: z.number().nullable().describe("The version that a roll-back went back to"),
  overridden: failures.describe("The failed checks that it was published in spite of"),
});
