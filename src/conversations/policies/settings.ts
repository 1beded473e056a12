import { z } from "zod";
import { type Wording, wordingSettings } from "../../text/index.js";
import { compileExpression, ExpressionError, RESERVED_NAMES } from "./expression.js";
import { placeholdersIn } from "./placeholders.js";

const expression = z.string().trim().min(1).max(2000);
const readName = z
  .string()
  .regex(/^[A-Za-z]\w{0,63}$/, "should be one word, such as order")
  .refine((name) => !RESERVED_NAMES.includes(name), "is a reserved name. Call it something else");

export const totalDaysSettings = z.int().min(1).max(3650);

const policyShape = z.strictObject({
  title: wordingSettings.optional().describe("What the console calls the tool."),
  read: z
    .record(
      readName,
      z.strictObject({
        tool: z.string().min(1).describe("A tool that only reads."),
        args: z
          .record(z.string(), z.union([expression, z.number(), z.boolean()]))
          .default({})
          .describe("An expression for each argument."),
      }),
    )
    .default({})
    .describe("What is looked up before the call, by the name that expressions use for it."),
  require: z
    .array(
      z.strictObject({
        that: expression.describe("Must be true, before the yes and again before the call."),
        else: wordingSettings.optional().describe("The reason that the customer may be given."),
      }),
    )
    .default([])
    .describe("The first that does not hold refuses the call."),
  confirm: wordingSettings
    .optional()
    .describe("The question that the customer must say yes to. It may hold {expressions}."),
  approval: z
    .union([z.boolean(), expression])
    .default(false)
    .describe("When staff must approve the call."),
  totalDays: totalDaysSettings.optional().describe("How far back `total` counts, for this tool."),
});

export type PolicySettings = z.infer<typeof policyShape>;

interface Written {
  path: (string | number)[];
  source: string;
  /** The reads that it may name. */
  reads: string[];
  type?: "bool";
}

function expressionsOf({ read, require, confirm, approval }: PolicySettings): Written[] {
  const reads = Object.keys(read);
  const inText = (path: Written["path"], wording: Wording | undefined): Written[] =>
    placeholdersIn(wording).map((source) => ({ path, source, reads }));
  return [
    ...Object.entries(read).flatMap(([name, { args }], index) =>
      Object.entries(args).map(([key, source]) => ({
        path: ["read", name, "args", key],
        source: String(source),
        reads: reads.slice(0, index),
      })),
    ),
    ...require.flatMap((each, index): Written[] => [
      { path: ["require", index, "that"], source: each.that, reads, type: "bool" },
      ...inText(["require", index, "else"], each.else),
    ]),
    ...inText(["confirm"], confirm),
    { path: ["approval"], source: String(approval), reads, type: "bool" },
  ];
}

/** Every expression of a policy, for questions such as whether it needs `customer.email`. */
export function sourcesOf(policy: PolicySettings): string[] {
  return expressionsOf(policy).map(({ source }) => source);
}

export const policySettings = policyShape.superRefine((policy, context) => {
  if (Object.keys(policy.read).some((name) => !readName.safeParse(name).success)) return;
  for (const { path, source, reads, type } of expressionsOf(policy)) {
    try {
      compileExpression(source, reads, type);
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      context.addIssue({ code: "custom", path, message: error.message });
    }
  }
});
