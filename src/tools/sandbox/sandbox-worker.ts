import { parentPort, workerData } from "node:worker_threads";
import { newQuickJSWASMModule, newVariant, RELEASE_SYNC } from "quickjs-emscripten";
import { messageOf } from "../../errors.js";
import type { Evaluation, Script } from "./sandbox.js";

declare const WebAssembly: { Memory: new (pages: { initial: number; maximum: number }) => never };

const PAGES_PER_MB = 16;
const MOST_OUTPUT = 200_000;
const STACK_BYTES = 256 * 1024;

/** Runs inside the sandbox, so that all that ever crosses its wall is text. */
const PRELUDE = `(print, code, files) => {
  if (files) globalThis.files = JSON.parse(files);
  const plain = (_key, value) => {
    if (typeof value === "bigint") return String(value);
    if (value instanceof Map) return Object.fromEntries(value);
    return value instanceof Set ? [...value] : value;
  };
  const show = (value) =>
    typeof value === "object" && !(value instanceof Error) ? JSON.stringify(value, plain) : String(value);
  const log = (...values) => print(values.map(show).join(" "));
  globalThis.console = { log, info: log, warn: log, error: log };
  const run = () => {
    try {
      return (0, eval)(code);
    } catch (error) {
      if (error?.message !== "return not in a function") throw error;
      return new Function(code)();
    }
  };
  return (async () => {
    const value = await run();
    if (value !== undefined) log(value);
  })();
}`;

async function evaluate({ code, files = "", seconds, megabytes }: Script): Promise<Evaluation> {
  // QuickJS's own limit does not count strings and typed arrays. The size of its memory does.
  const pages = { initial: 16 * PAGES_PER_MB, maximum: megabytes * PAGES_PER_MB };
  const variant = newVariant(RELEASE_SYNC, { wasmMemory: new WebAssembly.Memory(pages) });
  const runtime = (await newQuickJSWASMModule(variant)).newRuntime();
  const vm = runtime.newContext();
  runtime.setMaxStackSize(STACK_BYTES);

  let output = "";
  const print = vm.newFunction("print", (line) => {
    if (output.length <= MOST_OUTPUT) output += `${vm.getString(line)}\n`;
  });
  const main = vm.evalCode(PRELUDE).unwrap();
  // The clock starts after our own code, which a busy machine could otherwise interrupt.
  const deadline = performance.now() + seconds * 1000;
  const isLate = () => performance.now() > deadline;
  runtime.setInterruptHandler(isLate);
  const started = vm.callFunction(
    main,
    vm.undefined,
    print,
    vm.newString(code),
    vm.newString(files),
  );
  runtime.executePendingJobs();
  if (isLate()) return { ending: "late" };

  const state = started.error ? started : vm.getPromiseState(started.value);
  if ("type" in state && state.type === "pending") {
    return { ending: "threw", error: "It waits for a promise that nothing will settle." };
  }
  if (state.error) return failureOf(vm.dump(state.error));
  const cut = output.length > MOST_OUTPUT ? "\n[The rest was too long to keep.]" : "";
  return { ending: "done", output: output.slice(0, MOST_OUTPUT).trimEnd() + cut };
}

/** With no memory left for an error, QuickJS throws null. */
function failureOf(thrown: { name?: string; message?: string } | null): Evaluation {
  if (thrown === null || thrown?.message === "out of memory") return { ending: "full" };
  const error = thrown?.message ? `${thrown.name}: ${thrown.message}` : JSON.stringify(thrown);
  return { ending: "threw", error };
}

// No handle is disposed of: the thread ends after one script, and its memory goes with it.
parentPort?.postMessage(
  await evaluate(workerData).catch((error) => ({ ending: "threw", error: messageOf(error) })),
);
