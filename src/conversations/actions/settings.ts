import { z } from "zod";
import { policySettings, totalDaysSettings } from "../policies/settings.js";

export const agentToolsSettings = z
  .strictObject({
    use: z.array(z.string().min(1)).default([]).describe("Tools or MCP servers, by name."),
    policies: z
      .record(z.string().min(1), policySettings)
      .default({})
      .describe("What must hold for a call, by tool. It takes the place of the tool's `approval`."),
    totalDays: totalDaysSettings.default(30).describe("How far back `total` counts."),
    steps: z.int().min(2).max(50).default(20).describe("The most model calls in a turn."),
    tokens: z.int().min(1).default(300_000).describe("The most tokens in a turn."),
    seconds: z.number().positive().max(3600).default(180).describe("The longest that it may take."),
  })
  .prefault({});
