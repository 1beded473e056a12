import { definePrompt, type Prompt } from "../workspace/index.js";

function prompt<const Variable extends string>(
  name: string,
  variables: readonly Variable[],
): Prompt<Variable> {
  return definePrompt(name, new URL(`./prompts/${name}.md`, import.meta.url), variables);
}

export const clarifyPrompt = prompt("task-clarify", []);
export const planPrompt = prompt("task-plan", ["tools", "roles"]);
export const replanPrompt = prompt("task-replan", ["task", "finished", "failed", "unstarted"]);
export const stepPrompt = prompt("task-step", ["role", "task"]);
export const judgePrompt = prompt("task-judge", ["rubric"]);
export const reflectPrompt = prompt("task-reflect", []);
export const extractPrompt = prompt("research-extract", ["product", "wanted"]);
export const advisePrompt = prompt("research-advise", ["product", "language"]);
