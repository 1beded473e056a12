import { z } from "zod";

export const agentToolsSettings = z
  .strictObject({
    use: z.array(z.string().min(1)).default([]).describe("Tools or MCP servers, by name."),
    steps: z.int().min(2).max(20).default(4).describe("The most model calls in a turn with tools."),
    tokens: z.int().min(1).default(30_000).describe("The most tokens in such a turn."),
    seconds: z.number().positive().max(600).default(60).describe("The longest that it may take."),
  })
  .prefault({});
