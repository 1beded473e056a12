// `npm start`: serves the hotel template from a folder that git ignores.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

const EXAMPLE = "example";

function rapport(...args: string[]): void {
  const { status } = spawnSync(process.execPath, ["dist/cli/main.js", ...args], {
    stdio: "inherit",
  });
  if (status !== 0) process.exit(status ?? 1);
}

if (!existsSync(EXAMPLE)) rapport("init", EXAMPLE, "--template", "hotel");
const command = process.argv.slice(2);
rapport("--dir", EXAMPLE, ...(command.length > 0 ? command : ["serve"]));
