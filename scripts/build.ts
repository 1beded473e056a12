import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, rmSync } from "node:fs";
import { copyOcrData } from "./files/ocr-data.js";

function run(script: string, ...args: string[]): void {
  execFileSync(process.execPath, [script, ...args], { stdio: "inherit" });
}

rmSync("dist", { recursive: true, force: true });
run("node_modules/typescript/bin/tsc");
// Prompts, examples and fitted weights sit beside the code that reads them.
cpSync("src", "dist", { recursive: true, filter: (path) => !/\.ts$|[\\/]fixtures$/.test(path) });
copyOcrData();
chmodSync("dist/cli/main.js", 0o755);
for (const page of ["console", "widget"]) {
  run("node_modules/vite/bin/vite.js", "build", "--config", `${page}/vite.config.ts`);
}
