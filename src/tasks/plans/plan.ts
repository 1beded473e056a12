import { z } from "zod";

const MOST_STEPS = 40;

export const planStepSchema = z.strictObject({
  id: z.string().regex(/^[\p{L}\p{N}_-]{1,60}$/u, "should be letters, digits, _ and - only"),
  do: z.string().trim().min(1).max(4000).describe("What this step is to do."),
  needs: z.array(z.string()).default([]).describe("Steps that must finish first."),
  tools: z.array(z.string()).default([]).describe("All that it may call."),
  role: z.string().optional().describe("A role of the task's team."),
  routine: z.string().optional().describe("Built-in code that does the step."),
  input: z.array(z.string()).optional().describe("For the routine."),
});
export type PlanStep = z.infer<typeof planStepSchema>;

export const planSchema = z.strictObject({
  outOfScope: z.array(z.string().max(500)).max(20).default([]),
  steps: z.array(planStepSchema).min(1).max(MOST_STEPS),
});
export type Plan = z.infer<typeof planSchema>;
