import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { temporaryFolder } from "./store.js";

const checkout = resolve(".");
// npm hands this checkout's settings to its scripts, and someone who installs us has none of them.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/.test(name)));

async function run(cwd: string, command: string, args: string[], input = ""): Promise<string> {
  const running = promisify(execFile)(command, args, { cwd, env, maxBuffer: 1 << 26 });
  running.child.stdin?.end(input);
  return (await running).stdout;
}

const SOURCES = {
  async "a tarball"(folder: string) {
    const printed = await run(checkout, "npm", [
      "pack",
      "--ignore-scripts",
      "--pack-destination",
      folder,
    ]);
    return join(folder, printed.trim().split("\n").at(-1) ?? "");
  },
  "a git URL": async () => `git+${pathToFileURL(checkout)}`,
};

const PROGRAM = `import { openRapport, type Turn } from "rapport-agents";
const rapport = await openRapport({ dir: "desk" });
const turn: Turn = await rapport.chat({ customer: "u2", text: "Is there Wi-Fi?" });
// @ts-expect-error: the types are real, and not \`any\`.
turn.nonsense;
await rapport.close();
console.log(turn.outcome);
`;

test.each(Object.entries(SOURCES))(
  "%s installs in an empty folder, and runs",
  async (_name, source) => {
    const home = temporaryFolder();
    writeFileSync(join(home, "package.json"), '{ "type": "module" }');
    await run(home, "npm", ["install", await source(temporaryFolder())]);
    const rapport = join(home, "node_modules/.bin/rapport");

    await run(home, rapport, ["init", "desk", "--template", "hotel"]);
    const question = JSON.stringify({ customer: "u1", text: "怎么开发票？" });
    const turn = await run(
      home,
      rapport,
      ["--dir", "desk", "chat", "--jsonl", "--trace"],
      question,
    );
    expect(JSON.parse(turn).outcome).toBe("answered");
    expect(turn).toContain("from embedding");

    writeFileSync(join(home, "program.ts"), PROGRAM);
    const types = ["--types", "node", "--typeRoots", join(checkout, "node_modules/@types")];
    const strict = ["--strict", "--skipLibCheck", "--module", "nodenext", "--target", "es2023"];
    await run(home, join(checkout, "node_modules/.bin/tsc"), [...strict, ...types, "program.ts"]);
    expect(await run(home, process.execPath, ["program.js"])).toBe("answered\n");

    const server = spawn(rapport, ["--dir", "desk", "serve", "--port", "0"], {
      cwd: home,
      env,
      stdio: ["ignore", "pipe", "ignore"],
    });
    onTestFinished(() => void server.kill("SIGKILL"));
    const [line] = await once(createInterface(server.stdout), "line");
    const [url] = /http:\S+/.exec(line) ?? [];
    const page = await (await fetch(`${url}/`)).text();
    for (const path of ["/widget.js", /src="([^"]+\.js)"/.exec(page)?.[1]]) {
      expect((await fetch(`${url}${path}`)).headers.get("content-type")).toContain("javascript");
    }
    server.kill();
    expect(await once(server, "exit")).toEqual([0, null]);
  },
);
