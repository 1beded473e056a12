import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { floorProblems } from "./floors.js";

const paths = readdirSync("src", { recursive: true, encoding: "utf8" }).filter(
  (path) => path.endsWith(".ts") && !path.endsWith(".test.ts"),
);
const sources = new Map(
  paths.map((path) => [path.replaceAll("\\", "/"), readFileSync(join("src", path), "utf8")]),
);
const problems = floorProblems(sources);
console.log(problems.join("\n") || `${sources.size} files keep to their floors, with no cycle.`);
process.exitCode = problems.length > 0 ? 1 : 0;
