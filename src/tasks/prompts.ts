import { definePrompt, type Prompt } from "../workspace/index.js";

function prompt<const Variable extends string>(
  name: string,
  variables: readonly Variable[],
): Prompt<Variable> {
  return definePrompt(name, new URL(`./prompts/${name}.md`, import.meta.url), variables);
}

export const clarifyPrompt = prompt("task-clarify", ["today", "tools"]);
export const planPrompt = prompt("task-plan", ["tools", "roles"]);
export const replanPrompt = prompt("task-replan", ["task", "finished", "failed", "unstarted"]);
export const stepPrompt = prompt("task-step", ["role", "task"]);
export const filesPrompt = prompt("task-files", []);
export const judgePrompt = prompt("task-judge", ["rubric"]);
export const reflectPrompt = prompt("task-reflect", []);
export const searchPrompt = prompt("research-search", ["assignment"]);
export const readPrompt = prompt("research-read", ["assignment", "aspects"]);
export const followPrompt = prompt("research-follow", ["assignment"]);
export const writePrompt = prompt("research-write", ["assignment"]);
