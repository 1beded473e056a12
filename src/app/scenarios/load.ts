import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { decodeText } from "../../files/index.js";
import { parseYaml, readText } from "../../workspace/index.js";
import { type Scenario, scenariosSettings } from "./settings.js";

export interface ScenarioFile {
  path: string;
  text: string;
}

/** Undefined where the workspace has no scenarios folder. */
export async function readScenarioFiles(dir: string): Promise<ScenarioFile[] | undefined> {
  const folder = join(dir, "scenarios");
  if (!existsSync(folder)) return undefined;
  const names = (await readdir(folder)).filter((name) => /^[^.].*\.ya?ml$/.test(name));
  const files: ScenarioFile[] = [];
  for (const path of names.sort().map((name) => `scenarios/${name}`)) {
    const text = await readText(dir, path, async (bytes) => (await decodeText(bytes)).text);
    files.push({ path, text });
  }
  return files;
}

export function parseScenarios(files: ScenarioFile[]): Scenario[] {
  return files.flatMap(({ path, text }) =>
    parseYaml(scenariosSettings, text, path).map((scenario, index) => ({
      ...scenario,
      id: `${path}#${index + 1}`,
      file: path,
    })),
  );
}
