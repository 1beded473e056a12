import { z } from "zod";
import { STYLES } from "./encoding.js";
import { mistakesInParameters } from "./parameters.js";

/** The methods that change nothing. */
export const SAFE_METHODS = ["GET", "HEAD", "OPTIONS"] as const;
export const METHODS = [...SAFE_METHODS, "POST", "PUT", "PATCH", "DELETE"] as const;

const parametersSettings = z.record(z.string(), z.json()).superRefine((parameters, context) => {
  for (const mistake of mistakesInParameters(parameters)) {
    context.addIssue({ code: "custom", ...mistake });
  }
});

export const httpToolSettings = z.strictObject({
  purpose: z.string().min(1).describe("What it does, for the model and for whoever approves."),
  method: z.enum(METHODS).default("GET").describe("The verb."),
  url: z
    .string()
    .regex(/^https?:\/\/[^/?#{}@]+(?:[/?]|$)/, {
      error: "should be an http:// or https:// address with no {parameter} or password in its host",
      abort: true,
    })
    .refine((url) => URL.canParse(url), "should be a valid address")
    .describe("A {parameter} may stand in the path or the query."),
  headers: z.record(z.string(), z.string()).default({}).describe("A value may hold a {parameter}."),
  body: z.json().optional().describe("JSON with {parameters}. Left out, those used nowhere else."),
  parameters: parametersSettings
    .default({})
    .describe("A JSON Schema for each, by name, or one of type object for them all."),
  styles: z
    .record(z.string(), z.enum(STYLES))
    .default({})
    .describe("By parameter: how a list or an object is written in an address, header or form."),
  readOnly: z.boolean().optional().describe("It changes nothing. Default: true for GET."),
  approval: z.boolean().optional().describe("A person approves each call. Default: not readOnly."),
  timeoutSeconds: z.number().positive().max(600).default(30).describe("For one call."),
  perMinute: z.int().positive().default(120).describe("The most calls a minute."),
});

export type HttpToolSettings = z.infer<typeof httpToolSettings>;
