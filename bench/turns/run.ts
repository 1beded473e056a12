// The cost of a turn around the model, for Rapport and its peers. See docs/performance.md.
import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { parseArgs } from "node:util";
import { percentile, rounded } from "../support/figures.js";
import { startStub } from "../support/stub.js";
import { CONTENDERS } from "./contenders.js";

type Figures = Record<string, number>;

async function answerOf(player: ChildProcess): Promise<Figures> {
  return (await once(player, "message"))[0];
}

function medians(rounds: Figures[]): Figures {
  const median = (column: string): number =>
    percentile(
      rounds.map((round) => round[column] ?? 0),
      0.5,
    );
  return Object.fromEntries(
    Object.keys(rounds[0] ?? {}).map((column) => [column, rounded(median(column))]),
  );
}

const { values, positionals } = parseArgs({
  options: { rounds: { type: "string", default: "3" } },
  allowPositionals: true,
});
const stub = await startStub();
const players = [];
for (const name of positionals.length > 0 ? positionals : Object.keys(CONTENDERS)) {
  const child = fork(new URL("./player.ts", import.meta.url), [name, stub.url]);
  child.on("exit", (code) => code !== 0 && process.exit(1));
  await answerOf(child);
  players.push({ name, child, rounds: [] as Figures[] });
}
// Contenders take turns, so that a slow spell of the machine falls on all of them.
for (let round = 0; round < Number(values.rounds); round++) {
  for (const { child, rounds } of players) {
    child.send("play");
    rounds.push(await answerOf(child));
  }
}
for (const { child } of players) child.disconnect();
stub.stop();

console.log(`Node ${process.version}, the median of ${values.rounds} rounds`);
console.table(Object.fromEntries(players.map(({ name, rounds }) => [name, medians(rounds)])));
