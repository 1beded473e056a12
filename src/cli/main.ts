#!/usr/bin/env node
import { run } from "./program.js";

// `rapport … | head` closes the pipe early, which is no failure of ours.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  process.exit(error.code === "EPIPE" ? 0 : 3);
});

process.exitCode = await run(process.argv.slice(2), process);
