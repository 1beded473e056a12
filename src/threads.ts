import { Worker, type WorkerOptions } from "node:worker_threads";

/** Starts the module at `entry`, which is named with `.js` as an import would be. */
export function startThread(entry: URL, options: WorkerOptions = {}): Worker {
  if (import.meta.url.endsWith(".js")) return new Worker(entry, { ...options, execArgv: [] });
  // Run from source, as the tests are, a thread needs a TypeScript loader of its own.
  const loader = JSON.stringify(import.meta.resolve("tsx/esm/api"));
  const source = JSON.stringify(entry.href.replace(/\.js$/, ".ts"));
  const script = `import(${loader}).then((tsx) => tsx.register()).then(() => import(${source}))`;
  return new Worker(script, { ...options, execArgv: [], eval: true });
}
