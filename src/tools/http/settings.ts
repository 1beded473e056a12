import { z } from "zod";

export const PLACEHOLDER = /\{([A-Za-z_]\w*)\}/g;
/** Filled by code with the customer's own id, so that no model can name someone else. */
export const CUSTOMER = "customer";

const parameterSettings = z.strictObject({
  type: z.enum(["string", "number", "boolean"]).default("string").describe("The kind of value."),
  description: z.string().optional().describe("What the model should put here."),
  options: z.array(z.string()).min(1).optional().describe("The only texts that are accepted."),
  required: z.boolean().default(true).describe("Whether a call must give it."),
});

export const httpToolSettings = z.strictObject({
  purpose: z.string().min(1).describe("What it does, for the model and for whoever approves."),
  method: z.enum(["GET", "POST", "PUT", "PATCH", "DELETE"]).default("GET").describe("The verb."),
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
  parameters: z
    .record(z.string(), parameterSettings)
    .refine((all) => !(CUSTOMER in all), "should not declare customer, which Rapport fills in")
    .default({})
    .describe("By name. One that stands only in a template is required text."),
  readOnly: z.boolean().optional().describe("It changes nothing. Default: true for GET."),
  approval: z.boolean().optional().describe("A person approves each call. Default: not readOnly."),
  timeoutSeconds: z.number().positive().max(600).default(30).describe("For one call."),
  perMinute: z.int().positive().default(120).describe("The most calls a minute."),
});

export type HttpToolSettings = z.infer<typeof httpToolSettings>;
export type ParameterSettings = z.infer<typeof parameterSettings>;
