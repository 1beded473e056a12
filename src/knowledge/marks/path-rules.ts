import picomatch from "picomatch";
import type { KnowledgeSettings } from "../settings.js";
import type { Attributes } from "./attributes.js";

export interface PathRule {
  path: string;
  attributes: Attributes;
  /** Takes a file's path inside knowledge/. */
  covers(file: string): boolean;
}

const comparable = (path: string): string => path.normalize().toLowerCase().replaceAll("\\", "/");

/** A rule covers what it names, and everything beneath. As in .gitignore, `*.pdf` is at any depth. */
function matcherOf(written: string): (file: string) => boolean {
  const path = comparable(written.trim()).replace(/^\.?\/|^\.$|\/+$/g, "");
  if (path === "") return () => true;
  const glob = path.includes("*") && !path.includes("/") ? `**/${path}` : path;
  const matches = picomatch([glob, `${glob}/**`], { dot: true, nonegate: true });
  // A folder's own name may hold brackets, which a glob would take for a pattern.
  const covers = (name: string): boolean => `${name}/`.startsWith(`${path}/`) || matches(name);
  const namesTheFolder = /^knowledge(?:\/|$)/.test(path);
  return (file) =>
    covers(comparable(file)) || (namesTheFolder && covers(`knowledge/${comparable(file)}`));
}

export function compileRules(rules: KnowledgeSettings["paths"]): PathRule[] {
  return rules.map(({ path, ...attributes }) => ({ path, attributes, covers: matcherOf(path) }));
}

export function attributesByPath(rules: PathRule[], file: string): Attributes[] {
  return rules.filter((rule) => rule.covers(file)).map((rule) => rule.attributes);
}

/** A mistyped path would otherwise leave its files public, and nobody would know. */
export function noticesOfIdleRules(rules: PathRule[], files: string[]): string[] {
  return rules
    .filter((rule) => !files.some(rule.covers))
    .map(({ path }) => `The rule for "${path}" in knowledge.paths matches no file in knowledge/.`);
}
