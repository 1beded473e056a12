import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../../errors.js";
import { decodeText } from "../../files/index.js";
import { parseYaml, readText } from "../../workspace/index.js";
import { type Scenario, scenariosSettings } from "./settings.js";

/** Every file is checked before any is played. `only` keeps those whose file or name holds it. */
export async function loadScenarios(dir: string, only = ""): Promise<Scenario[]> {
  const folder = join(dir, "scenarios");
  const names = existsSync(folder) ? await readdir(folder) : [];
  const scenarios: Scenario[] = [];
  for (const name of names.filter((one) => /^[^.].*\.ya?ml$/.test(one)).sort()) {
    const file = `scenarios/${name}`;
    const text = await readText(dir, file, async (bytes) => (await decodeText(bytes)).text);
    const parsed = parseYaml(scenariosSettings, text, file);
    scenarios.push(...parsed.map((scenario) => ({ ...scenario, file })));
  }
  const chosen = scenarios.filter(({ file, name }) => file.includes(only) || name.includes(only));
  if (chosen.length > 0) return chosen;
  throw scenarios.length > 0
    ? new InputError("no_scenarios", `No scenario's file or name holds "${only}".`)
    : new InputError("no_scenarios", `${dir} has no scenarios.`, {
        fix: "Write some in scenarios/NAME.yaml; the templates have examples.",
      });
}
